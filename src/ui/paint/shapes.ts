import type { Rgba } from "../../base/color.ts";
import type { Point, Rect } from "../../base/geometry.ts";
import { type Art, type Context2D, cssColor } from "./graphics.ts";

/** Colours spread evenly over a shape's box. The default direction is down. */
export interface Gradient {
  readonly colors: readonly Rgba[];
  readonly direction?: "down" | "right" | "outward";
}

export type Paint = Rgba | Gradient;

export interface ShapeStyle {
  readonly fill?: Paint;
  readonly stroke?: Paint;
  /** Of the stroke. Default: 1. */
  readonly width?: number;
}

export interface BoxStyle extends ShapeStyle {
  readonly radius?: number;
}

export function canvasPaint(context: Context2D, paint: Paint, { x, y, w, h }: Rect): string | object {
  if (!("colors" in paint)) return cssColor(paint);
  const { colors, direction = "down" } = paint;
  const gradient =
    direction === "outward"
      ? context.createRadialGradient(x + w / 2, y + h / 2, 0, x + w / 2, y + h / 2, Math.max(w, h) / 2)
      : context.createLinearGradient(x, y, direction === "right" ? x + w : x, direction === "down" ? y + h : y);
  for (const [index, color] of colors.entries()) {
    gradient.addColorStop(index / Math.max(1, colors.length - 1), cssColor(color));
  }
  return gradient;
}

/** A length rounded to whole device pixels, and never to nothing, so that a line of that width is sharp. */
export function crisp(length: number, pixel: number): number {
  return Math.max(1, Math.round(length / pixel)) * pixel;
}

/** Fills a rounded box and strokes it on the inside. */
export function paintBox(context: Context2D, box: Rect, style: BoxStyle, pixel: number): void {
  const { x, y, w, h } = box;
  const { fill, stroke, radius = 0 } = style;
  if (w <= 0 || h <= 0) return;
  if (fill) {
    context.beginPath();
    context.roundRect(x, y, w, h, radius);
    context.fillStyle = canvasPaint(context, fill, box);
    context.fill();
  }
  if (stroke) {
    const width = crisp(style.width ?? 1, pixel);
    context.beginPath();
    context.roundRect(x + width / 2, y + width / 2, w - width, h - width, Math.max(0, radius - width / 2));
    context.strokeStyle = canvasPaint(context, stroke, box);
    context.lineWidth = width;
    context.stroke();
  }
}

export function boxArt(style: BoxStyle): Art {
  return {
    key: `box${JSON.stringify(style)}`,
    paint: (context, w, h, pixel) => paintBox(context, { x: 0, y: 0, w, h }, style, pixel),
  };
}

/** SVG path data, in design pixels from the corner of the box that it is drawn in. */
export function pathArt(data: string, style: ShapeStyle): Art {
  return {
    key: `path${data}${JSON.stringify(style)}`,
    paint(context, w, h, _pixel, graphics) {
      const path = graphics.createPath(data);
      if (style.fill) {
        context.fillStyle = canvasPaint(context, style.fill, { x: 0, y: 0, w, h });
        context.fill(path);
      }
      if (style.stroke) {
        context.strokeStyle = canvasPaint(context, style.stroke, { x: 0, y: 0, w, h });
        context.lineWidth = style.width ?? 1;
        context.lineCap = "round";
        context.lineJoin = "round";
        context.stroke(path);
      }
    },
  };
}

/** The whole-pixel box round some points, with room for a stroke and its soft edge. */
export function boundsOf(points: readonly Point[], strokeWidth = 1): Rect {
  const room = strokeWidth / 2 + 1;
  const least = (axis: "x" | "y", sign: number): number =>
    Math.floor(points.reduce((low, point) => Math.min(low, sign * point[axis]), Number.POSITIVE_INFINITY) - room);
  const x = least("x", 1);
  const y = least("y", 1);
  return { x, y, w: -least("x", -1) - x, h: -least("y", -1) - y };
}
