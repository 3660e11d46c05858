import type { Rgba } from "../../base/color.ts";
import { type Context2D, cssColor, type Raster } from "./graphics.ts";

/** Setting up a pattern costs about as much as this many plain copies. */
const SHORTEST_PATTERN_RUN = 4;

/** A rectangle of one colour or of one raster repeated, in device pixels. Empty while `right` is `left`. */
class Run {
  raster: Raster | undefined;
  color: Rgba | undefined;
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
}

/**
 * Puts pixel-aligned rectangles on a context, in order. Calls into the context are what drawing costs, so neighbours of
 * the same colour or raster (slots, stripes, tiles) merge: first into a row, and then rows into a block.
 */
export class Quads {
  #row = new Run();
  #block = new Run();
  #fillColor: Rgba | undefined;
  readonly #colorNames = new WeakMap<Rgba, string>();
  readonly #patterns = new WeakMap<Raster, object>();

  constructor(private readonly context: Context2D) {}

  fill(color: Rgba, left: number, top: number, right: number, bottom: number): void {
    this.#push(undefined, color, left, top, right, bottom);
  }

  /** Copies a raster whose corner lies at `x, y`, but only the part inside the given edges. */
  copy(raster: Raster, x: number, y: number, left: number, top: number, right: number, bottom: number): void {
    const w = right - left;
    const h = bottom - top;
    if (w === raster.pixelWidth && h === raster.pixelHeight) {
      this.#push(raster, undefined, left, top, right, bottom);
    } else {
      this.flush();
      this.context.drawImage(raster.bitmap, left - x, top - y, w, h, left, top, w, h);
    }
  }

  /** Must come before anything else uses the context. */
  flush(): void {
    this.#endRow();
    this.#draw(this.#block);
  }

  useColor(color: Rgba): void {
    if (this.#fillColor && sameColor(this.#fillColor, color)) return;
    this.#fillColor = color;
    // A browser parses a colour again unless it is given the very same string.
    let css = this.#colorNames.get(color);
    if (css === undefined) {
      css = cssColor(color);
      this.#colorNames.set(color, css);
    }
    this.context.fillStyle = css;
  }

  #push(
    raster: Raster | undefined,
    color: Rgba | undefined,
    left: number,
    top: number,
    right: number,
    bottom: number,
  ): void {
    let row = this.#row;
    if (row.right === left && row.top === top && row.bottom === bottom && holds(row, raster, color)) {
      row.right = right;
      return;
    }
    this.#endRow();
    row = this.#row;
    row.raster = raster;
    row.color = color;
    row.left = left;
    row.top = top;
    row.right = right;
    row.bottom = bottom;
  }

  #endRow(): void {
    const row = this.#row;
    const block = this.#block;
    if (row.left === row.right) return;
    if (
      block.bottom === row.top &&
      block.left === row.left &&
      block.right === row.right &&
      holds(block, row.raster, row.color)
    ) {
      block.bottom = row.bottom;
      row.left = row.right;
    } else {
      this.#draw(block);
      this.#block = row;
      this.#row = block;
    }
  }

  #draw(run: Run): void {
    const { context } = this;
    const { raster, color, left, top, right, bottom } = run;
    if (left === right) return;
    run.left = right;
    if (color) {
      this.useColor(color);
      context.fillRect(left, top, right - left, bottom - top);
    } else if (raster) {
      const { pixelWidth: width, pixelHeight: height } = raster;
      if ((right - left) * (bottom - top) >= SHORTEST_PATTERN_RUN * width * height) {
        context.save();
        context.translate(left, top);
        context.fillStyle = this.#patternOf(raster);
        context.fillRect(0, 0, right - left, bottom - top);
        context.restore();
        return;
      }
      for (let y = top; y < bottom; y += height)
        for (let x = left; x < right; x += width) context.drawImage(raster.bitmap, x, y);
    }
  }

  #patternOf(raster: Raster): object {
    let pattern = this.#patterns.get(raster);
    if (!pattern) {
      pattern = this.context.createPattern(raster.bitmap, "repeat");
      this.#patterns.set(raster, pattern);
    }
    return pattern;
  }
}

function holds(run: Run, raster: Raster | undefined, color: Rgba | undefined): boolean {
  return color ? run.color !== undefined && sameColor(run.color, color) : run.raster === raster;
}

function sameColor(a: Rgba, b: Rgba): boolean {
  return a === b || (a.r === b.r && a.g === b.g && a.b === b.b && a.a === b.a);
}
