import { FULL_TURN, QUARTER_TURN } from "../../../base/geometry.ts";
import { ball, bough, box, hoop, join, lathe, loft, type Paint, repeat, rod, type Shape, slab } from "../kit/index.ts";

type Pair = readonly [y: number, z: number];

/** An outline round the origin, anticlockwise, that rises to a point in the middle like a cut stone. */
function jewel(paint: Paint, ...outline: Pair[]): Shape {
  const level = (x: number, size: number) => outline.map(([y, z]): [number, number, number] => [x, y * size, z * size]);
  return loft(paint, [level(0, 1), level(1.1, 0.6), level(1.5, 0)]).shade(0, 0.3);
}

/** A jewel from the right half of its outline, going up. */
function evenJewel(paint: Paint, ...half: Pair[]): Shape {
  return jewel(
    paint,
    ...half,
    ...half
      .slice(1, -1)
      .toReversed()
      .map(([y, z]): Pair => [-y, z]),
  );
}

function star(paint: Paint, points: number, outer: number, inner: number): Shape {
  const corners = Array.from({ length: 2 * points }, (_, index): Pair => {
    const [radius, angle] = [index % 2 ? inner : outer, (index / points) * Math.PI];
    return [-radius * Math.sin(angle), radius * Math.cos(angle)];
  });
  return jewel(paint, ...corners);
}

/** Faces ahead, with its front at `x`. */
function disc(paint: Paint, radius: number, x: number): Shape {
  return lathe(paint, 14, [radius, x - 0.4], [radius * 0.92, x]).pitch(QUARTER_TURN);
}

/** Part of a ring that faces ahead and thins towards both ends. Angles start on the right and run anticlockwise. */
function crescent(paint: Paint, radius: number, width: number, from: number, to: number): Shape {
  const STEPS = 10;
  const at = (step: number): [number, number, number] => {
    const angle = from + ((to - from) * step) / STEPS;
    return [0, radius * Math.cos(angle), radius * Math.sin(angle)];
  };
  const thickness = (step: number): number => 0.1 + width * Math.sin((step / STEPS) * Math.PI);
  return repeat(STEPS, (step) => rod(paint, at(step), at(step + 1), thickness(step), thickness(step + 1), 6));
}

function hand(fingers: number): Shape {
  return join(
    ball("skin", 2.7, 8, 3).scale(0.6, 1, 1),
    repeat(4, (index) => {
      const y = (index - 1.5) * 1.25;
      const tip: [number, number, number] = [0.8, y * (1 + fingers * 0.09), 2.2 + fingers - 0.3 * Math.abs(y)];
      return join(rod("skin", [1.2, y, 0.4], tip, 0.7, 0.62, 6), ball("skin", 0.66).move(...tip)).shade(
        index % 2 ? 0.25 : -0.15,
      );
    }),
    rod("skin", [0.8, -1.6, -1.4], [2, fingers > 1 ? -4.2 : 0.2, -0.1], 0.9, 0.65, 6).shade(0.3),
    rod("red", [0, 0, -4], [0, 0, -2.2], 2, 1.8, 8),
  );
}

/** The emblems that are neither items nor things. Each is seen from ahead. */
export const SIGNS = {
  heart: () => evenJewel("berryRed", [0, -4.4], [3.9, -0.2], [4.4, 2], [3.4, 3.6], [1.6, 3.8], [0, 2.3]),
  drop: () => evenJewel("water", [0, -3.4], [2.1, -2.8], [3.2, -0.9], [2.7, 1.3], [0, 5.6]).shade(0.5),
  bolt: () => jewel("gold", [-1.8, -5.5], [3.3, 1.1], [0.7, 1.1], [1.8, 5.5], [-3.3, -1.1], [-0.7, -1.1]),
  star: () => star("gold", 5, 5, 2.2),
  burst: () => join(star("flame", 8, 5, 2.8), star("gold", 8, 2.8, 1.6).move(1.5, 0, 0)),
  moon: () => join(crescent("linen", 3.6, 1.4, 1.3, 5.7), star("gold", 4, 1.7, 0.6).move(0, 1.4, 0.6)),
  shield: () =>
    join(
      disc("iron", 5, 0),
      repeat(4, (index) =>
        slab(index % 2 ? "red" : "linen", 0.6, [0, 0], [4.3, 0], [4, 1.7], [3, 3], [1.7, 4], [0, 4.3]).roll(
          index * QUARTER_TURN,
        ),
      ),
      ball("steel", 1.5, 8, 3),
    ),
  sword: () =>
    join(
      evenJewel("steel", [0, -4.5], [1.1, -4.5], [1.1, 3.6], [0, 5.4]).scale(0.6, 1, 1),
      rod("gold", [0.6, -2.6, -4.6], [0.6, 2.6, -4.6], 0.6, 0.6, 6),
      rod("leather", [0.4, 0, -7.4], [0.4, 0, -4.6], 0.55),
      ball("gold", 0.95).move(0.4, 0, -7.6),
    ).roll(-0.78),
  fist: () => hand(0.3),
  hand: () => hand(3.2),
  eye: () =>
    join(
      evenJewel("white", [0, -2.9], [2.9, -2.1], [5.4, 0], [2.9, 2.1], [0, 2.9]),
      disc("teal", 2.3, 1.7),
      disc("soot", 1.1, 2),
    ),
  lens: () =>
    join(disc("gold", 3.6, 0), disc("water", 2.8, 0.3).shade(0.5), rod("paleWood", [0, 0, -8], [0, 0, -3.4], 0.8)).roll(
      0.78,
    ),
  book: () =>
    join(
      slab("red", 0.5, [0, -3.9], [5, -3.4], [5, 3], [0, 2.6]),
      slab("white", 1.2, [0, -3.2], [4.4, -2.6], [4.4, 3.6], [1.6, 3.7], [0, 3]),
      repeat(4, (line) => rod("wood", [0.7, 0.9, 2 - line * 1.2], [0.7, 3.6, 2.2 - line * 1.2], 0.2)),
    )
      .yaw(-0.25)
      .paired(),
  feather: () =>
    join(
      evenJewel("white", [0, -3.6], [1.7, -2], [2, 0.6], [1.3, 3.4], [0, 5.4]).paint("water", ([, , z]) => z > 2.2),
      rod("linen", [1.5, 0, -6], [1.5, 0, 3], 0.3, 0.12),
    ).roll(-0.7),
  boot: () =>
    join(
      rod("leather", [0, -1.4, -3], [0, -1.8, 3.4], 1.7, 2, 7),
      rod("leather", [0, -2.6, -2.4], [0, 4.2, -2.9], 1.6, 1.1, 7),
      rod("linen", [0, -1.8, 2.8], [0, -1.9, 4.4], 2.3, 2.3, 7),
    ).shade(0.3, 0.5),
  crown: () =>
    join(
      lathe("gold", 8, [3.6, -2.4], [3.8, 0]),
      repeat(6, (_, share) => rod("gold", [3, 0, -0.4], [4.2, 0, 3.6], 1.2, 0.1).yaw(share * FULL_TURN)),
      ball("berryRed", 0.9).move(3.6, 0, -1.1),
    ),
  hammer: () =>
    join(rod("paleWood", [0, 0, -6], [0, 0, 3], 0.7, 0.6, 6), box("steel", 2.6, 6, 2.8).yaw(0.3).move(0, 0, 2)).roll(
      -0.7,
    ),
  anvil: () =>
    join(
      lathe("slate", 4, [4, -3], [2, -1.4], [2, 0], [4.2, 1], [4.2, 2.6]).scale(0.6, 1, 1),
      rod("slate", [0, 2.6, 1.7], [0, 6, 2.3], 1, 0.1, 6),
    ).shade(0, 0.8),
  needle: () =>
    join(
      rod("steel", [0.6, -4.5, -4.5], [0.6, 3.6, 3.6], 0.1, 0.7, 6),
      crescent("berryRed", 3, 0.4, -2.6, 1.2).move(0, 1.8, 0.4),
    ),
  pot: () =>
    join(
      lathe("slate", 10, [2, -3], [4, -1.4], [4, 0.8], [3.3, 1.8], [3.9, 2.3]),
      lathe("flame", 10, [3.2, 2.3], [3.2, 2.4]),
      crescent("steel", 3.7, 0.3, 0, Math.PI).move(0, 0, 2.2),
    ),
  compass: () =>
    join(
      disc("gold", 5, 0),
      disc("linen", 4.1, 0.3),
      star("slate", 4, 3.8, 0.9).move(0.3, 0, 0).roll(0.78),
      star("berryRed", 2, 4.6, 1.3)
        .paint("blue", ([, , z]) => z < 0)
        .move(1, 0, 0),
    ),
  target: () => repeat(4, (index) => disc(index % 2 ? "berryRed" : "white", 5 - 1.25 * index, 0.3 * index)),
  banner: () =>
    join(rod("darkWood", [0, -3, -5], [0, -3, 5], 0.5), slab("berryRed", 0.5, [-3, -0.4], [4.6, 2], [-3, 4.6])),
  paw: () =>
    join(
      ball("linen", 2.7, 8, 3).scale(0.5, 1.1, 0.9).move(0, 0, -1.6),
      repeat(4, (toe) =>
        ball("linen", 1.15, 6, 3)
          .scale(0.6, 1, 1.3)
          .move(0, 0, 4.2)
          .roll((toe - 1.5) * 0.62)
          .move(0, 0, -1.2),
      ),
    ),
  swerve: () => join(crescent("white", 3.4, 0.9, 0.4, 4.8), star("white", 3, 2.5, 1.25).roll(1.4).move(0.4, 3, 1.4)),
  query: () =>
    join(
      bough("gold", 1, 0.9, [0, -2.4, 2.4], [0, -1.2, 4.2], [0, 1.2, 4.2], [0, 2.4, 2.4], [0, 0, 0.2], [0, 0, -1.6]),
      ball("gold", 1.15, 6, 3).move(0, 0, -4),
    ),
  bubble: () =>
    join(
      disc("white", 4, 0).scale(1, 1.2, 0.9),
      slab("white", 0.2, [-3.6, -5.2], [0, -2.6], [-2.8, -1.6]),
      repeat(3, (dot) => disc("charcoal", 0.7, 0.4).move(0, (dot - 1) * 2.1, 0)),
    ),
  lever: () =>
    join(
      lathe("steel", 8, [3.8, -3.6], [3.4, -2.2], [1.4, -1.4]),
      rod("paleWood", [0, 0, -2], [0, 2, 2.6], 0.55),
      ball("berryRed", 1.5, 7, 3).move(0, 2.2, 3),
    ),
  sickle: () =>
    join(crescent("steel", 3.2, 0.8, -1.7, 2.6).move(0, 0.6, 1.8), rod("paleWood", [0, 0.4, -1.2], [0, -2, -5], 0.7)),
  rings: () =>
    join(
      hoop("gold", 2.8, 0.6).pitch(1.2).move(0, -1.7, 0),
      hoop("steel", 2.8, 0.6).pitch(1.4).yaw(0.4).move(0, 1.7, 0),
    ),
  note: () =>
    join(
      repeat(2, (index) =>
        join(ball("gold", 1.6, 7, 3).move(0, -1.1, -3), rod("gold", [0, 0, -3], [0, 0, 3.6], 0.45)).move(
          0,
          4.4 * index,
          index,
        ),
      ),
      rod("gold", [0, -0.3, 3.1], [0, 4.7, 4.2], 0.9),
    ),
} satisfies Record<string, () => Shape>;

export type SignKind = keyof typeof SIGNS;
