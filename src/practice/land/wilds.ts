import { distance, FULL_TURN, type Point } from "../../base/geometry.ts";
import type { Random } from "../../base/random.ts";
import { GRID_TILES, TILE_SIZE, tileOf } from "../../protocol/units.ts";
import { type AnimalKind, isWater, THINGS, type ThingKind, type TileName } from "../art/catalogue/index.ts";
import { clearance, type Haunt, type Placement } from "./land.ts";
import { MINE } from "./mine.ts";
import { HOME_HAUNTS, HOMESTEAD, STONE_HILL, YARD } from "./plan.ts";
import type { Terrain } from "./terrain.ts";

/** The chance of each thing, in thousandths, for a plot of that ground. */
const GROWTH: Partial<Record<TileName, Partial<Record<ThingKind, number>>>> = {
  "gfx/tiles/wald": {
    spruce: 400,
    pine: 120,
    birch: 110,
    oak: 20,
    blueberryBush: 40,
    chanterelle: 45,
    stump: 20,
    log: 15,
    boulder: 12,
  },
  "gfx/tiles/grass": { birch: 45, oak: 22, appleTree: 10, spruce: 14, lingonberryBush: 28, harebell: 36, boulder: 20 },
  "gfx/tiles/heath": { pine: 40, lingonberryBush: 40, harebell: 25, boulder: 55 },
  "gfx/tiles/mountain": { boulder: 220, pine: 25 },
  "gfx/tiles/beach": { boulder: 50, log: 14 },
};

const HERDS: readonly (readonly [who: AnimalKind, count: number])[] = [
  ["deer", 3],
  ["sheep", 5],
  ["hare", 2],
  ["deer", 2],
  ["hare", 2],
  ["sheep", 3],
];

/** Each plot holds one thing at most, wholly inside it, so wild things never touch. In world units. */
const PLOT = 28;
const GLADE_RADIUS = 4 * TILE_SIZE;
const MINE_CLEARING = 7 * TILE_SIZE;
/** About one try in three finds a place. A herd that finds none is left out. */
const GLADE_TRIES = 50;

const inTiles = ({ x, y }: Point): Point => ({ x: x / TILE_SIZE, y: y / TILE_SIZE });

/** Whether the square that reaches `radius` each way from the point touches no water and no cliff. */
function dryAround(terrain: Terrain, point: Point, radius: number): boolean {
  const first = tileOf({ x: point.x - radius, y: point.y - radius });
  const last = tileOf({ x: point.x + radius, y: point.y + radius });
  for (let y = first.y; y <= last.y; y++) {
    for (let x = first.x; x <= last.x; x++) if (isWater(terrain.tileAt(x, y)) || terrain.isBroken(x, y)) return false;
  }
  return true;
}

/** Clearings for the wild animals, each further from the homestead than the last. */
export function findGlades(terrain: Terrain, random: Random): Haunt[] {
  return HERDS.flatMap(([who, count], index) => {
    for (let tries = 0; tries < GLADE_TRIES; tries++) {
      const away = (YARD.radius + 10 + 7 * index) * TILE_SIZE;
      const angle = random.next() * FULL_TURN;
      const center = { x: away * Math.cos(angle), y: away * Math.sin(angle) };
      const { x, y } = tileOf(center);
      const suits = who === "deer" || terrain.tileAt(x, y) === "gfx/tiles/grass";
      if (suits && dryAround(terrain, center, GLADE_RADIUS)) return { who, count, center, radius: GLADE_RADIUS };
    }
    return [];
  });
}

export function grow(terrain: Terrain, random: Random, glades: readonly Haunt[]): Placement[] {
  const haunts = [...HOME_HAUNTS, ...glades];
  const edge = GRID_TILES * TILE_SIZE;
  const things: Placement[] = [];
  for (let top = -edge; top < edge; top += PLOT) {
    // Each row is shifted, so that no avenues run through a forest.
    for (let left = -edge - random.next() * PLOT; left < edge; left += PLOT) {
      const plot = tileOf({ x: left + PLOT / 2, y: top + PLOT / 2 });
      const kind = draw(GROWTH[terrain.tileAt(plot.x, plot.y)], random);
      if (!kind) continue;
      const { radius, reach = 0, shapes = 1 } = THINGS[kind];
      const room = radius + reach;
      const position = { x: left + random.between(room, PLOT - room), y: top + random.between(room, PLOT - room) };
      const thing = { kind, position, angle: random.next() * FULL_TURN, shape: random.below(shapes) };
      if (fits(terrain, position, room) && haunts.every((haunt) => clearance(thing, haunt.center) > haunt.radius))
        things.push(thing);
    }
  }
  return things;
}

function draw(chances: Partial<Record<ThingKind, number>> | undefined, random: Random): ThingKind | undefined {
  let left = random.next() * 1000;
  for (const [kind, chance] of Object.entries(chances ?? {})) {
    left -= chance;
    if (left < 0) return kind as ThingKind;
  }
  return undefined;
}

function fits(terrain: Terrain, position: Point, room: number): boolean {
  const tile = tileOf(position);
  if (!GROWTH[terrain.tileAt(tile.x, tile.y)] || !dryAround(terrain, position, room)) return false;
  if (MINE.passages.some(({ from }) => distance(from, position) < MINE_CLEARING)) return false;
  const fromYard = distance(inTiles(position), YARD);
  if (fromYard > 2 * YARD.radius) return true;
  if (fromYard < YARD.radius || distance(inTiles(position), STONE_HILL) < STONE_HILL.radius) return false;
  // A tree to the south or the east would hide the yard from the default camera.
  if (position.x + position.y > 0) return false;
  return HOMESTEAD.every((thing) => clearance(thing, position) > room + TILE_SIZE);
}
