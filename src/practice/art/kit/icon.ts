import { vec3 } from "gl-matrix";
import { hexColor, type Rgba, rgba } from "../../../base/color.ts";
import { shadeOf } from "./palette.ts";
import { Picture } from "./picture.ts";
import { type Corner, normalOf, type Shape } from "./shape.ts";

/** Samples along the side of a pixel. */
const SAMPLES = 2;
/** In samples. */
const OUTLINE = 3;
const OUTLINE_COLOR = hexColor(0x2e2118);
const LIGHT = vec3.normalize([0, 0, 0], [0.7, -0.45, 0.6]);

/** Draws a shape as it looks from ahead and a little above, with an outline, filling a square of `side` pixels. */
export function drawIcon(shape: Shape, side: number): Picture {
  const span = side * SAMPLES;
  const samples = rasterise(framed(shape.pitch(0.3), span), span);
  const sampleAt = (x: number, y: number): Rgba | undefined => (x >= 0 && x < span ? samples[y * span + x] : undefined);
  const outlined = (x: number, y: number): boolean => {
    for (let down = -OUTLINE; down <= OUTLINE; down += OUTLINE) {
      for (let across = -OUTLINE; across <= OUTLINE; across += OUTLINE) {
        const step = across && down ? (OUTLINE - 1) / OUTLINE : 1;
        if (sampleAt(x + across * step, y + down * step)) return true;
      }
    }
    return false;
  };
  return new Picture(side, (pixelX, pixelY) => {
    let [r, g, b, covered] = [0, 0, 0, 0];
    for (let index = 0; index < SAMPLES ** 2; index++) {
      const x = pixelX * SAMPLES + (index % SAMPLES);
      const y = pixelY * SAMPLES + Math.floor(index / SAMPLES);
      const color = sampleAt(x, y) ?? (outlined(x, y) ? OUTLINE_COLOR : undefined);
      if (!color) continue;
      r += color.r;
      g += color.g;
      b += color.b;
      covered++;
    }
    return rgba(r / covered, g / covered, b / covered, (255 * covered) / SAMPLES ** 2);
  });
}

/** Afterwards y and z run from 0 to `span`, less a margin. */
function framed(shape: Shape, span: number): Shape {
  const [left, right] = shape.extent(1);
  const [low, high] = shape.extent(2);
  return shape
    .move(0, -(left + right) / 2, -(low + high) / 2)
    .scale((span * 0.84) / Math.max(right - left, high - low))
    .move(0, span / 2, span / 2);
}

/** Row by row from the top. */
function rasterise(shape: Shape, span: number): (Rgba | undefined)[] {
  const samples = new Array<Rgba | undefined>(span * span);
  const depths = new Float32Array(span * span).fill(Number.NEGATIVE_INFINITY);
  for (const face of shape.faces) {
    const normal = normalOf(face);
    if (normal[0] <= 0) continue;
    const { paint, corners } = face;
    const shade = corners.reduce((sum, corner) => sum + corner.shade, 0) / corners.length;
    const color = shadeOf(paint, 0.6 * shade + vec3.dot(normal, LIGHT) - 0.6);
    for (let last = 2; last < corners.length; last++) {
      fill(corners[0]!, corners[last - 1]!, corners[last]!, (y, z, depth) => {
        const at = (span - 1 - z) * span + y;
        if (depth <= depths[at]!) return;
        depths[at] = depth;
        samples[at] = color;
      });
    }
  }
  return samples;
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
