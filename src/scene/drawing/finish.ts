import type { Rgba } from "../../base/color.ts";
import type { Point } from "../../base/geometry.ts";
import type { Sway } from "../../game/world/served-attributes.ts";
import { BY_ALPHA, type Look, Stage, type Tint } from "../materials/look.ts";
import { Memo } from "../memo.ts";
import type { Piece } from "./piece.ts";

/** What is done to all the pieces of one thing. Only cracks and translucency take draw calls of their own. */
export interface Finish {
  /** Premultiplied. Each pixel is mixed towards it. */
  readonly wash: Tint;
  readonly opacity: number;
  /** From 0 for none to 3. */
  readonly cracks: number;
  readonly sway: Sway | undefined;
  /** In clip space, for the pieces of a ring. */
  readonly shift?: Point;
}

export const UNFINISHED: Finish = { wash: [0, 0, 0, 0], opacity: 1, cracks: 0, sway: undefined };

/** The wash that does what `under` and then `color` would. */
export function washed(under: Tint, color: Rgba | undefined): Tint {
  if (!color) return under;
  const share = color.a / 255;
  const mix = (index: 0 | 1 | 2 | 3, value: number): number => under[index] * (1 - share) + (value / 255) * share;
  return [mix(0, color.r), mix(1, color.g), mix(2, color.b), mix(3, 255)];
}

/** Gives a piece another look, and the same new piece each time. */
export function restyler(restyle: (look: Look) => Look): (piece: Piece) => Piece {
  const looks = new Memo<Look>();
  const pieces = new WeakMap<Piece, Piece>();
  return (piece) => {
    let made = pieces.get(piece);
    if (!made) {
      made = { ...piece, look: looks.get([piece.look], () => restyle(piece.look)) };
      pieces.set(piece, made);
    }
    return made;
  };
}

const cracked = restyler((look) => ({ ...look, cracked: !look.particles }));
const ghostly = restyler((look) => ({
  ...look,
  stage: Math.max(look.stage, Stage.translucent),
  blend: look.blend ?? BY_ALPHA,
  castsShadow: false,
}));

/** The piece whose look can show the finish. */
export function finished(piece: Piece, { cracks, opacity }: Finish): Piece {
  const worn = cracks > 0 ? cracked(piece) : piece;
  return opacity < 1 && !piece.look.shifted ? ghostly(worn) : worn;
}
