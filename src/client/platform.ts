import type { Memory } from "../api/core/host.ts";
import type { Clock } from "../base/clock.ts";
import type { FaultLog } from "../base/faults.ts";
import type { Pending } from "../base/pending.ts";
import type { Profiler } from "../base/profiler.ts";
import type { PickedFile } from "../game/explored/store.ts";
import type { Audio } from "../hud/sound/audio.ts";
import type { Views } from "../hud/world/views.ts";
import type { Graphics, Screen } from "../ui/index.ts";
import type { HostServices } from "./remote/host-services.ts";

export type SessionCode = typeof import("./sessions/code.ts");

/** Everything that differs between a page and a headless process. */
export interface Platform {
  /** There is no window, so what would be shown in one is printed. */
  readonly headless: boolean;
  readonly clock: Clock;
  readonly host: HostServices;
  readonly faults: FaultLog;
  readonly profiler: Profiler;
  readonly screen: Screen;
  /** Absent if nothing is ever painted. */
  readonly graphics?: Graphics;
  /** Absent where there is no 3D. */
  readonly views?: Pending<Views>;
  readonly audio?: Audio;
  /** Asked for at every login, and once the 3D view is ready. */
  loadSessionCode(): Promise<SessionCode>;
  /** Calls `frame` once, no sooner than `delay` milliseconds from now. `visible` is false if nobody would see it, and `due` is when the display asked for it. */
  requestFrame(frame: (visible: boolean, due?: number) => void, delay: number): void;
  /** Asks the player for a file with that extension. Absent where there is no window. */
  pickFile?(extension: string): Promise<PickedFile | undefined>;
  /** Whether the window has the keyboard. */
  inFront(): boolean;
  memory(): Memory | undefined;
  /** The world and the interface as a PNG. Absent where there is no window. */
  capture?(): Promise<Uint8Array>;
  setTitle(title: string): void;
  setInterfaceScale(scale: number): void;
}
