import type { Rect, Size } from "../../base/geometry.ts";
import type { Toolkit } from "../toolkit.ts";
import { CanvasPainter } from "./canvas-painter.ts";
import { Damage } from "./damage.ts";
import type { Canvas } from "./graphics.ts";
import type { Painter } from "./painter.ts";
import type { Rasters } from "./rasters.ts";

/** A canvas that keeps its pixels between frames, with the parts of it that are out of date. */
export class PaintTarget {
  readonly damage = new Damage();
  readonly canvas: Canvas;
  readonly #rasters: Rasters;
  #painter: CanvasPainter | undefined;

  /** Without a canvas it makes its own. */
  constructor(
    private readonly toolkit: Toolkit,
    canvas?: Canvas,
  ) {
    if (!toolkit.rasters) throw new Error("Nothing can be drawn with a toolkit that has no graphics.");
    this.#rasters = toolkit.rasters;
    this.canvas = canvas ?? toolkit.rasters.graphics.createCanvas(1, 1);
  }

  /** Sets the size in device pixels and how many of them make a design pixel. Everything is then out of date. */
  configure({ w, h }: Size, scale: number): void {
    this.canvas.width = Math.max(1, w);
    this.canvas.height = Math.max(1, h);
    this.#painter = new CanvasPainter(this.canvas.getContext("2d"), this.#rasters, this.toolkit.text, scale);
    this.damage.take();
    this.damage.add({ x: 0, y: 0, w: Math.ceil(w / scale), h: Math.ceil(h / scale) });
  }

  /** Calls `draw` once for each damaged area, and gives those areas. */
  repair(draw: (painter: Painter) => void): readonly Rect[] {
    const areas = this.damage.take();
    for (const area of areas) this.#painter?.repaint(area, draw);
    return areas;
  }
}
