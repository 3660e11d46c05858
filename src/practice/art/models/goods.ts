import { QUARTER_TURN } from "../../../base/geometry.ts";
import {
  around,
  ball,
  bough,
  box,
  hoop,
  join,
  lathe,
  type Paint,
  repeat,
  rod,
  type Shape,
  slab,
  spread,
} from "../kit/index.ts";
import { mushroom } from "./plants.ts";

// Tools stand upright, with the edge to the left.

export function axe(): Shape {
  return join(
    rod("wood", [0, 0, -6], [0, 0, 5.4], 0.6, 0.55, 6),
    slab("slate", 1.3, [-3, 1.6], [1, 3], [1, 4.8], [-3, 5.2]),
    slab("steel", 0.8, [-4.2, 0.4], [-3, 1], [-3, 5.2], [-4.2, 5.7], [-4.6, 3]),
  );
}

function point(length: number, width: number): Shape {
  return lathe("steel", 4, [0.4, 0], [width, length * 0.3], [0, length])
    .yaw(0.78)
    .scale(0.4, 1, 1)
    .shade(-0.3, 0.2);
}

export function knife(): Shape {
  return join(
    rod("wood", [0, 0, -4.5], [0, 0, 0], 0.8, 0.7, 6),
    rod("linen", [0, 0, -0.6], [0, 0, 0.5], 0.95, 0.95, 6),
    point(7, 1.6),
  );
}

export function spear(): Shape {
  return join(
    rod("wood", [0, 0, -10], [0, 0, 7], 0.42, 0.42, 6),
    rod("red", [0, 0, 5.6], [0, 0, 7], 0.62, 0.62, 6),
    rod("paleWood", [0, -1.6, 5.4], [0, 1.6, 5.4], 0.3),
    point(5.5, 1.3).move(0, 0, 7),
  );
}

export function wreath(): Shape {
  return join(
    hoop("oakLeaf", 2.45, 0.4).mottle(0.25),
    around(8, (index) =>
      ball(index % 2 ? "violet" : "white", 0.62)
        .shade(0.2)
        .move(2.7, 0, 0.2),
    ),
  );
}

/** A hammer that hangs head down from the origin. */
export function pendant(): Shape {
  return join(
    slab("steel", 0.8, [-0.7, -3.4], [0.7, -3.4], [0.45, 0], [-0.45, 0]),
    slab("steel", 1, [0, -5.6], [2.4, -4.8], [2.2, -3.2], [-2.2, -3.2], [-2.4, -4.8]),
  );
}

function joint(flesh: Paint): Shape {
  return join(
    lathe(flesh, 8, [0.9, -1.5], [2.9, 1.6], [2.9, 3.6], [1.4, 5.2]).rough(0.15).shade(-0.2, 0.4),
    rod("white", [0, 0, -4.2], [0, 0, -1], 0.6, 0.6, 6),
    ball("white", 0.9).move(0, 0.6, -4.4).paired(),
  ).roll(-0.8);
}

export function board(): Shape {
  return join(
    box("paleWood", 0.9, 3.4, 16),
    rod("wood", [0.45, -0.7, 1], [0.45, -0.4, 9], 0.12),
    rod("wood", [0.45, 0.8, 6], [0.45, 0.5, 15], 0.12),
  );
}

export function block(): Shape {
  return lathe("bark", 7, [2.1, 0], [2, 7.5])
    .paint("cutWood", ([, , z]) => z > 7.4)
    .mottle(0.2)
    .shade(0.2);
}

/** The icons of what is made, and not found. */
export const GOODS_MODELS = {
  axe: () => axe().roll(-0.6),
  knife: () => knife().roll(-0.78),
  spear: () => spear().roll(-0.12),
  board: () => board().yaw(0.4).roll(-0.05),
  block: () => block().pitch(0.2).roll(-0.08),
  meat: () => joint("pink").paint("berryRed", ([, y, z]) => y + z > 1 && y + z < 5),
  roast: () => joint("pineBark"),
  wreath: () => wreath().pitch(0.6),
  amulet: () => join(hoop("leather", 2.4, 0.22).pitch(1.1).move(0, 0, 2), pendant().move(1.2, 0, 0)),
  porridge: () =>
    join(
      lathe("wood", 10, [2, -2.4], [3.8, -0.8], [4.4, 1]).mottle(0.1),
      lathe("linen", 10, [3.9, 1], [2.4, 1.7]).shade(0.3),
      spread(5, 2.4, (index) => ball(index % 2 ? "berryRed" : "berryBlue", 0.7).move(0, 0, 2)),
      rod("paleWood", [-1, 1.6, 1], [-2, 4, 4.4], 0.4),
    ).pitch(0.2),
  skewer: () =>
    join(
      rod("paleWood", [0, 0, -4], [0, 0, 8.5], 0.3, 0.15),
      repeat(3, (index) =>
        mushroom()
          .shade(-0.3)
          .move(0, 0, 2.6 * index - 1.2),
      ),
    ).roll(-0.78),
  hide: () =>
    join(
      ball("hide", 4, 8, 4).scale(0.2, 0.95, 1.25).rough(0.2).mottle(0.12),
      join(rod("hide", [0, 1.6, 2], [0, 5.2, 4.4], 1.4, 0.5), rod("hide", [0, 1.6, -2], [0, 5, -4.8], 1.5, 0.5))
        .scale(0.3, 1, 1)
        .paired(),
      rod("darkWood", [0.7, 0, 4.8], [0.7, 0, -6.4], 0.8, 0.25).scale(0.9, 1, 1),
    ),
  silver: () =>
    join(
      repeat(4, (index) =>
        lathe("steel", 10, [2.6, 0], [2.6, 0.7])
          .shade(-0.5, 0.2)
          .move(0, -1.4 + 0.3 * (index % 2), 0.9 * index),
      ),
      lathe("steel", 10, [2.5, 0], [2.5, 0.5], [1.8, 0.5], [1.6, 0.2]).shade(0.1).pitch(1.1).move(2.6, 1.8, 1.6),
    ),
  horse: () =>
    join(
      rod("red", [0, -3, 0], [0, 2.6, 0], 1.6, 1.7, 6),
      bough("red", 1.4, 0.8, [0, 2, 0], [0, 3, 4], [0, 5.2, 2.8]),
      rod("red", [0, 2.2, 0], [0, 2.6, -4.4], 1.1, 0.8).paired(),
      rod("white", [0, -1.1, 0.1], [0, 0.7, 0.1], 1.8, 1.8, 6),
      rod("gold", [0, 0.9, 1.6], [0, 2.4, 5], 0.55),
    ).shade(0.2),
  tusk: () =>
    bough("white", 1.5, 0.1, [0, -4, -3.4], [0, -0.4, -3], [0, 2.4, -1], [0, 3.4, 1.8], [0, 2.6, 4.6]).shade(-0.4, 0.2),
  waterskin: () =>
    join(
      lathe("hide", 9, [1, -4], [3.2, -2.8], [3.5, -0.6], [1.2, 2.4], [0.9, 3.4]).shade(-0.3, 0.3),
      rod("red", [0, 0, 2.2], [0, 0, 2.9], 1.35, 1.2, 8),
      rod("cutWood", [0, 0, 3.4], [0, 0, 4.6], 0.7, 0.85, 6),
    ).roll(-0.5),
  belt: () =>
    join(
      hoop("leather", 4, 0.45).scale(1, 1, 2).shade(0, 0.5),
      hoop("gold", 1.1, 0.3).pitch(QUARTER_TURN).move(4.6, 0, 0),
    ).pitch(0.35),
  cloak: () =>
    join(
      lathe("bark", 9, [5, -5.5], [3.6, 2], [2.6, 3.6]).rough(0.25).mottle(0.18).shade(0, 0.4),
      hoop("linen", 2.5, 1.1).rough(0.2).mottle(0.15).move(0, 0, 3.6),
      ball("gold", 0.8).move(3.6, 0, 2.8),
    ),
};
