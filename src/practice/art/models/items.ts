import type { ItemKind } from "../catalogue/index.ts";
import { ball, bough, box, join, type Paint, repeat, rod, type Shape, sheet } from "../kit/index.ts";
import { GOODS_MODELS } from "./goods.ts";
import { barleyStalk, bellFlower, cabbage, mushroom } from "./plants.ts";
import { rock } from "./stones.ts";

/** Grows from the origin, upwards and tipped to the right by `angle`, with its face ahead. */
export function leaf(length: number, angle: number): Shape {
  const half = sheet(
    "oakLeaf",
    [0, 0, 0],
    [0.3, length * 0.28, length * 0.35],
    [0.3, length * 0.22, length * 0.7],
    [0, 0, length],
  );
  return join(half, half.mirror().shade(0.3)).roll(-angle);
}

function sprig(paint: Paint): Shape {
  const berry = ball(paint, 1.5, 8, 4).shade(-0.3, 0.45);
  return join(
    berry.move(0.6, 0, -1.1),
    berry.move(0, -1.5, 1),
    berry.move(0, 1.5, 0.8),
    join(leaf(3.6, 0.7), leaf(3, -0.5)).move(-1, 0, 1.5),
  );
}

/** Each is seen from ahead and a little above, and fitted to its icon. */
export const ITEM_MODELS: Readonly<Record<ItemKind, () => Shape>> = {
  ...GOODS_MODELS,
  cabbage: () => cabbage().pitch(0.3),
  rowanberries: () => sprig("flame"),
  lingonberries: () => sprig("berryRed"),
  blueberries: () => sprig("berryBlue"),
  apple: () =>
    join(
      ball("berryRed", 3, 9, 5)
        .warp(([x, y, z]) => [x * (1 + z * 0.04), y * (1 + z * 0.04), Math.min(z, 4.9 - z)])
        .shade(-0.3, 0.35),
      rod("bark", [0, 0, 1.5], [0, -0.4, 4], 0.25),
      leaf(2.8, 1).move(0, -0.2, 3),
    ),
  branch: () =>
    join(
      bough("wood", 0.75, 0.4, [0, -5, -5], [0, -1, -0.5], [0, 1, 3], [0, 4, 5.5]),
      rod("wood", [0, -1.2, -0.8], [0, 3.6, 0.2], 0.5, 0.3),
      leaf(3.4, 1.5).move(0, 3.2, 0.1),
      leaf(3.2, -0.5).move(0, 1, 3),
    ),
  stone: () => rock(4, 7).scale(1, 1.15, 1),
  chanterelle: () => join(mushroom().roll(0.15), mushroom().scale(0.62).roll(-0.5).move(1.2, 0.7, -0.1)),
  harebell: () => join(bellFlower(5.4).yaw(1.3), bellFlower(3.8).yaw(-1.3).roll(0.15), leaf(2.4, 0.7)),
  barley: () =>
    join(
      repeat(5, (index) =>
        barleyStalk(9 + (index % 2))
          .move(0, 0, -2.8)
          .roll((index - 2) * 0.2),
      ),
      rod("red", [0, 0, -0.4], [0, 0, 0.4], 0.65),
    ).roll(-0.55),
  bread: () =>
    join(
      ball("crust", 3, 9, 5)
        .warp(([x, y, z]) => [x, y * 1.5, Math.max(z, -1) * 0.85])
        .shade(-0.3, 0.3),
      repeat(3, (cut) =>
        box("cutWood", 2.6, 0.55, 0.6)
          .yaw(0.3)
          .pitch(0.3)
          .move(0.6, (cut - 1) * 1.8, cut === 1 ? 1.9 : 1.65),
      ),
    ).yaw(0.4),
};
