import type { Look } from "../materials/look.ts";
import type { Shape } from "./shape.ts";

/** A shape in a look. All the copies of one piece are one draw call, so whoever makes pieces shares them. */
export interface Piece {
  readonly shape: Shape;
  readonly look: Look;
  /** Among the pieces of one stage, a higher one is painted later. */
  readonly order: number;
}

/** Takes what there is to see: for drawing, for picking, or for baking into the ground. */
export interface PieceSink {
  /**
   * `matrix` is column-major, and is read before the call returns. `part` is what a click on it reports. `bones` has
   * three rows of four for each bone, from the bind pose to the present one.
   */
  add(piece: Piece, matrix: Float32Array, part: number, bones?: Float32Array): void;
}

/** The part of a piece that cannot be clicked. Real parts are -1 or more. */
export const UNCLICKABLE = Number.NEGATIVE_INFINITY;

export const FLOATS_PER_BONE = 12;
