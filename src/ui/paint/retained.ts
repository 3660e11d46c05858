import type { Rect, Size } from "../../base/geometry.ts";
import { Damage } from "./damage.ts";
import type { Canvas, Raster } from "./graphics.ts";
import type { Painter } from "./painter.ts";

/** 8 MiB. A larger widget is drawn directly. */
const MAX_PIXELS = 2 ** 21;

interface Repainter {
  repaint(area: Rect, draw: (painter: Painter) => void): void;
}

/**
 * The pixels of a widget and all in it, kept between frames. For one that holds hundreds of small pictures: when the
 * screen is redrawn round it, or it moves, it costs one copy.
 */
export class RetainedPixels {
  readonly damage = new Damage();
  #kept: { readonly raster: Raster; readonly scale: number; readonly painter: Repainter } | undefined;

  /** Repaints what is damaged. `open` makes a canvas of that many device pixels, with its painter. */
  update(
    { w, h }: Size,
    scale: number,
    open: (width: number, height: number) => readonly [Canvas, Repainter],
    draw: (painter: Painter) => void,
  ): Raster | undefined {
    const [pixelWidth, pixelHeight] = [Math.max(1, Math.round(w * scale)), Math.max(1, Math.round(h * scale))];
    if (pixelWidth * pixelHeight > MAX_PIXELS) return undefined;
    let kept = this.#kept;
    if (kept?.scale !== scale || kept.raster.pixelWidth !== pixelWidth || kept.raster.pixelHeight !== pixelHeight) {
      const [bitmap, painter] = open(pixelWidth, pixelHeight);
      kept = { raster: { bitmap, pixelWidth, pixelHeight }, scale, painter };
      this.#kept = kept;
      this.damage.add({ x: 0, y: 0, w, h });
    }
    for (const area of this.damage.take()) kept.painter.repaint(area, draw);
    return kept.raster;
  }
}
