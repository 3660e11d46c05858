import { WebGLRenderer } from "three";
import type { Disposable } from "../base/owner.ts";
import type { Views } from "../hud/world/views.ts";
import { Library } from "./library.ts";
import { drawPortrait } from "./portrait.ts";
import { detectQuality, QUALITIES, type QualityName } from "./quality.ts";
import { SceneView } from "./world-view.ts";

export interface ViewOptions {
  /** By default `light` where the browser has no GPU to draw with, and otherwise `full`. */
  readonly quality?: QualityName | undefined;
}

/** What the last frame drew, and how many things are on the GPU. */
export type Statistics = Readonly<Record<"calls" | "triangles" | "geometries" | "textures" | "programs", number>>;

export interface SceneViews extends Views, Disposable {
  readonly quality: QualityName;
  statistics(): Statistics;
}

/** The page's style decides how large the canvas shows; its resolution is set here. Throws without WebGL2. */
export function createViews(canvas: HTMLCanvasElement, { quality = detectQuality() }: ViewOptions = {}): SceneViews {
  const settings = QUALITIES[quality];
  const context = canvas.getContext("webgl2", {
    antialias: settings.antialias,
    alpha: false,
    powerPreference: "high-performance",
  });
  if (!context) throw new Error("This browser cannot show the world: it has no WebGL2, or has it turned off.");
  const renderer = new WebGLRenderer({ canvas, context });
  renderer.sortObjects = false;
  renderer.info.autoReset = false;
  renderer.setClearAlpha(0);
  return {
    quality,
    world: (viewContext, world) => new SceneView(renderer, new Library(viewContext, settings), world),
    portrait: (viewContext, ...rest) => drawPortrait(renderer, new Library(viewContext, QUALITIES.full), ...rest),
    statistics() {
      const { render, memory, programs } = renderer.info;
      return { calls: render.calls, triangles: render.triangles, ...memory, programs: programs?.length ?? 0 };
    },
    dispose: () => renderer.dispose(),
  };
}
