import type { Point } from "../../base/geometry.ts";
import { TILE_SIZE } from "../../protocol/units.ts";
import type { ThingKind } from "../art/catalogue/index.ts";
import type { Haunt, Placement } from "./land.ts";

// What is the same for every seed. Lengths are in tiles, and the spawn is in tile (0, 0). The default camera looks
// from the south-east, and shows about the tiles where |x + y| < 19 and |x - y| < 18. Tall things therefore stand to
// the north and the west, and the water lies to the east.

export interface Disc extends Point {
  readonly radius: number;
}

/** How far outside the disc. */
export function beyond(disc: Disc, x: number, y: number): number {
  return Math.sqrt((x - disc.x) ** 2 + (y - disc.y) ** 2) - disc.radius;
}

/** Level ground for the buildings. */
export const YARD: Disc = { x: 0, y: -1, radius: 13 };
export const STONE_HILL: Disc = { x: -11.5, y: 1.5, radius: 8.5 };
export const RING_RADIUS = 3.2;
/** The head of the inlet, which opens towards the east. */
export const INLET: Disc = { x: 12.6, y: 1.6, radius: 5.8 };

export const CLAIM = { x: -7, y: -10, w: 14, h: 12 };
export const VILLAGE: Disc = { ...YARD, radius: 24 };

export const FIELD = { x: 0, y: 7, w: 4, h: 6 };
export const PAVING = { x: -4, y: -5, w: 3, h: 2 };

/** Paths within the homestead. */
export const LANES: readonly (readonly (readonly [number, number])[])[] = [
  [
    [-2.5, -3],
    [-1.5, -1],
    [0.5, 0.5],
    [3, 1.5],
    [6, 2.2],
  ],
  [
    [-2, -2],
    [-5, -0.5],
    [-7.5, 0.5],
  ],
  [
    [0.5, 0],
    [3.5, -3.5],
    [3.5, -5.5],
  ],
  [
    [3, 1.5],
    [2.5, 4],
    [-1.5, 6.5],
    [-2, 14],
  ],
  [
    [3.5, -4.5],
    [8, -6],
    [10, -13],
  ],
  [
    [-1.5, 6.5],
    [-12, 7.2],
    [-20, 5],
    [-24.5, 1.5],
    [-24.5, -0.5],
  ],
];

/** Where the two lanes that leave the homestead end, and the heading in which each goes on. */
export const TRAILHEADS = [
  { x: -2, y: 14, heading: 2 },
  { x: 10, y: -13, heading: -1.9 },
];

const SOUTH = Math.PI / 2;

export function at(kind: ThingKind, x: number, y: number, angle = 0, shape = 0): Placement {
  return { kind, position: { x: x * TILE_SIZE, y: y * TILE_SIZE }, angle, shape };
}

function row<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

const STONES = 7;

const stoneRing = row(STONES, (index) => {
  // The gap between the first stone and the last faces the path.
  const angle = ((index + 0.5) / STONES) * 2 * Math.PI - 0.25;
  const [x, y] = [STONE_HILL.x + RING_RADIUS * Math.cos(angle), STONE_HILL.y + RING_RADIUS * Math.sin(angle)];
  return at("standingStone", x, y, angle, [2, 1, 0, 1, 0, 1, 2][index]);
});

const crops = row(FIELD.w * FIELD.h, (index) => {
  const [x, y] = [index % FIELD.w, Math.floor(index / FIELD.w)];
  return at(y < 2 ? "cabbage" : "barley", FIELD.x + x + 0.5, FIELD.y + y + 0.5, index * SOUTH);
});

/** Open towards the east. */
const sheepfold = [
  ...row(3, (index) => at("fence", -9 + 2 * index, 8)),
  ...row(3, (index) => at("fence", -9 + 2 * index, 14)),
  ...row(3, (index) => at("fence", -10.1, 9 + 2 * index, SOUTH)),
  at("fence", -3.9, 13, SOUTH),
];

export const HOMESTEAD: readonly Placement[] = [
  at("longhouse", -2.5, -7),
  at("storehouse", 3.6, -8.2, SOUTH),
  at("well", -5.4, -3),
  at("firePit", 4.4, -0.9),
  at("bench", 5.9, -1.3, SOUTH - 0.25),
  at("bench", 4.7, -2.4, 0.2),
  at("woodpile", 0.1, -4.5),
  at("barrel", 1.65, -5.5),
  at("barrel", 5.5, -7.2),
  at("barrel", 5.8, 1.1),
  at("cart", 6.9, -8.4, 1.2),
  at("dryingRack", 7.6, -3.8, -0.5),
  at("haystack", 5.1, 12.2),
  at("haystack", 5.4, 10.4, 1),
  at("jetty", 6.2, 2.2),
  at("boat", 10.1, -0.2, 0.15),
  at("lingonberryBush", -2, 1.9),
  at("blueberryBush", -0.9, 3.7, 1),
  at("lingonberryBush", -3.5, 3.9, 2),
  at("harebell", -4.4, 1.8),
  at("harebell", -5.4, 5.2),
  at("chanterelle", -8.8, -3.9),
  at("boulder", -11.5, 1.5, 0.5, 2),
  at("boulder", 5.8, 5.4, 2),
  at("stump", 1.3, -3.2),
  at("appleTree", 10.6, -6.8),
  at("appleTree", 13.4, -8, 2),
  at("appleTree", 6.6, -11.6, 4),
  at("birch", -8.2, -6, 1, 0),
  at("birch", 1.2, -11.6, 2, 2),
  at("oak", -11.4, -7.6, 0, 1),
  at("spruce", -7.8, -9.6, 0, 1),
  at("spruce", -5, -11.2, 1, 0),
  at("spruce", -1.8, -12, 2, 1),
  at("spruce", 3.6, -12.4, 3, 2),
  ...stoneRing,
  ...crops,
  ...sheepfold,
];

function haunt(who: Haunt["who"], count: number, x: number, y: number, radius: number): Haunt {
  return { who, count, center: { x: x * TILE_SIZE, y: y * TILE_SIZE }, radius: radius * TILE_SIZE };
}

export const HOME_HAUNTS: readonly Haunt[] = [
  haunt("villager", 1, -3.6, -1, 1.8),
  haunt("villager", 1, 3.8, 1.6, 1.6),
  haunt("hen", 3, 3.9, -4.8, 1.6),
  haunt("sheep", 4, -7, 11, 2.5),
];
