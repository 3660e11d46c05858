import { MaxEquation, OneFactor } from "three";
import type { Bend, Piece, PieceSink } from "../drawing/piece.ts";
import { type Look, PLAIN, Stage } from "../materials/look.ts";
import { Memo } from "../memo.ts";

/** Taking the brighter of two colours gives the same result however many limbs overlap. */
export const SILHOUETTE: Look = {
  ...PLAIN,
  stage: Stage.last,
  tint: [0.62, 0.74, 0.8, 1],
  blend: { equation: MaxEquation, source: OneFactor, destination: OneFactor },
  onlyWhereHidden: true,
  writesDepth: false,
  castsShadow: false,
};

/** Passes pieces on as pale shapes that show through trees and houses. */
export class Silhouettes implements PieceSink {
  readonly #pieces = new Memo<Piece>();

  constructor(private readonly sink: PieceSink) {}

  add({ shape, look }: Piece, matrix: Float32Array, part: number, bend?: Bend): void {
    if (!look.writesDepth) return;
    this.sink.add(
      this.#pieces.get([shape], () => ({ shape, look: SILHOUETTE, order: 0 })),
      matrix,
      part,
      bend,
    );
  }
}
