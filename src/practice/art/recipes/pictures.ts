import { hexColor } from "../../../base/color.ts";
import { clamp, contains, type Rect, type Size } from "../../../base/geometry.ts";
import { Writer } from "../../../protocol/values/index.ts";
import type { RawLayer } from "../../../resources/container.ts";
import { imageLayer } from "../../../resources/write/index.ts";
import {
  ball,
  CLEAR,
  type Drawing,
  drawIcon,
  over,
  PALETTE,
  type Paint,
  Picture,
  type Shape,
  shadeOf,
} from "../kit/index.ts";
import type { Painting } from "./recipe.ts";

// Sizes are in interface pixels, and drawings in the picture's own.

/** Pixels to an interface pixel. */
const SCALE = 2;
const EDGE = hexColor(0x1d150f);
/** Room for an icon's outline. */
const MARGIN = 2.5;

const METER_SIZE = { w: 101, h: 24 };
/** Clients draw the bar here, under the frame. */
const METER_BAR = { x: 22, y: 7, w: 75, h: 10 };

function image({ w, h }: Size, drawing: Drawing): RawLayer {
  return imageLayer(new Picture(w * SCALE, drawing, h * SCALE).png(), SCALE);
}

function icon(shape: Shape, { w, h }: Size, margin = MARGIN): Drawing {
  return drawIcon(shape, { w: w * SCALE, h: h * SCALE }, margin * SCALE);
}

/** A bevelled plate with rounded corners, which glows in the middle. */
function plate(paint: Paint, { x: left, y: top, w, h }: Rect, corner: number): Drawing {
  const shades = Array.from({ length: 65 }, (_, step) => shadeOf(paint, step / 32 - 1.5));
  return (pixelX, pixelY) => {
    const x = (pixelX + 0.5) / SCALE - left - w / 2;
    const y = (pixelY + 0.5) / SCALE - top - h / 2;
    const across = Math.max(0, Math.abs(x) - w / 2 + corner);
    const down = Math.max(0, Math.abs(y) - h / 2 + corner);
    const depth = corner - Math.sqrt(across * across + down * down);
    if (depth < 0.75) return { ...EDGE, a: 255 * clamp(depth * SCALE + 0.5, 0, 1) };
    const shade = depth < 2 ? -0.2 - 0.7 * (x / w + y / h) : -0.1 - 2.4 * ((x / w) ** 2 + (y / h + 0.08) ** 2);
    return shades[clamp(Math.round((shade + 1.5) * 32), 0, 64)]!;
  };
}

function plated(shape: Shape, paint: Paint, size: Size, corner: number): RawLayer {
  return image(size, over(icon(shape, size, 1 + size.w / 8), plate(paint, { x: 0, y: 0, ...size }, corner)));
}

/** Part of every sketch, so that a change in the way of painting gives new versions. */
const SAMPLE = plated(ball("red", 1), "blue", { w: 12, h: 12 }, 3).data;

function sketchOf({ faces }: Shape, ...measures: number[]): RawLayer {
  const writer = new Writer().bytes(SAMPLE);
  for (const measure of measures) writer.float64(measure);
  for (const { paint, corners } of faces) {
    writer.int32(PALETTE[paint]);
    for (const { at, shade } of corners) writer.float32(at[0]).float32(at[1]).float32(at[2]).float32(shade);
  }
  return { type: "image", data: writer.finish() };
}

export function bareImage(shape: Shape, size: Size): Painting {
  return { sketch: sketchOf(shape, size.w, size.h, MARGIN), paint: () => image(size, icon(shape, size)) };
}

export function platedImage(shape: Shape, paint: Paint, size: Size, corner = size.w / 8): Painting {
  const sketch = sketchOf(shape, size.w, size.h, corner, PALETTE[paint]);
  return { sketch, paint: () => plated(shape, paint, size, corner) };
}

export function meterImage(shape: Shape): Painting {
  return { sketch: sketchOf(shape, ...Object.values(METER_BAR)), paint: () => meter(shape) };
}

function meter(shape: Shape): RawLayer {
  const badge = { w: METER_SIZE.h, h: METER_SIZE.h };
  const rail = plate("wood", { x: 12, y: 4, w: METER_SIZE.w - 12, h: 16 }, 4);
  const frame: Drawing = (x, y) => (contains(METER_BAR, { x: x / SCALE, y: y / SCALE }) ? CLEAR : rail(x, y));
  const disc = plate("darkWood", { x: 0, y: 0, ...badge }, badge.w / 2);
  return image(METER_SIZE, over(icon(shape, badge, 5), over(disc, frame)));
}
