import type { Rgba } from "../../base/color.ts";
import { type Bitmap, type Context2D, cssColor } from "./graphics.ts";

/** Setting up a pattern costs about as much as this many plain copies. */
const SHORTEST_PATTERN_RUN = 4;

/** A rectangle of one colour or of one bitmap repeated, in device pixels. Empty while `right` is `left`. */
class Run {
  bitmap: Bitmap | undefined;
  color: Rgba | undefined;
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
}

/**
 * Puts pixel-aligned rectangles on a context, in order. Calls into the context are what drawing costs, so neighbours of
 * the same colour or bitmap (slots, stripes, tiles) merge: first into a row, and then rows into a block.
 */
export class Quads {
  #row = new Run();
  #block = new Run();
  #fillColor: Rgba | undefined;
  readonly #patterns = new WeakMap<Bitmap, object>();

  constructor(private readonly context: Context2D) {}

  fill(color: Rgba, left: number, top: number, right: number, bottom: number): void {
    this.#push(undefined, color, left, top, right, bottom);
  }

  /** Copies a bitmap whose corner lies at `x, y`, but only the part inside the given edges. */
  copy(bitmap: Bitmap, x: number, y: number, left: number, top: number, right: number, bottom: number): void {
    const w = right - left;
    const h = bottom - top;
    if (w === bitmap.width && h === bitmap.height) {
      this.#push(bitmap, undefined, left, top, right, bottom);
    } else {
      this.flush();
      this.context.drawImage(bitmap, left - x, top - y, w, h, left, top, w, h);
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
    this.context.fillStyle = cssColor(color);
  }

  #push(
    bitmap: Bitmap | undefined,
    color: Rgba | undefined,
    left: number,
    top: number,
    right: number,
    bottom: number,
  ): void {
    let row = this.#row;
    if (row.right === left && row.top === top && row.bottom === bottom && holds(row, bitmap, color)) {
      row.right = right;
      return;
    }
    this.#endRow();
    row = this.#row;
    row.bitmap = bitmap;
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
      holds(block, row.bitmap, row.color)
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
    const { bitmap, color, left, top, right, bottom } = run;
    if (left === right) return;
    run.left = right;
    if (color) {
      this.useColor(color);
      context.fillRect(left, top, right - left, bottom - top);
    } else if (bitmap) {
      const { width, height } = bitmap;
      if ((right - left) * (bottom - top) >= SHORTEST_PATTERN_RUN * width * height) {
        context.save();
        context.translate(left, top);
        context.fillStyle = this.#patternOf(bitmap);
        context.fillRect(0, 0, right - left, bottom - top);
        context.restore();
        return;
      }
      for (let y = top; y < bottom; y += height)
        for (let x = left; x < right; x += width) context.drawImage(bitmap, x, y);
    }
  }

  #patternOf(bitmap: Bitmap): object {
    let pattern = this.#patterns.get(bitmap);
    if (!pattern) {
      pattern = this.context.createPattern(bitmap, "repeat");
      this.#patterns.set(bitmap, pattern);
    }
    return pattern;
  }
}

function holds(run: Run, bitmap: Bitmap | undefined, color: Rgba | undefined): boolean {
  return color ? run.color !== undefined && sameColor(run.color, color) : run.bitmap === bitmap;
}

function sameColor(a: Rgba, b: Rgba): boolean {
  return a === b || (a.r === b.r && a.g === b.g && a.b === b.b && a.a === b.a);
}
