import { systemClock } from "../../src/base/clock.ts";
import { Profiler } from "../../src/base/profiler.ts";
import { PHASES } from "../../src/base/profiler-frame.ts";
import { Toolkit, Tree, Widget } from "../../src/ui/index.ts";
import { median } from "../measure.ts";

const WIDGETS = 2000;
const FRAMES = 100;

/** The widgets do nothing in their ticks, so the difference between the two workloads is all the probes'. */
async function frameOfTicks(enabled) {
  const profiler = new Profiler(systemClock(globalThis));
  profiler.enabled = enabled;
  const tree = new Tree({ report: console.error, toolkit: new Toolkit({ profiler }) });
  for (let count = 0; count < WIDGETS; count++) tree.root.add(new Widget(tree)).listen("tick", () => {});
  const run = () => {
    for (let frame = 0; frame < FRAMES; frame++) {
      profiler.beginFrame();
      for (const phase of PHASES) {
        profiler.phase(phase);
        if (phase === "utick") tree.tick(1 / 60);
      }
      profiler.endFrame();
    }
  };
  return (await median(run)) / FRAMES;
}

export const workloads = [false, true].map((enabled) => ({
  id: `profiler-${enabled ? "on" : "off"}`,
  title: `A frame that ticks 2,000 widgets, with the profiler ${enabled ? "on" : "off"}`,
  unit: "ms",
  run: () => frameOfTicks(enabled),
}));
