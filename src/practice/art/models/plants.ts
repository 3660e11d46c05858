import { around, ball, gem, join, lathe, type Paint, repeat, rod, type Shape, sheet, spread } from "../kit/index.ts";

/** A thin three-sided spike that leans ahead. Unlike a flat blade, it has a lit side from wherever it is seen. */
function blade(paint: Paint, height: number, lean: number, width = 0.5): Shape {
  return lathe(paint, 3, [width, -0.4], [0, height])
    .without(([, , z]) => z < 0)
    .warp(([x, y, z]) => [x + lean * z, y, z])
    .shade(0, 0.7);
}

export function tuft(): Shape {
  return spread(5, 1.2, (index) => blade("grass", 3.8 - index * 0.35, 0.12 * index, 0.6));
}

export function flowers(paint: Paint): Shape {
  return spread(4, 3.4, (index) => {
    const height = 2.2 + (index % 3) * 0.6;
    const head = lathe(paint, 5, [0.85, 0], [0, 0.35]).without(([, , z]) => z === 0);
    return join(blade("grass", height, 0, 0.3), head.shade(0.2).move(0, 0, height - 0.3));
  });
}

export function heather(): Shape {
  return spread(4, 2.4, (index) =>
    lathe("heather", 4, [0.3, -0.3], [1.3, 1.1], [0, 3.2 - index * 0.3])
      .paint("moss", ([, , z]) => z < 1)
      .shade(-0.3, 0.5)
      .pitch(0.2),
  );
}

export function fern(): Shape {
  return around(5, (index) =>
    sheet("oakLeaf", [0, 0, 0], [2.4, -1.1, 2.4], [5.2, 0, 2.4], [2.4, 1.1, 2.4])
      .shade(-0.3, 0.25)
      .pitch(-0.25 * (index % 2)),
  );
}

export function reeds(): Shape {
  return spread(5, 2.2, (index) => {
    const stalk = blade("moss", 12 - index, 0.04 * index);
    return index % 2
      ? stalk
      : join(stalk, rod("leather", [0.3 * index, 0, 9 - index], [0.36 * index, 0, 11.4 - index], 0.5));
  });
}

export function mushroom(): Shape {
  return lathe("gold", 7, [0.5, -0.3], [0.45, 1.3], [1.7, 2.5], [1.5, 2.8], [0, 2.4]).rough(0.12).shade(-0.45, 0.1);
}

export function chanterelles(): Shape {
  return spread(3, 2.8, (index) =>
    mushroom()
      .scale(1.3 - 0.25 * index)
      .pitch(0.12 * index),
  );
}

export function bellFlower(height: number): Shape {
  return join(
    rod("bush", [0, 0, -0.4], [0.6, 0, height], 0.22, 0.14, 3),
    lathe("violet", 5, [1.2, -1.9], [0.75, -1.4], [0.65, -0.4], [0, 0])
      .shade(0.4, -0.1)
      .pitch(-0.7)
      .move(0.5, 0, height + 0.3),
  );
}

export function harebells(): Shape {
  return join(
    tuft(),
    spread(3, 1.6, (index) => bellFlower(6.6 - index).pitch(0.08 * index)),
  );
}

export function barleyStalk(height: number): Shape {
  return lathe("straw", 3, [0.4, -0.4], [0.25, height - 4], [0.95, height - 2.8], [0, height])
    .without(([, , z]) => z < 0)
    .shade(-0.1, 0.8);
}

/** One clump of a field, at a stage of its growth. */
export function barley(stage: number): Shape {
  if (stage < 2) return spread(3, 1.2, (index) => blade("grass", 2.4 + 3 * stage + 0.4 * index, 0.1 * index));
  const clump = spread(3, 1.5, (index) => barleyStalk(5.5 + stage + index).pitch(0.03 + index * 0.05));
  return clump.paint("birchLeaf", () => stage === 2);
}

export function cabbage(): Shape {
  return join(
    ball("sage", 1.6).shade(0, 0.5).move(0, 0, 1.6),
    gem("sage", 5, [0.8, -0.2], [2.8, 1.5], [0, 0.6]).shade(-0.6, -0.25),
  );
}

export function cabbages(): Shape {
  return repeat(4, (index) =>
    cabbage()
      .yaw(index)
      .move(index % 2 ? 2.75 : -2.75, index < 2 ? 2.75 : -2.75, 0),
  );
}
