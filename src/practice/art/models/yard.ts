import { QUARTER_TURN } from "../../../base/geometry.ts";
import { bothEnds, box, gem, join, lathe, repeat, rod, type Shape, slab, spread, timber } from "../kit/index.ts";

export function fence(): Shape {
  return join(
    repeat(3, (post) =>
      rod("wood", [(post - 1) * 10.4, 0, -2], [(post - 1) * 10.4, 0, 8.4 - (post % 2)], 0.95, 0.8).rough(0.15),
    ).shade(-0.3, 0.2),
    rod("paleWood", [-11, 0.6, 6.4], [11, 0.6, 5.9], 0.65),
    rod("paleWood", [-11, -0.6, 2.9], [11, -0.6, 3.4], 0.65).shade(-0.15),
  );
}

export function well(): Shape {
  const shaft = lathe("stone", 9, [6, -1], [5.9, 2.6], [5.6, 5.2], [4, 5.2], [4, 3.4]);
  return join(
    shaft
      .paint("water", (_, index) => index === shaft.faces.length - 1)
      .rough(0.2)
      .mottle(0.22),
    bothEnds(
      join(box("wood", 1.2, 1.2, 12).move(0, 4.9, 5), box("paleWood", 5.8, 13, 0.7).pitch(0.62).move(2.1, 0, 16.4)),
    ),
    timber("paleWood", 12, 0.8, 5).yaw(QUARTER_TURN).move(0, 0, 12),
    rod("linen", [0, 0, 8.5], [0, 0, 12], 0.22),
    lathe("wood", 6, [1.1, 6.4], [1.5, 8.8]).mottle(0.15),
  );
}

export function bench(): Shape {
  return join(
    box("paleWood", 14, 3.8, 1.1).move(0, 0, 3).mottle(0.1),
    bothEnds(timber("bark", 4, 1.8).yaw(QUARTER_TURN).move(4.6, 0, 1.4)),
  );
}

export function woodpile(): Shape {
  const rows = repeat(3, (row) =>
    repeat(5 - row, (index) =>
      timber("bark", 7 + ((index + row) % 2), 1.6)
        .shade(((index * 2 + row) % 3) * 0.15 - 0.15)
        .yaw(QUARTER_TURN)
        .move((index - 2 + row / 2) * 3.1, 0, 1.3 + row * 2.6),
    ),
  );
  return join(rows, bothEnds(rod("wood", [8.2, 0, -1], [8.2, 0, 7], 0.6)));
}

export function barrel(): Shape {
  return lathe(
    "wood",
    8,
    [2.4, -0.4],
    [2.85, 1.5],
    [3, 2.2],
    [3.15, 3.9],
    [3, 5.6],
    [2.85, 6.3],
    [2.45, 8],
    [2.05, 8],
    [2.05, 7.5],
  )
    .paint("iron", (_, index) => [1, 4].includes(Math.floor(index / 8)))
    .paint("paleWood", ([, , z]) => z > 7.4)
    .mottle(0.13);
}

export function dryingRack(): Shape {
  const fish = join(
    slab("steel", 0.7, [0, -6.4], [1, -4.6], [0.25, -1.4], [-0.25, -1.4], [-1, -4.6]),
    slab("slate", 0.4, [0, -1.9], [0.9, -0.4], [-0.9, -0.4]),
  ).shade(0, -0.3);
  return join(
    bothEnds(rod("wood", [10, 3.8, -1], [10, -0.9, 16.5], 0.65).paired()),
    timber("paleWood", 25, 0.65, 5).move(0, 0, 14.2),
    repeat(6, (index) =>
      fish
        .scale(1 + (index % 3) * 0.12)
        .yaw(QUARTER_TURN + 0.4 * Math.sin(index * 2))
        .move((index - 2.5) * 2.9, 0, 14),
    ),
  );
}

export function haystack(): Shape {
  const thatch = repeat(3, (tier) =>
    gem("straw", 9, [7 - tier * 1.5, 0], [(5.4 - tier * 1.4) * (tier < 2 ? 1 : 0.2), 5.4])
      .rough(0.4, tier)
      .shade(0.15, -0.4 + tier * 0.25)
      .move(0, 0, tier * 4.4 - 0.6),
  );
  return join(thatch.mottle(0.12), rod("wood", [0, 0, 12], [0.3, 0, 17.5], 0.5));
}

/** A sack tied at the neck. */
export function bundle(): Shape {
  return lathe("linen", 6, [1.6, -0.2], [2.3, 1.2], [1.8, 2.8], [0.7, 3.6], [0.7, 4.1], [1.4, 5])
    .paint("red", ([, , z]) => z > 3.6 && z < 4.1)
    .rough(0.15)
    .shade(-0.3, 0.15);
}

export function cart(): Shape {
  const wheel = join(
    lathe("paleWood", 10, [4.4, -0.5], [4.4, 0.5], [3.6, 0.5], [0, 0.7])
      .paint("darkWood", ([x, y]) => Math.hypot(x, y) > 3.6)
      .mottle(0.12),
    lathe("darkWood", 5, [1, 0], [0.8, 1.6]),
  );
  const side = join(
    repeat(2, (board) =>
      box("wood", 15, 0.7, 1.7)
        .shade(board * 0.25)
        .move(0, 4.4, 5.6 + board * 2),
    ),
    rod("paleWood", [-7, 3.4, 4.6], [16, 2.6, 4.6], 0.6),
    wheel.roll(-QUARTER_TURN).move(0, 5.6, 4.2),
  );
  const load = spread(3, 3.4, (index) => bundle().scale(1.25 - 0.1 * index))
    .scale(1.3, 0.85, 1)
    .move(0, 0, 5.6);
  return join(
    side.paired(),
    box("wood", 15, 9, 0.8).move(0, 0, 4.8),
    bothEnds(box("wood", 0.7, 9, 3.4).move(7.2, 0, 5.6)),
    load,
  )
    .move(0, 0, -4.2)
    .pitch(0.25)
    .move(-3, 0, 4.2);
}
