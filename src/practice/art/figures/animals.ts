import { type AnimalKind, STRIKING_SECONDS } from "../catalogue/index.ts";
import {
  ball,
  bough,
  join,
  type Motion,
  type Rig,
  repeat,
  rod,
  type Shape,
  slab,
  swell,
  type Vector,
} from "../kit/index.ts";

/** The parts and measures from which an animal is put together. Shapes and joints are in model space. */
interface Anatomy {
  readonly body: Shape;
  readonly head: Shape;
  readonly neck: Vector;
  /** Each left leg, front first, with its joint. */
  readonly legs: readonly (readonly [joint: Vector, leg: Shape])[];
  /** How far the head pitches down to feed. */
  readonly graze: number;
  readonly stride: number;
  /** How high it leaps. With this, left and right legs move together. */
  readonly hop?: number;
}

export interface Animal {
  readonly rig: Rig;
  readonly shape: Shape;
  readonly idle: Motion;
  readonly walking: Motion;
  readonly striking: Motion;
  readonly fallen: Motion;
}

function assemble({ body, head, neck, legs, graze, stride, hop }: Anatomy): Animal {
  const limbs = legs.flatMap(([[x, y, z], leg], pair) => [
    { bone: `left${pair}`, joint: [x, y, z] satisfies Vector, leg, delay: pair },
    { bone: `right${pair}`, joint: [x, -y, z] satisfies Vector, leg: leg.mirror(), delay: hop ? pair : pair + 1 },
  ]);
  return {
    rig: {
      body: [[0, 0, neck[2]]],
      head: [neck, "body"],
      ...Object.fromEntries(limbs.map(({ bone, joint }) => [bone, [joint, "body"]])),
    },
    shape: join(body.bind("body"), head.bind("head"), ...limbs.map(({ bone, leg }) => leg.bind(bone))),
    idle: {
      seconds: 3 + stride / 3,
      at(phase) {
        const feeding = Math.max(0, swell(phase, 2) * 1.4 - 0.4);
        return {
          body: { pitch: 0.04 * feeding },
          head: {
            pitch: feeding * (graze + 0.08 * Math.sin(phase * 7)),
            yaw: 0.3 * (1 - feeding) * Math.sin(phase * 2),
          },
        };
      },
    },
    walking: {
      seconds: 1,
      stride,
      at: (phase) => ({
        body: hop
          ? { lift: hop * swell(phase), pitch: -0.25 * Math.sin(phase) }
          : { lift: -0.02 * neck[2] * swell(2 * phase), roll: 0.03 * Math.cos(phase) },
        head: { pitch: 0.08 * Math.sin(2 * phase) },
        ...Object.fromEntries(
          limbs.map(({ bone, delay }) => [bone, { pitch: 0.55 * Math.sin(phase + delay * Math.PI) }]),
        ),
      }),
    },
    striking: {
      seconds: STRIKING_SECONDS,
      once: true,
      at: (phase) => ({
        body: { pitch: -0.3 * swell(phase), lift: 0.15 * neck[2] * swell(phase) },
        head: { pitch: 0.7 * Math.sin(phase) },
      }),
    },
    fallen: { seconds: 1, at: () => ({ body: { roll: 1.5, lift: -0.68 * neck[2] }, head: { pitch: 0.3 } }) },
  };
}

function eyes(size: number, at: Vector, paint: "soot" | "white" = "soot"): Shape {
  return ball(paint, size, 4, 1)
    .move(...at)
    .paired();
}

function sheep(): Anatomy {
  const leg = (x: number) =>
    [[x, 1.6, 4.2], rod("charcoal", [x, 1.6, 4.4], [x, 1.6, 0], 0.75, 0.55)] as [Vector, Shape];
  return {
    body: join(
      ball("white", 3.8, 7, 4)
        .pitch(Math.PI / 2)
        .scale(1.4, 1, 0.92)
        .rough(0.3)
        .shade(-0.35, 0.1)
        .move(0, 0, 6.3),
      ball("white", 1, 4, 1).move(-5.4, 0, 6.8),
    ),
    head: join(
      rod("charcoal", [4.4, 0, 8.4], [7.9, 0, 7.1], 1.7, 0.95, 6),
      ball("white", 1.7).scale(1, 1, 0.75).move(5, 0, 9.2),
      rod("charcoal", [5.2, 1.1, 8.6], [5, 3, 8.1], 0.6, 0.3).paired(),
      eyes(0.3, [6.6, 1, 8.2], "white"),
    ),
    neck: [3, 0, 6.4],
    legs: [leg(2.8), leg(-2.8)],
    graze: 1,
    stride: 8,
  };
}

function deer(): Anatomy {
  const leg = (x: number, knee: number) =>
    [[x, 1.4, 9], bough("hide", 1.15, 0.3, [x, 1.4, 9.6], [x + knee, 1.4, 4.8], [x, 1.4, 0]).shade(-0.7, 0)] as [
      Vector,
      Shape,
    ];
  const antler = join(
    bough("cutWood", 0.38, 0.16, [7, 0.6, 16.6], [6.2, 2.2, 19], [6.2, 2.9, 22]),
    rod("cutWood", [6.6, 1.4, 17.8], [8.4, 1.8, 19.2], 0.26, 0.12, 3),
    rod("cutWood", [6.2, 2.3, 19.4], [4.7, 2.6, 21], 0.26, 0.12, 3),
  );
  return {
    body: join(
      ball("hide", 2.9, 6, 4)
        .pitch(Math.PI / 2)
        .scale(2.2, 0.9, 1)
        .paint("linen", ([x, , z]) => x < -5 || z < -2)
        .shade(-0.15, 0.1)
        .move(0, 0, 10.2),
      rod("white", [-5.8, 0, 11], [-7, 0, 12.4], 0.7, 0.2),
    ),
    head: join(
      rod("hide", [3.8, 0, 10.2], [7, 0, 15.8], 1.9, 1.1, 6),
      rod("hide", [6.2, 0, 16], [10.2, 0, 14.9], 1.4, 0.6, 6).shade(0.1),
      ball("soot", 0.55, 4, 1).move(10.3, 0, 15),
      join(antler, rod("hide", [6.6, 0.8, 16.4], [5.9, 2.7, 17.2], 0.6, 0.2)).paired(),
      eyes(0.28, [8, 1, 16]),
    ),
    neck: [3.8, 0, 10],
    legs: [leg(3.6, 0.2), leg(-4, -1)],
    graze: 1.45,
    stride: 17,
  };
}

function hen(): Anatomy {
  return {
    body: join(
      ball("white", 1.8, 6, 2).scale(1.25, 1, 1).shade(-0.3, 0.1).move(0, 0, 3),
      rod("white", [-1, 0, 3.2], [-2.9, 0, 5.2], 1.2, 0.4).shade(-0.1),
      ball("linen", 1.2, 5, 1).scale(1.3, 0.45, 0.8).move(-0.2, 1.55, 3.2).paired(),
    ),
    head: join(
      rod("white", [1, 0, 3.4], [1.8, 0, 5.8], 1.1, 0.7, 5),
      rod("gold", [2.2, 0, 5.3], [3.3, 0, 5.1], 0.4, 0),
      slab("berryRed", 0.4, [-0.7, 5.6], [0.7, 5.6], [0.7, 6.6], [-0.4, 6.7])
        .yaw(Math.PI / 2)
        .move(1.8, 0, 0),
      ball("berryRed", 0.4, 4, 1).move(2.4, 0, 4.6),
      eyes(0.18, [2, 0.62, 5.35]),
    ),
    neck: [0.9, 0, 3],
    legs: [[[0, 0.7, 1.9], bough("gold", 0.22, 0.3, [0, 0.7, 1.9], [0, 0.7, 0.15], [0.9, 0.7, 0.1])]],
    graze: 1.4,
    stride: 3.6,
  };
}

function hare(): Anatomy {
  return {
    body: join(
      ball("paleWood", 1.8, 6, 3).scale(1.4, 0.95, 1).pitch(-0.3).shade(-0.35, 0).move(0, 0, 2.4),
      ball("white", 0.8).move(-2.5, 0, 2),
    ),
    head: join(
      ball("paleWood", 1.15).scale(1.3, 1, 1).move(2.6, 0, 3.9),
      ball("paleWood", 0.55, 4, 2)
        .scale(0.7, 1, 3)
        .shade(0, -0.4)
        .move(0, 0, 1.5)
        .roll(-0.2)
        .pitch(-0.3)
        .move(2.2, 0.4, 4.5)
        .paired(),
      ball("pink", 0.28, 4, 1).move(3.9, 0, 3.8),
      eyes(0.22, [3.1, 0.8, 4.2]),
    ),
    neck: [1.4, 0, 2.8],
    legs: [
      [[1.5, 0.7, 2], rod("paleWood", [1.5, 0.7, 2.2], [1.8, 0.7, 0], 0.45, 0.35)],
      [
        [-1, 1.2, 1.8],
        join(
          ball("paleWood", 1.1, 5, 1).scale(1.1, 0.6, 1.2).move(-1, 1.2, 1.5),
          rod("linen", [-1.6, 1.3, 0.3], [0.5, 1.3, 0.3], 0.42),
        ).shade(-0.15),
      ],
    ],
    graze: 0.7,
    stride: 10,
    hop: 2,
  };
}

function boar(): Anatomy {
  const leg = (x: number): [Vector, Shape] => [
    [x, 1.8, 4],
    rod("darkWood", [x, 1.8, 4.6], [x, 1.8, 0], 1.2, 0.6).shade(-0.6, 0),
  ];
  return {
    body: join(
      ball("bark", 3.7, 7, 4)
        .pitch(Math.PI / 2)
        .warp(([x, y, z]) => [x * 1.65, y * 0.88, z * (1 + x * 0.05)])
        .rough(0.2)
        .shade(-0.45, 0.15)
        .move(0, 0, 6),
      repeat(6, (index) =>
        rod(
          "charcoal",
          [3.4 - 1.5 * index, 0, 9.4 - 0.25 * index],
          [2.4 - 1.5 * index, 0, 11.6 - 0.45 * index],
          0.9,
          0,
        ),
      ),
      rod("darkWood", [-5.8, 0, 7], [-7.2, 0, 4.8], 0.35, 0.2),
    ),
    head: join(
      rod("bark", [4, 0, 6.8], [9.6, 0, 4.6], 3, 1.2, 6).shade(-0.3, 0.1),
      rod("pink", [9.5, 0, 4.64], [10.1, 0, 4.4], 1.15, 1.15, 6).shade(-0.3),
      bough("white", 0.42, 0.05, [8.4, 1.1, 4.2], [9.2, 2.1, 5], [9, 2.3, 6.8]).paired(),
      rod("darkWood", [4.8, 1.7, 8.4], [4.6, 2.8, 10.8], 0.9, 0.1).paired(),
      eyes(0.3, [7, 1.7, 6.7], "white"),
    ),
    neck: [3.4, 0, 6.4],
    legs: [leg(3), leg(-3.4)],
    graze: 0.5,
    stride: 10,
  };
}

const ANATOMIES: Readonly<Record<AnimalKind, () => Anatomy>> = { sheep, deer, hen, hare, boar };

export function animal(kind: AnimalKind): Animal {
  return assemble(ANATOMIES[kind]());
}
