import type { Clock } from "../base/clock.ts";
import type { FaultLog } from "../base/faults.ts";
import type { Pending } from "../base/pending.ts";
import type { Views } from "../hud/world/views.ts";
import type { Graphics, Screen } from "../ui/index.ts";
import type { HostServices } from "./remote/host-services.ts";

/** Everything that differs between a page and a headless process. */
export interface Platform {
  readonly clock: Clock;
  readonly host: HostServices;
  readonly faults: FaultLog;
  readonly screen: Screen;
  /** Absent if nothing is ever painted. */
  readonly graphics?: Graphics;
  /** Absent where there is no 3D. */
  readonly views?: Pending<Views>;
  /** Calls `frame` once, soon. `visible` is false if nobody would see what it drew. */
  requestFrame(frame: (visible: boolean) => void): void;
  setTitle(title: string): void;
}
