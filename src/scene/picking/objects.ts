import { Matrix4, type Ray, Sphere, Triangle, Vector3, Vector4 } from "three";
import type { ObjectHit } from "../../hud/world/views.ts";
import { FLOATS_PER_BONE, type Piece, type PieceSink, UNCLICKABLE } from "../drawing/piece.ts";
import type { Shape } from "../drawing/shape.ts";
import type { Actor } from "../sprites/actor.ts";

/** Pixels by which a click may miss a figure or a small thing. */
const SLACK_PIXELS = 9;
/** In world units: a thing whose bounding sphere is no larger is small. Bushes are; trees and houses are not. */
const SMALL_RADIUS = 16;
/** World units by which a thing may lie behind the ground or behind another, and still take a near miss. */
const DEPTH_SLACK = 6;

/** A pixel, and the view that it is in. */
export interface Aim {
  readonly ray: Ray;
  /** From scene space to pixels counted from the one aimed at, once divided by w, which is the depth. */
  readonly toPixels: Matrix4;
  /** World units that one pixel spans at a depth of 1. */
  readonly pixelSize: number;
  /** Of the ground under the pixel. */
  readonly groundDepth: number;
}

interface Candidate {
  readonly hit: ObjectHit;
  /** In pixels; 0 if the pixel is on it. */
  readonly miss: number;
  readonly depth: number;
}

/**
 * The nearest thing whose triangles cover the pixel, unless that is something large and a figure or a small thing in
 * front of it is only just missed.
 */
export function pickObject(actors: Iterable<Actor>, aim: Aim): ObjectHit | undefined {
  const widened = new Sphere();
  let direct: (Candidate & { readonly small: boolean }) | undefined;
  const near: Candidate[] = [];
  for (const actor of actors) {
    const { sphere, object } = actor;
    widened.copy(sphere).radius += SLACK_PIXELS * aim.pixelSize * aim.ray.origin.distanceTo(sphere.center);
    if (object.virtual || !aim.ray.intersectsSphere(widened)) continue;
    const small = actor.isFigure || sphere.radius <= SMALL_RADIUS;
    for (const [overlayId, { sprite }] of [[undefined, actor] as const, ...actor.overlays]) {
      const probe = new Probe(aim, small ? SLACK_PIXELS : 0);
      sprite?.emit(probe, actor.matrix);
      const { miss, depth, part } = probe;
      if (part === UNCLICKABLE) continue;
      const hit = overlayId === undefined ? { objectId: object.id, part } : { objectId: object.id, overlayId, part };
      if (miss > 0) near.push({ hit, miss, depth });
      else if (!direct || depth < direct.depth) direct = { hit, miss, depth, small };
    }
  }
  if (direct?.small) return direct.hit;
  const unhidden = near.filter(({ depth }) => !direct || depth < direct.depth + DEPTH_SLACK);
  return (unhidden.sort((a, b) => a.miss - b.miss)[0] ?? direct)?.hit;
}

/** Finds the triangle that comes closest to the pixel and, of those that cover it, the nearest. */
class Probe implements PieceSink {
  depth = Number.POSITIVE_INFINITY;
  part = UNCLICKABLE;

  constructor(
    private readonly aim: Aim,
    /** At first the most that is allowed. */
    public miss: number,
  ) {}

  add({ shape }: Piece, matrix: Float32Array, part: number, bones?: Float32Array): void {
    if (part === UNCLICKABLE) return;
    const points = project(shape, new Matrix4().fromArray(matrix).premultiply(this.aim.toPixels), bones);
    const { indices } = shape;
    const triangle = new Triangle();
    const { a, b, c } = triangle;
    const [pixel, closest, shares] = [new Vector3(), new Vector3(), new Vector3()];
    for (let at = 0; at < indices.length; at += 3) {
      a.fromArray(points, indices[at]! * 3);
      b.fromArray(points, indices[at + 1]! * 3);
      c.fromArray(points, indices[at + 2]! * 3);
      const gap = Math.max(
        Math.min(a.x, b.x, c.x),
        -Math.max(a.x, b.x, c.x),
        Math.min(a.y, b.y, c.y),
        -Math.max(a.y, b.y, c.y),
      );
      if (!(gap <= this.miss) || Math.min(a.z, b.z, c.z) <= 0) continue;
      const nearness = new Vector3(1 / a.z, 1 / b.z, 1 / c.z);
      a.z = b.z = c.z = 0;
      const miss = triangle.containsPoint(pixel) ? 0 : triangle.closestPointToPoint(pixel, closest).length();
      if (!triangle.getBarycoord(miss === 0 ? pixel : closest, shares)) continue;
      const depth = 1 / shares.dot(nearness);
      if (depth > this.aim.groundDepth + (miss === 0 ? 0.5 : DEPTH_SLACK)) continue;
      if (miss < this.miss || (miss === this.miss && depth < this.depth)) Object.assign(this, { miss, depth, part });
    }
  }
}

/** Each vertex as it is posed: its pixel's x and y, and its depth. */
function project(
  { attributes: { position, joints, weights } }: Shape,
  toPixels: Matrix4,
  bones?: Float32Array,
): Float32Array {
  const points = new Float32Array(position.length);
  const [rest, posed, row] = [new Vector4(), new Vector4(), new Vector4()];
  for (let vertex = 0; vertex * 3 < position.length; vertex++) {
    posed.copy(rest.set(position[vertex * 3]!, position[vertex * 3 + 1]!, position[vertex * 3 + 2]!, 1));
    for (let slot = vertex * 4; bones && joints && weights && slot < vertex * 4 + 4; slot++) {
      for (let axis = 0; axis < 3; axis++) {
        const moved =
          row.fromArray(bones, joints[slot]! * FLOATS_PER_BONE + axis * 4).dot(rest) - rest.getComponent(axis);
        posed.setComponent(axis, posed.getComponent(axis) + moved * weights[slot]!);
      }
    }
    const { x, y, w } = posed.applyMatrix4(toPixels);
    points[vertex * 3] = x / w;
    points[vertex * 3 + 1] = y / w;
    points[vertex * 3 + 2] = w;
  }
  return points;
}
