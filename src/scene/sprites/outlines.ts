import { FULL_TURN, type Size } from "../../base/geometry.ts";
import type { DrawList } from "../drawing/draw-list.ts";
import { restyler, UNFINISHED } from "../drawing/finish.ts";
import type { Piece, PieceSink } from "../drawing/piece.ts";
import { BY_ALPHA, type Look, Stage, tintOf } from "../materials/look.ts";
import type { Actor } from "./actor.ts";

/** Copies round a thing. With fewer, the corners of a wide ring would show notches. */
const DIRECTIONS = 8;
/** How many of them cover a typical pixel of the ring. */
const OVERLAP = 3;
/** Each costs ten times its triangles. An addon that rings every tree of a wood gets the first of them. */
const MAX_OUTLINED = 256;

const asRing = restyler(
  (look): Look => ({
    ...look,
    ...{ stage: Stage.ring, shifted: true, blend: BY_ALPHA, writesDepth: false },
    ...{ reflectance: undefined, banded: false, reflection: undefined, bump: undefined, tint: [1, 1, 1, 1] },
  }),
);
const asRinged = restyler((look) => ({ ...look, stage: Stage.ringed }));

/**
 * Rings things. Flat copies of a thing are shifted every way on the screen, and then it is painted over them once
 * more, so that only a rim of them shows, and only where the thing itself would be in sight.
 */
export function emitOutlines(list: DrawList, actors: Iterable<Actor>, screen: Size): void {
  const solidsAs = (restyle: (piece: Piece) => Piece): PieceSink => ({
    add: (piece, ...rest) => !piece.look.blend && !piece.look.particles && list.add(restyle(piece), ...rest),
  });
  let left = MAX_OUTLINED;
  for (const actor of actors) {
    const { outline, finish } = actor;
    if (!outline || actor.sphere.radius < 0 || left-- <= 0) continue;
    const [r, g, b, strength] = tintOf(outline.color);
    const opacity = 1 - (1 - strength) ** (1 / OVERLAP);
    for (let turn = 0; turn < DIRECTIONS; turn++) {
      const angle = (turn / DIRECTIONS) * FULL_TURN;
      const shift = {
        x: (2 * outline.width * Math.cos(angle)) / screen.w,
        y: (2 * outline.width * Math.sin(angle)) / screen.h,
      };
      list.finish = { wash: [r, g, b, 1], opacity, cracks: 0, sway: finish.sway, shift };
      actor.emit(solidsAs(asRing));
    }
    list.finish = { ...finish, opacity: 1 };
    actor.emit(solidsAs(asRinged));
  }
  list.finish = UNFINISHED;
}
