import type { ConsoleCommand } from "../../../api/core/host.ts";
import { Allocation } from "../../../api/profiling/counters.ts";
import { every } from "../../../base/clock.ts";
import type { Owner } from "../../../base/owner.ts";
import { FullScreen } from "../../../hud/screen/layout.ts";
import type { Application } from "../../application.ts";
import { listFields } from "../common/format.ts";
import { onOrOff } from "../common/switch.ts";
import { statisticsOf } from "./lines.ts";
import { StatsPanel } from "./panel.ts";

/** Often enough that most samples have no collection between them. */
const HEAP_SAMPLE_MILLISECONDS = 100;

export function statsCommand(application: Application): ConsoleCommand {
  const allocation = new Allocation(application);
  const read = () => statisticsOf(application, allocation);
  let shown: Owner | undefined;
  const show = (): Owner => {
    const { layer } = application.screen;
    const holder = layer.root.add(new FullScreen(layer));
    holder.passThrough = true;
    holder.pin(new StatsPanel(layer, read), { x: 0, y: 0.09 });
    holder.own(every(application.clock, HEAP_SAMPLE_MILLISECONDS, () => allocation.sample()));
    return holder;
  };
  return {
    summary: "Show the frame rate and the client's counters",
    usage: "[on|off]",
    complete: (words) => (words.length === 0 ? ["on", "off"] : []),
    run([word]) {
      const on = word === undefined ? !shown : onOrOff(word, ":stats [on|off]");
      if (application.platform.headless) return on ? listFields(read()) : undefined;
      shown?.dispose();
      shown = on ? show() : undefined;
      return undefined;
    },
  };
}
