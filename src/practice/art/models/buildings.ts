import { QUARTER_TURN } from "../../../base/geometry.ts";
import {
  ball,
  bothEnds,
  bough,
  box,
  join,
  lathe,
  loft,
  type Paint,
  repeat,
  rod,
  type Shape,
  slab,
  type Vector,
} from "../kit/index.ts";
import { flowers, tuft } from "./plants.ts";

/** A cut across a house at some x: half its width, and the heights of its eaves and its ridge. */
interface Section {
  readonly x: number;
  readonly half: number;
  readonly eaves: number;
  readonly ridge: number;
}

const OVERHANG = 3;
const TURF = 2.2;

/** Upright boards: one face for each pair of sections. */
function walls(sections: readonly Section[], floor: number): Shape {
  return loft(
    "wood",
    sections.map(({ x, half, eaves, ridge }): Vector[] => [
      [x, -half, floor],
      [x, half, floor],
      [x, half, eaves],
      [x, 0, ridge],
      [x, -half, eaves],
    ]),
  )
    .without(([x, , z]) => z > sections[0]!.eaves && Math.abs(x) < sections.at(-1)!.x - 0.01)
    .mottle(0.16)
    .shade(0.15, -0.25);
}

/** The lower edge of the roof's left slope. */
function roofEdge({ x, half, eaves, ridge }: Section): Vector {
  return [x, half + OVERHANG, eaves - ((ridge - eaves) / half) * OVERHANG];
}

function turfRoof(sections: readonly Section[]): Shape {
  const rings = sections.map((section): Vector[] => {
    const [x, y, z] = roofEdge(section);
    const middle = (z + section.ridge) / 2;
    return [
      [x, 0, section.ridge],
      [x, y, z],
      [x, y + 0.4, z + TURF],
      [x, y * 0.53, middle + TURF + 1],
      [x, 0, section.ridge + TURF],
    ];
  });
  const edge = sections.map((section): Vector => {
    const [x, y, z] = roofEdge(section);
    return [x, y + 0.5, z + 0.4];
  });
  const slope = loft("turf", rings, true).warp(([x, y, z]) => [x, y, z + (y > 1 ? 0.45 * Math.sin(x * 1.7 + y) : 0)]);
  const ridge = sections.map(({ x, ridge: z }): Vector => [x, 0, z + TURF]);
  const sods = slope.shade(-0.25, 0.25).paint("moss", ([x, y]) => Math.sin(x * 0.21 + y * 0.3) > 0.6);
  return join(
    join(sods, bough("darkWood", 1.3, 1.3, ...edge))
      .paired()
      .mottle(0.13),
    bough("wood", 1.1, 1.1, ...ridge),
  );
}

/** Barge boards that cross above the ridge and end in carved heads. */
function crossedBeams(section: Section, horn: number): Shape {
  const [x, y, z] = roofEdge(section);
  const top = section.ridge + 1.4;
  const rise = (top - z - 1.2) / y;
  const tip: Vector = [x, -horn, top + horn * rise];
  const head: Vector = [x, -horn * 1.05, tip[2] + horn * 0.5];
  return join(
    rod("red", [x, y + 1, z + 1.2 - rise], tip, 1.35, 1),
    bough("red", 1, 0.5, tip, head, [x, -horn * 1.6, head[2] + horn * 0.05]),
  ).paired();
}

/** Faces ahead. */
function door(height: number): Shape {
  const width = height * 0.5;
  return join(
    repeat(4, (board) =>
      box("darkWood", 0.8, width / 4, height)
        .shade(board % 2 ? 0.1 : -0.15)
        .move(0, (board - 1.5) * (width / 4), 0),
    ),
    box("paleWood", 1.6, 1.2, height)
      .move(0, width / 2 + 0.5, 0)
      .paired(),
    box("paleWood", 1.8, width + 4, 1.3).move(0, 0, height),
    ball("gold", 0.6, 4, 1).move(0.7, width * 0.3, height * 0.45),
  );
}

/** Faces ahead, centred on the origin. */
function shield(paint: Paint): Shape {
  const board = lathe(paint, 8, [2.9, 0], [0, 0.6]).paint("white", (_, index) => index < 8 && index % 4 < 2);
  return join(board, ball("iron", 0.9, 5, 1).move(0, 0, 0.5)).pitch(QUARTER_TURN);
}

/** Bow-sided and hog-backed, with a porch on its right side. */
export function longhouse(): Shape {
  const at = (x: number): Section => ({
    x,
    half: 16.5 - 3.5 * (x / 35) ** 2,
    eaves: 16,
    ridge: 33 - 3.5 * (x / 35) ** 2,
  });
  const cuts = (count: number, reach: number) =>
    Array.from({ length: count + 1 }, (_, cut) => at(reach * ((2 * cut) / count - 1)));
  const porchAt = (x: number): Section => ({ x, half: 7, eaves: 17.5, ridge: 25 });
  const porch = join(
    walls([porchAt(-7), porchAt(7)], -2),
    turfRoof([porchAt(-9), porchAt(0), porchAt(9.5)]),
    crossedBeams(porchAt(9.6), 2.6),
    door(15.5).move(7, 0, 0.8),
    box("stone", 4, 11, 2).rough(0.3).move(8.5, 0, -1),
  );
  const gable = join(
    crossedBeams(at(38.2), 5.5),
    box("darkWood", 1.4, 27, 1.6).move(35, 0, 15),
    repeat(5, (post) => box("darkWood", 1.2, post % 2 ? 0.7 : 1.6, 15).move(35, (post - 2) * 6.3, 0)),
    slab("soot", 0.6, [0, 19], [2.4, 21.6], [0, 24.2], [-2.4, 21.6]).move(35, 0, 0),
  );
  const posts = repeat(6, (post) => {
    const { x, half } = at((post - 2.5) * 13.8);
    return box("darkWood", 1.8, 1.6, 15).move(x, half, 0);
  });
  const shields = repeat(4, (index) => {
    const { x, half } = at([-27.5, -14, 14, 27.5][index]!);
    return shield((["blue", "yellow", "red", "teal"] as const)[index]!)
      .yaw(-QUARTER_TURN + x * 0.006)
      .move(x, -half - 0.6, 8);
  });
  const footing = loft(
    "stone",
    cuts(10, 36).map(({ x, half }): Vector[] => [
      [x, -half - 1.4, -3],
      [x, half + 1.4, -3],
      [x, half + 0.7, 2.6],
      [x, -half - 0.7, 2.6],
    ]),
  );
  const growth = repeat(9, (index) => {
    const section = at(((index * 23) % 64) - 31);
    const share = 0.2 + ((index * 7) % 5) * 0.14;
    const plant = index % 3 ? tuft() : flowers(index % 2 ? "gold" : "white").scale(0.7, 0.7, 1);
    return plant.move(
      section.x,
      section.half * share * (index % 4 === 3 ? 1 : -1),
      section.ridge + TURF - (section.ridge - section.eaves) * share + 0.6,
    );
  });
  const smokeHole = join(box("darkWood", 6, 4, 4), slab("paleWood", 8, [-3.8, 3.6], [3.8, 3.6], [0, 6.4])).move(
    -12,
    0,
    33,
  );
  return join(
    footing.rough(0.35).mottle(0.2),
    walls(cuts(24, 35), 0),
    turfRoof(cuts(8, 38)),
    bothEnds(gable),
    posts.paired(),
    shields,
    porch.yaw(-QUARTER_TURN).move(0, -11.5, 0),
    growth,
    smokeHole,
  );
}

/** Raised on stones, out of reach of mice. The door is ahead. */
export function storehouse(): Shape {
  const at = (x: number): Section => ({ x, half: 9, eaves: 19, ridge: 28 });
  const foot = lathe("stone", 5, [2.2, -2], [1.2, 3], [2.2, 3.2], [2, 4]).move(8, 7, 0);
  const courses = repeat(5, (course) => {
    const z = 5.4 + course * 2.9;
    return join(
      rod("wood", [-11.8, 8.6, z], [11.8, 8.6, z], 1.6, 1.6, 5).paired(),
      bothEnds(rod("wood", [9.2, -10.8, z + 1.2], [9.2, 10.8, z + 1.2], 1.5, 1.5, 5)),
    ).shade(course % 2 ? -0.15 : 0.1);
  });
  return join(
    bothEnds(join(foot.paired(), crossedBeams(at(12.6), 3.4))),
    walls([at(-9.6), at(9.6)], 4),
    courses,
    turfRoof([-12.5, -4, 4, 12.5].map(at)),
    door(12).move(10.6, 0, 5),
    box("paleWood", 3, 8, 1).move(12.4, 0, 3.4),
    box("stone", 3.5, 7, 3).rough(0.3).move(14, 0, -1.2),
  );
}
