import type { Rect, Size } from "../../base/geometry.ts";
import type { Toolkit } from "../toolkit.ts";
import { CanvasPainter } from "./canvas-painter.ts";
import { Damage } from "./damage.ts";
import type { Canvas } from "./graphics.ts";
import type { Painter } from "./painter.ts";
import type { Rasters } from "./rasters.ts";

/** A canvas rasterises after the script has run, and takes about as long again. */
const SPREAD_MILLISECONDS = 2;
const STRIP_HEIGHT = 12;

function stripsOf({ x, y, w, h }: Rect): Rect[] {
  return Array.from({ length: Math.ceil(h / STRIP_HEIGHT) }, (_, index) => {
    const offset = index * STRIP_HEIGHT;
    return { x, y: y + offset, w, h: Math.min(STRIP_HEIGHT, h - offset) };
  });
}

/** A canvas that keeps its pixels between frames, with the parts of it that are out of date. */
export class PaintTarget {
  readonly damage = new Damage();
  readonly canvas: Canvas;
  readonly #rasters: Rasters;
  readonly #isScreen: boolean;
  #painter: CanvasPainter | undefined;
  #spreadsNext = false;
  /** What is left of a repair that is spread over several calls. Later damage waits for them. */
  #strips: Rect[] = [];

  /** Without a canvas it makes its own. */
  constructor(
    private readonly toolkit: Toolkit,
    canvas?: Canvas,
  ) {
    if (!toolkit.rasters) throw new Error("Nothing can be drawn with a toolkit that has no graphics.");
    this.#rasters = toolkit.rasters;
    this.#isScreen = canvas !== undefined;
    this.canvas = canvas ?? toolkit.rasters.graphics.createCanvas(1, 1);
  }

  /** Sets the size in device pixels and how many of them make a design pixel. Everything is then out of date. */
  configure({ w, h }: Size, scale: number): void {
    this.canvas.width = Math.max(1, w);
    this.canvas.height = Math.max(1, h);
    this.#painter = new CanvasPainter(
      this.canvas.getContext("2d"),
      this.#rasters,
      this.toolkit.text,
      scale,
      this.#isScreen,
    );
    this.#strips = [];
    this.#spreadsNext = false;
    this.damage.take();
    this.damage.add({ x: 0, y: 0, w: Math.ceil(w / scale), h: Math.ceil(h / scale) });
  }

  get isRepaired(): boolean {
    return this.#strips.length === 0 && this.damage.isEmpty;
  }

  /** The damage so far will be repaired in strips, a few milliseconds' worth at each call. */
  spreadRepair(): void {
    this.#spreadsNext = !this.damage.isEmpty;
  }

  /** Calls `draw` once for each damaged area, and gives those areas. */
  repair(draw: (painter: Painter) => void): readonly Rect[] {
    if (this.#spreadsNext && this.#strips.length === 0) {
      this.#strips = this.damage.take().flatMap(stripsOf);
      this.#spreadsNext = false;
    }
    if (this.#strips.length > 0) return this.#repairStrips(draw);
    const areas = this.damage.take();
    for (const area of areas) this.#painter?.repaint(area, draw);
    return areas;
  }

  #repairStrips(draw: (painter: Painter) => void): readonly Rect[] {
    const { clock } = this.toolkit;
    const deadline = clock.now() + SPREAD_MILLISECONDS;
    let done = 0;
    for (const strip of this.#strips) {
      this.#painter?.repaint(strip, draw);
      done++;
      if (clock.now() >= deadline) break;
    }
    return this.#strips.splice(0, done);
  }
}
