import type { Point, Size } from "../../base/geometry.ts";
import type { Art, Picture } from "../../ui/index.ts";

interface Placed {
  readonly picture: Picture;
  readonly at: Point;
}

/** A gem: its cut's grey body, multiplied by the stone's texture at twice the icon's size, under a highlight. */
export function stoneArt(size: Size, body: Placed, highlight: Placed, texture: Picture | undefined): Art {
  return {
    key: `stone ${body.picture.key} ${highlight.picture.key} ${texture?.key}`,
    paint(context, w, h) {
      const draw = ({ picture, at }: Placed): void =>
        context.drawImage(picture.bitmap, at.x, at.y, picture.w, picture.h);
      context.imageSmoothingQuality = "high";
      context.scale(w / size.w, h / size.h);
      draw(body);
      if (texture) {
        context.globalCompositeOperation = "multiply";
        context.drawImage(texture.bitmap, 0, 0, 2 * size.w, 2 * size.h);
        context.globalCompositeOperation = "destination-in";
        draw(body);
        context.globalCompositeOperation = "source-over";
      }
      context.globalAlpha = 0.7;
      draw(highlight);
    },
  };
}
