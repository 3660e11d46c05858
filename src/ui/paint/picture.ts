import type { Rgba } from "../../base/color.ts";
import type { Rect, Size } from "../../base/geometry.ts";
import type { Pending } from "../../base/pending.ts";
import { type Art, type Bitmap, cssColor, type Raster } from "./graphics.ts";

/** A bitmap with a size in design pixels. Its pixels must not change: for new pixels, make a new `Picture`. */
export class Picture implements Size, Raster {
  readonly pixelWidth: number;
  readonly pixelHeight: number;
  readonly w: number;
  readonly h: number;
  /** Tells this picture from every other in cache keys. */
  readonly key = Math.random().toString(36).slice(2);

  /** `scale` is bitmap pixels to a design pixel. `name` is what introspection reports. */
  constructor(
    readonly bitmap: Bitmap,
    readonly scale = 1,
    readonly name?: string,
  ) {
    this.pixelWidth = bitmap.width;
    this.pixelHeight = bitmap.height;
    this.w = Math.round(bitmap.width / scale);
    this.h = Math.round(bitmap.height / scale);
  }
}

export type PictureSource = (name: string) => Pending<Picture>;

export interface PictureEffects {
  /** Multiplies the colours and the alpha. */
  readonly tint?: Rgba;
  /** The part to show, in the picture's design pixels. */
  readonly part?: Rect;
}

/** A picture stretched over whatever box it is drawn in. */
export function pictureArt(picture: Picture, { tint, part }: PictureEffects = {}): Art {
  const { bitmap, scale } = picture;
  return {
    key: `${picture.key}${tint ? cssColor(tint) : ""}${part ? [part.x, part.y, part.w, part.h] : ""}`,
    paint(context, w, h) {
      const draw = (): void => {
        if (!part) context.drawImage(bitmap, 0, 0, w, h);
        else context.drawImage(bitmap, part.x * scale, part.y * scale, part.w * scale, part.h * scale, 0, 0, w, h);
      };
      context.imageSmoothingQuality = "high";
      draw();
      if (!tint) return;
      context.globalCompositeOperation = "multiply";
      context.fillStyle = cssColor({ ...tint, a: 255 });
      context.fillRect(0, 0, w, h);
      context.globalCompositeOperation = "destination-in";
      context.globalAlpha = tint.a / 255;
      draw();
    },
  };
}

/** A picture, or a part of it, repeated over whatever box it is drawn in. It costs the same however small the tile. */
export function tiledArt(picture: Picture, part: Rect = { x: 0, y: 0, w: picture.w, h: picture.h }): Art {
  const single = pictureArt(picture, { part });
  return {
    key: `tiled${single.key}`,
    paint(context, w, h, pixel, graphics) {
      const tile = graphics.createCanvas(
        Math.max(1, Math.round(part.w / pixel)),
        Math.max(1, Math.round(part.h / pixel)),
      );
      single.paint(tile.getContext("2d"), tile.width, tile.height, 1, graphics);
      context.scale(pixel, pixel);
      context.fillStyle = context.createPattern(tile, "repeat");
      context.fillRect(0, 0, w / pixel, h / pixel);
    },
  };
}
