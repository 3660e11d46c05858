import { around, ball, gem, join, lathe, type Motion, type Rig, rod, type Shape } from "../kit/index.ts";

export const FIRE_RIG: Rig = { inner: [[0, 0, 1]], outer: [[0, 0, 1]] };

export const FLICKER: Motion = {
  seconds: 2.4,
  at: (phase) => ({
    inner: { yaw: phase, lift: 0.6 * Math.sin(phase * 4), roll: 0.1 * Math.sin(phase * 3) },
    outer: { yaw: -phase, lift: 0.5 * Math.cos(phase * 5), pitch: 0.12 * Math.sin(phase * 2) },
  }),
};

export function hearth(): Shape {
  return join(
    lathe("soot", 8, [4.6, -0.5], [4.2, 0.35]),
    around(9, (index) =>
      ball("stone", 1.6).scale(0.9, 1.1, 0.85).rough(0.25, index).shade(-0.3, 0.2).move(4.8, 0, 0.6),
    ),
    around(5, () => rod("bark", [3.3, 0, 0.5], [0.4, 0, 2.8], 0.7, 0.5).shade(0, -0.9)),
  );
}

function flame(height: number): Shape {
  return gem("flame", 4, [0.4, 0], [height * 0.24, height * 0.28], [height * 0.12, height * 0.62], [0, height])
    .paint("gold", ([, , z]) => z < height * 0.42)
    .shade(0.3, -0.15)
    .mottle(0.15);
}

export function flames(): Shape {
  return join(
    flame(8.5).move(0, 0, 1).bind("inner"),
    around(3, (index) =>
      flame(4.5 + index * 0.7)
        .pitch(0.15)
        .move(1.4, 0, 0.8),
    ).bind("outer"),
  );
}
