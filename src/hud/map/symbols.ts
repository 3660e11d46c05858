import type { Rgba } from "../../base/color.ts";
import { FULL_TURN, type Point } from "../../base/geometry.ts";
import type { IconVariant } from "../../game/explored/icons/kinds.ts";
import { asReal } from "../../protocol/values/index.ts";
import type { Resource } from "../../resources/resource.ts";
import { type Art, type Painter, Palette, type Picture, type TextBlock, type Widget } from "../../ui/index.ts";
import { pictureArt } from "../../ui/paint/picture.ts";

// What stands on the map. Each is drawn round a pixel.

export const ICON_SIDE = 18;
/** Even a picture that asks to be left unscaled is no larger. */
const MAX_ICON_SIDE = 64;
/** Things that turn are drawn at this many angles, each rasterised once. */
const HEADINGS = 32;
const ARROW_REACH = 9;
const MAX_NAME_CHARACTERS = 28;

export function headingOf(radians: number): number {
  return Math.round((radians / FULL_TURN) * HEADINGS) & (HEADINGS - 1);
}

/** A character, pointing the way that it faces. */
export function paintArrow(painter: Painter, at: Point, heading: number | undefined, fill: Rgba): void {
  if (heading === undefined) {
    painter.box(at.x - 4, at.y - 4, 8, 8, { fill, stroke: Palette.pitch, radius: 4 });
    return;
  }
  const corner = (turn: number, reach: number): Point => {
    const angle = (heading / HEADINGS + turn) * FULL_TURN;
    // Eighths of a pixel survive being added to a position, so the shape is the same wherever it is.
    const part = (share: number): number => Math.round(8 * reach * ARROW_REACH * share) / 8;
    return { x: at.x + part(Math.cos(angle)), y: at.y + part(Math.sin(angle)) };
  };
  const outline = [corner(0, 1), corner(0.39, 0.95), corner(0.5, 0.35), corner(0.61, 0.95)];
  painter.polygon(outline, { fill, stroke: Palette.pitch, width: 1.5 });
}

/** Its foot is on the pixel, and its middle is `FLAG_MIDDLE` from there. */
export const FLAG_MIDDLE: Point = { x: 4, y: -9 };

export function paintFlag(painter: Painter, { x, y }: Point, color: Rgba): void {
  const box = { x: x - 3, y: y - 19, w: 18, h: 21 };
  painter.path("M3 2V19", box, { stroke: Palette.pitch, width: 3 });
  painter.path("M3 2V18.5", box, { stroke: Palette.oldParchment, width: 1.2 });
  painter.path("M4 2L16 6.5L4 11Z", box, { fill: { ...color, a: 255 }, stroke: Palette.pitch, width: 1.2 });
}

export function markerName(widget: Widget, name: string): TextBlock {
  return widget.tree.toolkit.text.line(name.slice(0, MAX_NAME_CHARACTERS), widget.look("world.nick"));
}

/** The angle by which an icon's picture is turned for a thing that faces east, if it turns at all. */
export function turnOf(resource: Resource): number | undefined {
  const degrees = asReal(resource.first("image")?.properties.get("mm/rot"));
  return degrees === undefined ? undefined : (degrees / 360) * FULL_TURN;
}

export function layerOf(resource: Resource): number {
  const image = resource.first("image");
  return asReal(image?.properties.get("mm/z")) ?? image?.z ?? 0;
}

export interface IconLook {
  readonly resource: Resource;
  /** Absent while it is decoded, or if it has none. */
  readonly picture: Picture | undefined;
  readonly variant?: IconVariant | undefined;
  readonly heading?: number | undefined;
}

export function paintMapIcon(painter: Painter, at: Point, { resource, picture, variant, heading }: IconLook): void {
  if (!picture) return;
  const most = resource.first("image")?.properties.get("mm/noscale") ? MAX_ICON_SIDE : ICON_SIDE;
  const shrink = Math.min(1, most / Math.max(picture.w, picture.h));
  const [w, h] = [picture.w * shrink, picture.h * shrink];
  const plain = pictureArt(picture, { tint: variant?.tint });
  const side = 2 * Math.ceil(Math.hypot(w, h) / 2 + 2);
  // The picture goes by way of a canvas of its own, since a tint covers all that is under it.
  const art: Art = {
    key: `mapicon${plain.key} ${heading}`,
    paint(context, _w, _h, pixel, graphics) {
      const face = graphics.createCanvas(Math.max(1, Math.round(w / pixel)), Math.max(1, Math.round(h / pixel)));
      plain.paint(face.getContext("2d"), face.width, face.height, 1, graphics);
      context.translate(side / 2, side / 2);
      context.rotate(((heading ?? 0) / HEADINGS) * FULL_TURN);
      context.shadowColor = "black";
      context.shadowBlur = 2 / pixel;
      context.drawImage(
        face,
        -(face.width >> 1) * pixel,
        -(face.height >> 1) * pixel,
        face.width * pixel,
        face.height * pixel,
      );
    },
  };
  painter.art(art, at.x - side / 2, at.y - side / 2, side, side);
}
