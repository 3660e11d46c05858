import type { Texture } from "three";
import type { Look } from "../materials/look.ts";
import type { Shape } from "./shape.ts";

/** The offsets of a vertex animation: a texel for each vertex of each frame, in rows of `MORPH_ROW`. */
export interface Morph {
  readonly offsets: Texture;
  readonly vertices: number;
}

export const MORPH_ROW = 1024;

/** A shape in a look. All the copies of one piece are one draw call, so whoever makes pieces shares them. */
export interface Piece {
  readonly shape: Shape;
  readonly look: Look;
  /** Among the pieces of one stage, a higher one is painted later. */
  readonly order: number;
  readonly morph?: Morph | undefined;
}

/** How one copy of a piece is bent. */
export interface Bend {
  /** Three rows of four for each bone, from the bind pose to the present one. */
  readonly bones?: Float32Array | undefined;
  /** Of the piece's morph: it is `share` of the way from one frame to another. */
  readonly frames?: { readonly from: number; readonly to: number; readonly share: number } | undefined;
}

/** Takes what there is to see: for drawing, for picking, or for baking into the ground. */
export interface PieceSink {
  /** `matrix` is column-major. It and `bend` are read before the call returns. `part` is what a click reports. */
  add(piece: Piece, matrix: Float32Array, part: number, bend?: Bend): void;
}

/** The part of a piece that cannot be clicked. Real parts are -1 or more. */
export const UNCLICKABLE = Number.NEGATIVE_INFINITY;

/** The part of a piece that is no mesh of a resource. */
export const NO_MESH = -1;

export const FLOATS_PER_BONE = 12;
