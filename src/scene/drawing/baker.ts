import { Matrix4, Vector3 } from "three";
import { appendTo } from "../../base/collections.ts";
import type { Look } from "../materials/look.ts";
import type { Piece, PieceSink } from "./piece.ts";
import type { Shape } from "./shape.ts";

interface Copy {
  readonly shape: Shape;
  readonly matrix: Matrix4;
}

/** A cut of dense heath has about 30,000. Copies past this are left out. */
const MAX_VERTICES = 500_000;

/** Merges many small things that never move into one piece for each look, which is far cheaper than instances. */
export class Baker implements PieceSink {
  readonly #copies = new Map<Look, Copy[]>();
  #vertices = 0;

  add({ shape, look }: Piece, matrix: Float32Array): void {
    if (look.particles) return;
    this.#vertices += shape.attributes.position.length / 3;
    if (this.#vertices > MAX_VERTICES) return;
    const copy = { shape, matrix: new Matrix4().fromArray(matrix) };
    appendTo(this.#copies, look, copy);
  }

  finish(): Piece[] {
    return Array.from(this.#copies, ([look, copies]) => ({ look, shape: merge(copies), order: 0 }));
  }
}

function merge(copies: readonly Copy[]): Shape {
  const count = copies.reduce((sum, { shape }) => sum + shape.attributes.position.length / 3, 0);
  const indices = new Uint32Array(copies.reduce((sum, { shape }) => sum + shape.indices.length, 0));
  const merged = {
    position: new Float32Array(count * 3),
    normal: new Float32Array(count * 3),
    uv: new Float32Array(count * 2),
  };
  const vector = new Vector3();
  let first = 0;
  let written = 0;
  for (const { shape, matrix } of copies) {
    const { position, normal, uv } = shape.attributes;
    for (const index of shape.indices) indices[written++] = first + index;
    if (uv) merged.uv.set(uv, first * 2);
    for (let at = 0; at < position.length; at += 3) {
      vector
        .fromArray(position, at)
        .applyMatrix4(matrix)
        .toArray(merged.position, first * 3 + at);
      (normal ? vector.fromArray(normal, at) : vector.set(0, 0, 1))
        .transformDirection(matrix)
        .toArray(merged.normal, first * 3 + at);
    }
    first += position.length / 3;
  }
  return { attributes: merged, indices };
}
