import { LRUCache } from "lru-cache";
import type { Art, Bitmap, Graphics, Raster } from "./graphics.ts";
import type { Picture } from "./picture.ts";

/** Art is cut into squares of this many device pixels, so that only the parts on screen are ever rasterised. */
export const RASTER_TILE = 1024;

/** 96 MiB: three 4K screens, so that a full-screen backdrop and every window over it stay cached. */
const MAX_PIXELS = 24 * 2 ** 20;

/** Each canvas has a fixed cost too. A busy screen shows about a thousand distinct rasters. */
const MAX_RASTERS = 4096;

/** The bounded cache of everything rasterised: art, scaled and tinted pictures, and rich or outlined text. */
export class Rasters {
  readonly #cache = new LRUCache<string, Raster>({
    max: MAX_RASTERS,
    maxSize: MAX_PIXELS,
    sizeCalculation: (raster) => raster.pixelWidth * raster.pixelHeight,
  });
  readonly #pixels = new WeakMap<Bitmap, Uint8ClampedArray>();

  constructor(readonly graphics: Graphics) {}

  get usage(): { readonly rasters: number; readonly pixels: number } {
    return { rasters: this.#cache.size, pixels: this.#cache.calculatedSize };
  }

  /** The tile at `left, top` of `art` drawn `width` by `height`. All four are in device pixels. */
  tile(art: Art, width: number, height: number, scale: number, left: number, top: number): Raster {
    const key = `${width} ${height} ${scale} ${left} ${top} ${art.key}`;
    let raster = this.#cache.get(key);
    if (!raster) {
      const pixelWidth = Math.min(RASTER_TILE, width - left);
      const pixelHeight = Math.min(RASTER_TILE, height - top);
      const bitmap = this.graphics.createCanvas(pixelWidth, pixelHeight);
      const context = bitmap.getContext("2d");
      context.translate(-left, -top);
      context.scale(scale, scale);
      art.paint(context, width / scale, height / scale, 1 / scale, this.graphics);
      raster = { bitmap, pixelWidth, pixelHeight };
      this.#cache.set(key, raster);
    }
    return raster;
  }

  /** The opacity, 0 to 255, of a picture at a point given in its design pixels. */
  alphaAt({ bitmap, scale }: Picture, x: number, y: number): number {
    let pixels = this.#pixels.get(bitmap);
    if (!pixels) {
      const context = this.graphics.createCanvas(bitmap.width, bitmap.height).getContext("2d");
      context.drawImage(bitmap, 0, 0);
      pixels = context.getImageData(0, 0, bitmap.width, bitmap.height).data;
      this.#pixels.set(bitmap, pixels);
    }
    const column = Math.floor(x * scale);
    if (column < 0 || column >= bitmap.width) return 0;
    return pixels[(Math.floor(y * scale) * bitmap.width + column) * 4 + 3] ?? 0;
  }
}
