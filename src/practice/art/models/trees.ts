import { GOLDEN_ANGLE } from "../../../base/geometry.ts";
import {
  around,
  ball,
  bough,
  gem,
  join,
  lathe,
  type Paint,
  repeat,
  rod,
  type Shape,
  spread,
  timber,
  type Vector,
} from "../kit/index.ts";

/** Roots reach below the origin, so that a tree on a slope does not hover. */
function trunk(paint: Paint, radius: number, height: number): Shape {
  return lathe(paint, 6, [radius * 1.7, -2], [radius, 3], [radius * 0.6, height]).shade(-0.3, 0.1);
}

function crown(paint: Paint, radius: number, at: Vector, squash = 0.85): Shape {
  return ball(paint, radius, radius > 9 ? 7 : 6, 3)
    .yaw(at[2])
    .scale(1, 1, squash)
    .rough(radius * 0.1)
    .shade(-0.45, 0.4)
    .mottle(0.07)
    .move(...at);
}

export function spruce(variant: number): Shape {
  const size = [1, 1.22, 0.66][variant]!;
  const tiers = [4, 5, 3][variant]!;
  const needles = repeat(tiers, (tier, share) => {
    const radius = 14.5 * (1 - 0.82 * share);
    return gem("spruce", 7, [0, 3], [radius, 0], [radius * 0.55, 6.5], [0, 19 - 4 * share])
      .rough(0.9, tier)
      .shade(-0.35 + 0.2 * share, 0.55)
      .yaw(tier * GOLDEN_ANGLE)
      .move(0, 0, 8 + 41 * share);
  });
  return join(trunk("bark", 2.1, 14), needles.mottle(0.06)).scale(size ** 0.6, size ** 0.6, size);
}

export function pine(variant: number): Shape {
  const lean = [2, -3, 1][variant]!;
  return join(
    trunk("pineBark", 1.9, 46),
    rod("pineBark", [0, 0, 27], [8, 3, 34], 0.9, 0.6),
    rod("pineBark", [0, 0, 33], [-7, -4, 40], 0.9, 0.6),
    crown("pine", 8.5, [9, 3, 36], 0.5),
    crown("pine", 8.5, [-7, -5, 42], 0.5),
    crown("pine", 11, [0, 1, 49], 0.55),
  )
    .warp(([x, y, z]) => [x + lean * (z / 45) ** 2, y, z])
    .scale([1, 1.15, 0.8][variant]!);
}

export function birch(variant: number): Shape {
  const leaf = variant === 2 ? "autumnLeaf" : "birchLeaf";
  const heights = [-2, 3, 3.9, 8, 8.7, 13, 14, 30];
  const stem = lathe("birchBark", 5, ...heights.map((z) => [1.6 - z * 0.028, z] as const));
  return join(
    stem.paint("charcoal", (_, index) => [5, 6, 8, 17, 19, 25, 28].includes(index)),
    rod("birchBark", [0, 0, 15], [5, 2, 24], 0.7, 0.4),
    crown(leaf, 9.5, [0, 0, 34], 1.25),
    crown(leaf, 6.5, [6, 3, 25], 1.05),
    crown(leaf, 6, [-5, -4, 27], 1.1),
  )
    .warp(([x, y, z]) => [x, y + Math.sin(z / 11 + variant * 2) * z * 0.04, z])
    .scale([1, 1.18, 0.92][variant]!);
}

export function oak(variant: number): Shape {
  return join(
    trunk("bark", 3.3, 24),
    around(3, (index) =>
      join(rod("bark", [0, 0, 12], [11, 0, 24], 1.8, 1), crown("oakLeaf", 11, [12, 0, 28 + 2 * index])),
    ),
    crown("oakLeaf", 14, [0, 0, 39]),
  ).scale([1, 0.8][variant]!);
}

export function appleTree(): Shape {
  return join(
    trunk("bark", 1.8, 16),
    bough("bark", 1.1, 0.6, [0, 0, 8], [4, 2, 12], [6, 3, 17]),
    crown("appleLeaf", 11.5, [0, 0, 23]),
    crown("appleLeaf", 6.5, [7, 4, 18]),
    crown("appleLeaf", 6.5, [-6, -5, 19]),
  );
}

/** Fruit spread over the upper part of a crown of that radius. */
export function fruit(paint: Paint, count: number, size: number, radius: number): Shape {
  return repeat(count, (index, share) =>
    ball(paint, size, 5, size > 1.1 ? 2 : 1)
      .shade(-0.1, 0.5)
      .move(0, 0, radius)
      .pitch(Math.acos(0.95 - 1.05 * share))
      .yaw(index * GOLDEN_ANGLE),
  );
}

export function apples(): Shape {
  return fruit("berryRed", 11, 1.35, 11).scale(1, 1, 0.88).move(0, 0, 23);
}

export function rowan(): Shape {
  return join(
    trunk("slate", 1.5, 22),
    bough("slate", 0.9, 0.5, [0, 0, 10], [-3, 3, 15], [-4, 5, 21]),
    crown("oakLeaf", 10, [0, 0, 28], 1.05),
    crown("birchLeaf", 6, [-4, 6, 22]),
    crown("birchLeaf", 5.5, [5, -4, 21]),
  );
}

export function rowanberries(): Shape {
  return fruit("flame", 16, 1.3, 9.7).move(0, 0, 28);
}

export function bush(paint: Paint): Shape {
  return join(
    crown(paint, 5.6, [0, 0, 3.6], 0.9),
    spread(3, 5, () => ball(paint, 3).rough(0.4).shade(-0.4, 0.2).move(1.2, 0, 1.4)),
  );
}

export function berries(paint: Paint): Shape {
  return fruit(paint, 18, 0.95, 5.4).scale(1, 1, 0.92).move(0, 0, 3.7);
}

export function stump(): Shape {
  return lathe("bark", 7, [4.2, -1], [2.9, 1.6], [2.7, 4.2])
    .paint("cutWood", ([, , z]) => z > 4)
    .rough(0.25)
    .mottle(0.12);
}

export function log(): Shape {
  return join(
    timber("bark", 22, 2.4, 7).mottle(0.15),
    rod("bark", [3, 0, 1], [5, 1.5, 5], 0.8, 0.5),
    ball("moss", 2.2).scale(1.8, 0.9, 0.5).move(-4, 0, 1.8),
  ).move(0, 0, 1.8);
}
