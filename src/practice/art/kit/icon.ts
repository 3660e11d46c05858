import { vec3 } from "gl-matrix";
import { packColor, type Rgba, rgba } from "../../../base/color.ts";
import type { Size } from "../../../base/geometry.ts";
import { shadeOf } from "./palette.ts";
import { type Corner, normalOf, type Shape } from "./shape.ts";

/** Samples along the side of a pixel. */
const SAMPLES = 2;
/** In samples. */
const OUTLINE = 3;
const OUTLINE_COLOR = packColor(rgba(46, 33, 24));
const LIGHT = vec3.normalize([0, 0, 0], [0.7, -0.45, 0.6]);

/** Gives the colour of each pixel. */
export type Drawing = (x: number, y: number) => Rgba;

export const CLEAR = rgba(0, 0, 0, 0);

/** Draws a shape as it looks from ahead and a little above, with an outline. `margin` is in pixels. */
export function drawIcon(shape: Shape, size: Size, margin: number): Drawing {
  const span = { w: size.w * SAMPLES, h: size.h * SAMPLES };
  const samples = outlined(rasterise(framed(shape.pitch(0.3), span, margin * SAMPLES), span), span.w);
  return (x, y) => {
    if (x < 0 || y < 0 || x >= size.w || y >= size.h) return CLEAR;
    let r = 0;
    let g = 0;
    let b = 0;
    let covered = 0;
    for (let index = 0; index < SAMPLES * SAMPLES; index++) {
      const color = samples[(y * SAMPLES + Math.floor(index / SAMPLES)) * span.w + x * SAMPLES + (index % SAMPLES)]!;
      if (color === 0) continue;
      r += color >>> 24;
      g += (color >>> 16) & 255;
      b += (color >>> 8) & 255;
      covered++;
    }
    return covered === 0 ? CLEAR : rgba(r / covered, g / covered, b / covered, (255 * covered) / SAMPLES ** 2);
  };
}

/** One drawing laid on another. */
export function over(top: Drawing, bottom: Drawing): Drawing {
  return (x, y) => {
    const near = top(x, y);
    if (near.a === 255) return near;
    const far = bottom(x, y);
    if (near.a === 0) return far;
    const through = far.a * (1 - near.a / 255);
    const mix = (own: number, other: number): number => (own * near.a + other * through) / (near.a + through);
    return rgba(mix(near.r, far.r), mix(near.g, far.g), mix(near.b, far.b), near.a + through);
  };
}

/** Afterwards y and z lie within the span, less the margin. */
function framed(shape: Shape, span: Size, margin: number): Shape {
  const [left, right] = shape.extent(1);
  const [low, high] = shape.extent(2);
  const scale = Math.min((span.w - 2 * margin) / (right - left), (span.h - 2 * margin) / (high - low));
  return shape.warp(([x, y, z]) => [
    x * scale,
    (y - (left + right) / 2) * scale + span.w / 2,
    (z - (low + high) / 2) * scale + span.h / 2,
  ]);
}

/** Packed colours, row by row from the top, and 0 where nothing is. */
function rasterise(shape: Shape, span: Size): Int32Array {
  const samples = new Int32Array(span.w * span.h);
  const depths = new Float32Array(samples.length).fill(Number.NEGATIVE_INFINITY);
  let color = 0;
  const plot = (y: number, z: number, depth: number): void => {
    const at = (span.h - 1 - z) * span.w + y;
    if (depth <= depths[at]!) return;
    depths[at] = depth;
    samples[at] = color;
  };
  for (const face of shape.faces) {
    const normal = normalOf(face);
    if (normal[0] <= 0) continue;
    const { paint, corners } = face;
    const shade = corners.reduce((sum, corner) => sum + corner.shade, 0) / corners.length;
    color = packColor(shadeOf(paint, 0.6 * shade + vec3.dot(normal, LIGHT) - 0.6));
    for (let last = 2; last < corners.length; last++) fill(corners[0]!, corners[last - 1]!, corners[last]!, plot);
  }
  return samples;
}

/** The margin keeps a shape further from the edges than its outline reaches. */
function outlined(samples: Int32Array, width: number): Int32Array {
  const result = samples.slice();
  for (let at = width; at < samples.length - width; at++) {
    if (!samples[at] || (samples[at - 1] && samples[at + 1] && samples[at - width] && samples[at + width])) continue;
    for (let down = -OUTLINE; down <= OUTLINE; down++) {
      const reach = Math.round(Math.sqrt(OUTLINE ** 2 - down ** 2));
      for (let across = -reach; across <= reach; across++) result[at + down * width + across] ||= OUTLINE_COLOR;
    }
  }
  return result;
}

function fill(
  { at: a }: Corner,
  { at: b }: Corner,
  { at: c }: Corner,
  plot: (y: number, z: number, depth: number) => void,
): void {
  const area = (b[1] - a[1]) * (c[2] - a[2]) - (c[1] - a[1]) * (b[2] - a[2]);
  const [right, top] = [Math.max(a[1], b[1], c[1]), Math.max(a[2], b[2], c[2])];
  for (let z = Math.ceil(Math.min(a[2], b[2], c[2])); z <= top; z++) {
    for (let y = Math.ceil(Math.min(a[1], b[1], c[1])); y <= right; y++) {
      const towardsB = ((y - a[1]) * (c[2] - a[2]) - (c[1] - a[1]) * (z - a[2])) / area;
      const towardsC = ((b[1] - a[1]) * (z - a[2]) - (y - a[1]) * (b[2] - a[2])) / area;
      if (!(Math.min(towardsB, towardsC, 1 - towardsB - towardsC) > -1e-6)) continue;
      plot(y, z, a[0] + towardsB * (b[0] - a[0]) + towardsC * (c[0] - a[0]));
    }
  }
}
