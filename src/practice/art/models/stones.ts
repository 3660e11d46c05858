import { ball, gem, join, loft, type Shape, spread, type Vector } from "../kit/index.ts";

export function rock(radius: number, seed: number): Shape {
  return gem("stone", 6, [0.9, -0.35], [1, 0.3], [0.62, 0.85], [0, 1])
    .scale(radius, radius * 0.85, radius)
    .rough(radius * 0.15, seed)
    .shade(-0.35, 0.3)
    .mottle(0.08);
}

export function boulder(variant: number): Shape {
  if (variant === 1)
    return rock(6.5, 1)
      .scale(1, 1, 1.35)
      .paint("moss", ([x, , z]) => z - 0.3 * x > 5);
  if (variant === 2) return spread(3, 4.4, (index) => rock(4.2 - index, index));
  return join(rock(6, 4), rock(2.4, 5).move(4, 4, 0));
}

export function pebbles(): Shape {
  return spread(3, 3, (index) =>
    ball("stone", 1.3 - 0.3 * index, 5, 1)
      .scale(1, 0.8, 0.7)
      .rough(0.15)
      .shade(0.15),
  );
}

/** A tall thin flag of sandstone with a slanting top, its flat side ahead. */
export function standingStone(variant: number): Shape {
  const height = [27, 22, 17][variant]!;
  const slant = [0.9, -0.6, 0.35][variant]!;
  const level = (z: number, width: number, depth: number, tilt: number): Vector[] =>
    (
      [
        [1, -0.7],
        [1, 0.6],
        [0, 1],
        [-1, 0.7],
        [-1, -0.6],
        [0, -1],
      ] as const
    ).map(([x, y]) => [x * depth, y * width, z + y * width * tilt]);
  return loft("stone", [
    level(-4, 4.1, 2.1, 0),
    level(height * 0.14, 4.2, 2.1, -0.3),
    level(height * 0.6, 4.8, 1.9, 0.2),
    level(height, 3.9, 1.3, slant),
  ])
    .rough(0.35, variant)
    .paint("moss", ([, y, z]) => z < 2 && y > -1)
    .shade(-0.35, 0.45)
    .mottle(0.1);
}
