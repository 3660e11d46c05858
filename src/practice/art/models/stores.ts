import { QUARTER_TURN } from "../../../base/geometry.ts";
import { ball, bothEnds, box, join, lathe, repeat, rod, type Shape, spread, timber } from "../kit/index.ts";
import { block, board } from "./goods.ts";
import { bundle } from "./yard.ts";

/** Its doors face ahead. */
export function cupboard(open: boolean): Shape {
  const door = join(
    box("paleWood", 0.5, 3.9, 10).shade(0.15),
    box("paleWood", 0.9, 2.4, 7.6).shade(-0.15).move(0, 0, 1.2),
  )
    .move(0, -1.95, 2)
    .yaw(open ? 1.9 : 0)
    .move(3.1, 4.05, 0);
  return join(
    box("paleWood", 5.6, 8.6, 12).shade(-0.45, -0.1).move(0, 0, 0.8),
    box("paleWood", 7, 9.8, 1).shade(0.25).move(0, 0, 12.6),
    box("paleWood", 6.4, 9.2, 2).shade(-0.3).move(0, 0, -0.6),
    door.paired(),
  );
}

/** What is not of the cupboard's own wood: the dark inside, its shelves, and a crest. */
export function cupboardFittings(): Shape {
  return join(
    box("soot", 0.2, 7.6, 9.6).move(2.76, 0, 2.2),
    repeat(2, (shelf) => box("wood", 0.2, 7.6, 0.5).move(2.8, 0, 5.2 + 3.2 * shelf)),
    rod("red", [3, 4, 13.4], [3, -0.6, 15.4], 0.5).paired(),
  );
}

export function barterStand(): Shape {
  const awning = repeat(5, (stripe) => box(stripe % 2 ? "white" : "red", 11, 2.8, 0.4).move(0, (stripe - 2) * 2.8, 0));
  return join(
    box("wood", 6, 12, 5.6).mottle(0.12).move(1, 0, -0.6),
    box("paleWood", 7.4, 13, 0.7).move(1, 0, 5),
    join(rod("wood", [4, 6, 0], [4, 6, 15], 0.5), rod("wood", [-4, 6, -1], [-4, 6, 17.4], 0.5)).paired(),
    awning.pitch(0.28).move(0, 0, 16.2),
    bundle().scale(0.8).move(1, -3.8, 5.7),
    lathe("straw", 7, [1.5, 0], [2.2, 1.4]).move(1.6, 3, 5.7),
    spread(4, 1.4, () => ball("berryRed", 0.8)).move(1.6, 3, 7.3),
  );
}

export function stake(): Shape {
  return rod("wood", [0, 0, -1], [0, 0, 8], 0.5);
}

/** Marks a building site. */
export function signpost(): Shape {
  return join(stake(), box("paleWood", 0.6, 5.4, 3.4).move(0.5, 0, 4.4));
}

/** Layers laid crosswise between four stakes: more of them for each `fullness` from 0 to 2. */
function crib(fullness: number, height: number, layer: Shape): Shape {
  return join(
    bothEnds(rod("darkWood", [4, 4, -1], [4, 4, 3], 0.35).paired()),
    repeat(2 * fullness + 1, (level) =>
      layer
        .yaw(level * QUARTER_TURN)
        .shade(0.08 * level - 0.1)
        .move(0, 0, height * (level + 0.5)),
    ),
  );
}

export function branchPile(fullness: number): Shape {
  return crib(
    fullness,
    1.1,
    repeat(5, (index) =>
      timber("wood", 9.5, 0.55, 4)
        .yaw(0.1 * Math.sin(index * 3))
        .move(0, (index - 2) * 1.5, 0),
    ),
  );
}

export function boardPile(fullness: number): Shape {
  const plank = board().move(0, 0, -8).scale(1, 0.7, 0.62).pitch(-QUARTER_TURN);
  return crib(
    fullness,
    1,
    repeat(3, (index) => plank.move(0, (index - 1) * 2.6, 0)),
  );
}

export function blockPile(fullness: number): Shape {
  return spread(3 + 3 * fullness, 2.6 + 0.8 * fullness, (index) => block().scale(0.7, 0.7, 0.75 - 0.04 * index));
}

export function stonePile(fullness: number): Shape {
  return repeat(fullness + 1, (level) =>
    spread(3 * (fullness - level) + 3, 2.2 + 1.1 * (fullness - level), (index) =>
      ball("stone", 1.7)
        .rough(0.35, index)
        .shade(-0.3, 0.2)
        .move(0, 0, 0.8 + 2 * level),
    ),
  );
}
