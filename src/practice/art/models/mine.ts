import { QUARTER_TURN } from "../../../base/geometry.ts";
import { box, gem, join, lathe, repeat, rod, type Shape, timber } from "../kit/index.ts";

/** Timbers round a dark hole, which reaches back into the cliff behind it. */
export function mineMouth(): Shape {
  const frame = join(
    rod("wood", [0, 7, -1], [0, 6.2, 18], 1.3, 1.2).paired(),
    timber("wood", 19, 1.4).yaw(QUARTER_TURN).move(0, 0, 18.4),
  );
  return join(
    box("soot", 11, 12.4, 18).move(-5.8, 0, 0).shade(-1),
    frame.mottle(0.15),
    frame.move(-4, 0, 0).shade(-0.3),
    box("darkWood", 10, 17, 0.8).pitch(0.15).move(-3, 0, 20),
    rod("paleWood", [0.6, 6.2, 13], [0.6, 2.5, 18], 0.6).paired(),
  );
}

export function ladder(): Shape {
  return join(
    rod("wood", [0, 2.6, -1], [0, 2.4, 32], 0.6).paired(),
    repeat(8, (rung) => rod("paleWood", [0.3, -2.9, 3 + 3.6 * rung], [0.3, 2.9, 3 + 3.6 * rung], 0.4)),
  ).pitch(-0.15);
}

export function torchPost(): Shape {
  return join(rod("darkWood", [0, 0, -1], [0, 0, 9], 0.6, 0.5), lathe("iron", 6, [0.5, 8.4], [1.4, 10.2]));
}

export function torchFlame(): Shape {
  return gem("flame", 4, [0.9, 0], [1.3, 1.1], [0, 4.2])
    .paint("gold", ([, , z]) => z < 1)
    .move(0, 0, 10);
}
