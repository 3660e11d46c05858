import { Matrix4, type Ray, Triangle, Vector3 } from "three";
import { type Bend, FLOATS_PER_BONE, type Piece, type PieceSink, UNCLICKABLE } from "../drawing/piece.ts";
import type { Shape } from "../drawing/shape.ts";

/** World units by which a thing may lie behind the ground or behind another, and still take a near miss. */
export const DEPTH_SLACK = 6;

/** A pixel, and the view that it is in. Depths are in world units along the camera's axis. */
export interface Aim {
  readonly ray: Ray;
  /** From scene space to pixels counted from the one aimed at, once divided by w. Its z is the depth, undivided. */
  readonly toPixels: Matrix4;
  /** World units that one pixel spans at a depth. */
  pixelSize(depth: number): number;
  /** Of the ground under the pixel. */
  readonly groundDepth: number;
}

/** Numbers to a projected vertex: its pixel's x and y, its depth, and 1 / w. */
const STRIDE = 4;

/** Finds the triangle that comes closest to the pixel and, of those that cover it, the nearest. */
export class Probe implements PieceSink {
  depth = Number.POSITIVE_INFINITY;
  part = UNCLICKABLE;
  /** In pixels; 0 if the pixel is on it. */
  miss: number;
  readonly #exact: boolean;

  constructor(
    private readonly aim: Aim,
    slack: number,
  ) {
    this.miss = slack;
    this.#exact = slack === 0;
  }

  add({ shape, look }: Piece, matrix: Float32Array, part: number, bend?: Bend): void {
    if (part === UNCLICKABLE) return;
    const { indices, attributes } = shape;
    const points = project(shape, new Matrix4().fromArray(matrix).premultiply(this.aim.toPixels), bend);
    const triangle = new Triangle();
    const { a, b, c } = triangle;
    const [pixel, closest, shares] = [new Vector3(), new Vector3(), new Vector3()];
    for (let at = 0; at < indices.length; at += 3) {
      a.fromArray(points, indices[at]! * STRIDE);
      b.fromArray(points, indices[at + 1]! * STRIDE);
      c.fromArray(points, indices[at + 2]! * STRIDE);
      const gap = Math.max(
        Math.min(a.x, b.x, c.x),
        -Math.max(a.x, b.x, c.x),
        Math.min(a.y, b.y, c.y),
        -Math.max(a.y, b.y, c.y),
      );
      if (!(gap <= this.miss)) continue;
      const corners = [indices[at]!, indices[at + 1]!, indices[at + 2]!];
      const ofCorners = (values: Float32Array, stride: number, offset: number): Vector3 =>
        new Vector3().fromArray(corners.map((vertex) => values[vertex * stride + offset]!));
      const nearness = ofCorners(points, STRIDE, 3);
      if (Math.min(...nearness) <= 0) continue;
      a.z = b.z = c.z = 0;
      const miss = triangle.containsPoint(pixel) ? 0 : triangle.closestPointToPoint(pixel, closest).length();
      if (!triangle.getBarycoord(miss === 0 ? pixel : closest, shares)) continue;
      shares.multiply(nearness).divideScalar(shares.x + shares.y + shares.z);
      const depth = shares.dot(ofCorners(points, STRIDE, 2));
      if (depth > this.aim.groundDepth + (miss === 0 ? 0.5 : DEPTH_SLACK)) continue;
      // What may be missed by a few pixels may be hit through its holes too, or a herb would be hard to pick.
      if (this.#exact && look.clips && attributes.uv && look.paint?.covers) {
        const [u, v] = [0, 1].map((axis) => shares.dot(ofCorners(attributes.uv!, 2, axis)));
        if (!look.paint.covers(u!, v!)) continue;
      }
      if (miss < this.miss || (miss === this.miss && depth < this.depth)) Object.assign(this, { miss, depth, part });
    }
  }
}

/** Each vertex as it is posed. */
function project({ attributes: { position, joints, weights } }: Shape, toPixels: Matrix4, bend?: Bend): Float32Array {
  const bones = joints && bend?.bones;
  const points = new Float32Array((position.length / 3) * STRIDE);
  const { elements } = toPixels;
  const posed = [0, 0, 0];
  for (let vertex = 0; vertex * 3 < position.length; vertex++) {
    const [x, y, z] = [position[vertex * 3]!, position[vertex * 3 + 1]!, position[vertex * 3 + 2]!];
    for (let axis = 0; axis < 3; axis++) {
      const rest = position[vertex * 3 + axis]!;
      posed[axis] = rest;
      for (let slot = vertex * 4; bones && weights && slot < vertex * 4 + 4 && weights[slot]! > 0; slot++) {
        const row = joints[slot]! * FLOATS_PER_BONE + axis * 4;
        const moved = bones[row]! * x + bones[row + 1]! * y + bones[row + 2]! * z + bones[row + 3]!;
        posed[axis]! += (moved - rest) * weights[slot]!;
      }
    }
    const at = vertex * STRIDE;
    for (let row = 0; row < 4; row++) {
      points[at + row] =
        elements[row]! * posed[0]! +
        elements[4 + row]! * posed[1]! +
        elements[8 + row]! * posed[2]! +
        elements[12 + row]!;
    }
    points[at + 3] = 1 / points[at + 3]!;
    points[at]! *= points[at + 3]!;
    points[at + 1]! *= points[at + 3]!;
  }
  return points;
}
