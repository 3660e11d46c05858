import { LinearSRGBColorSpace, WebGLRenderer } from "three";
import { systemClock } from "../base/clock.ts";
import type { Report } from "../base/errors.ts";
import { type Disposable, Owner } from "../base/owner.ts";
import { Profiler } from "../base/profiler.ts";
import { poolSize, WorkerPool } from "../base/worker-pool.ts";
import type { Views } from "../hud/world/views.ts";
import { HOME } from "./cameras/modes.ts";
import { Decoded } from "./decoded.ts";
import { PassTimer } from "./drawing/pass-timer.ts";
import { Library } from "./library.ts";
import { Portraits } from "./portrait.ts";
import { detectQuality, QUALITIES, type QualityName, settingsFor } from "./quality.ts";
import type { Studio } from "./studio.ts";
import { startMesher } from "./terrain/meshers.ts";
import { waterLook } from "./terrain/water.ts";
import { WarmUp } from "./warm-up.ts";
import { SceneView } from "./world-view.ts";

export interface ViewOptions {
  /** What `auto` stands for, and what decides on antialiasing. By default `light` without a GPU, and else `full`. */
  readonly quality?: QualityName;
  readonly profiler?: Profiler;
  /** For failures that belong to no session. By default they are the page's errors. */
  readonly report?: Report;
}

/** The built `page/mesher.worker.ts`, which lies beside the page. */
const MESHER_SCRIPT = "mesher.worker.js";

/** The page's style decides how large the canvas shows; its resolution is set here. Throws without WebGL2. */
export function createViews(canvas: HTMLCanvasElement, options: ViewOptions = {}): Views & Disposable {
  const clock = systemClock(globalThis);
  const {
    quality = detectQuality(),
    profiler = new Profiler(clock),
    report = (_, error) => reportError(error),
  } = options;
  const { antialias } = QUALITIES[quality];
  const context = canvas.getContext("webgl2", { antialias, alpha: false, powerPreference: "high-performance" });
  if (!context) throw new Error("This browser has no WebGL2, or has it turned off.");
  const owner = new Owner();
  const renderer = owner.own(new WebGLRenderer({ canvas, context }));
  renderer.sortObjects = false;
  renderer.info.autoReset = false;
  // Colours go to the screen as they are, without a conversion to sRGB.
  renderer.outputColorSpace = LinearSRGBColorSpace;
  const start = () => startMesher(new URL(MESHER_SCRIPT, document.baseURI));
  const studio: Studio = {
    renderer,
    timer: owner.own(new PassTimer(context, profiler)),
    meshers: owner.own(new WorkerPool({ start, size: poolSize(navigator.hardwareConcurrency), clock, report })),
    water: waterLook(QUALITIES[quality]),
    orbit: { ...HOME },
    settings: settingsFor({}, quality),
  };
  const portraits = owner.own(new Portraits(renderer, clock));
  let decoded = new Decoded(studio.settings);
  let warmUp: WarmUp | undefined;
  owner.own(() => warmUp?.dispose());
  return {
    world: (viewContext, world) => new SceneView(studio, new Library(viewContext, decoded), world),
    portrait: (...request) => portraits.draw(...request),
    warm() {
      warmUp ??= new WarmUp(studio, clock, report);
    },
    configure(video) {
      const before = studio.settings;
      studio.settings = settingsFor(video, quality);
      if (studio.settings.fineFiltering !== before.fineFiltering) decoded = new Decoded(studio.settings);
      if (!warmUp || studio.settings.shadowMode === before.shadowMode) return;
      warmUp.dispose();
      warmUp = new WarmUp(studio, clock, report);
    },
    statistics() {
      const { render, memory, programs } = renderer.info;
      const { calls, triangles } = render;
      return { calls, triangles, ...memory, programs: programs?.length ?? 0, workers: studio.meshers.counters };
    },
    dispose: () => owner.dispose(),
  };
}
