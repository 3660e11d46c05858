import { createNoise2D } from "simplex-noise";
import { contains, lerp, type Point } from "../../base/geometry.ts";
import { ramp } from "../../base/ramp.ts";
import type { Random } from "../../base/random.ts";
import { GRID_TILES } from "../../protocol/units.ts";
import { isBroken } from "../../resources/tile-kinds.ts";
import { ridgeHeightOf, type TileName } from "../art/catalogue/tiles.ts";
import { CLIFF_HEIGHT, CRAG, cragGround, cragHeight, scarp } from "./crag.ts";
import { beyond, type Disc, FIELD, INLET, LANES, PAVING, RING_RADIUS, STONE_HILL, TRAILHEADS, YARD } from "./plan.ts";

// Lengths are in tiles, and heights in world units above the water.

/** The coast strays from this by up to `COAST_WOBBLE`, which keeps the island within the four middle grids. */
const ISLAND_RADIUS = 88;
const COAST_WOBBLE = 10;
const SHALLOWS = 4.5;
/** Every corner of a water tile is nearer the shore than this, so all water lies level. */
const LEVEL_SHORE = 1.8;
const YARD_HEIGHT = 3;
const HILL_HEIGHT = 58;
const STONE_HILL_HEIGHT = 10;
const TRAIL_STEPS = 110;
/** The ground is level this far round the crag. */
const CRAG_SKIRT = 7;
const CRAG_TILES = { stream: "gfx/tiles/deep", rock: "gfx/tiles/mountain", heath: "gfx/tiles/heath" } as const;

/** What a grid's message rounds heights to, so that every client finds the same cliffs. Too small to show as terraces. */
export const HEIGHT_STEP = 1 / 32;
/** Tiles along the side of the square round the origin whose tiles and heights are worked out only once. */
const ISLAND_TILES = 2 * GRID_TILES;

/** An island of hills and woods, round the homestead of `plan.ts`. */
export class Terrain {
  readonly #noise: (x: number, y: number) => number;
  readonly #lake: Disc;
  /** Holds `keyOf` each tile of a path. */
  readonly #paths = new Set<number>();
  readonly #tiles = new Array<TileName | undefined>(ISLAND_TILES ** 2);
  readonly #heights = new Float32Array(ISLAND_TILES ** 2).fill(Number.NaN);

  constructor(random: Random) {
    this.#noise = createNoise2D(() => random.next());
    this.#lake = { x: random.between(-52, -42), y: random.between(22, 40), radius: random.between(9, 12) };
    for (const lane of LANES) this.#lay(lane.map(([x, y]) => ({ x, y })));
    for (const trailhead of TRAILHEADS) this.#lay(this.#wander(trailhead));
  }

  tileAt(x: number, y: number): TileName {
    if (!onIsland(x, y)) return this.#tileAt(x, y);
    this.#tiles[keyOf(x, y)] ??= this.#tileAt(x, y);
    return this.#tiles[keyOf(x, y)]!;
  }

  heightAt(x: number, y: number): number {
    if (!onIsland(x, y)) return 0;
    const key = keyOf(x, y);
    if (Number.isNaN(this.#heights[key]))
      this.#heights[key] = Math.round(this.#heightAt(x, y) / HEIGHT_STEP) * HEIGHT_STEP;
    return this.#heights[key]!;
  }

  /** Whether a cliff runs through a tile. */
  isBroken(x: number, y: number): boolean {
    return isBroken(this.#ridgeHeightAt, this.#cornerAt, x, y);
  }

  readonly #ridgeHeightAt = (x: number, y: number): number => ridgeHeightOf(this.tileAt(x, y));
  readonly #cornerAt = (x: number, y: number): number => this.heightAt(x, y);

  #tileAt(tileX: number, tileY: number): TileName {
    const [x, y] = [tileX + 0.5, tileY + 0.5];
    const inland = this.inland(x, y);
    if (inland < 0) return inland < -SHALLOWS ? "gfx/tiles/deep" : "gfx/tiles/water";
    if (contains(PAVING, { x, y })) return "gfx/tiles/paving/stone";
    if (contains(FIELD, { x, y })) return "gfx/tiles/field";
    if (inland < 1.9 + 2 * this.#wildness(x, y) * (1 + this.#wave(1, 14, x, y))) return "gfx/tiles/beach";
    if (this.#paths.has(keyOf(tileX, tileY))) return "gfx/tiles/dirt";
    if (beyond(STONE_HILL, x, y) < RING_RADIUS + 1.2 - STONE_HILL.radius) return "gfx/tiles/heath";
    const onCrag = beyond(CRAG, x, y) < CRAG_SKIRT ? cragGround(x, y) : undefined;
    if (onCrag) return CRAG_TILES[onCrag];
    const height = this.heightAt(tileX, tileY) + 4 * this.#wave(2, 6, x, y);
    if (height > 0.82 * HILL_HEIGHT + CLIFF_HEIGHT / 2) return "gfx/tiles/mountain";
    if (this.#woods(x, y) > 0.1) return "gfx/tiles/wald";
    return height > 0.55 * HILL_HEIGHT ? "gfx/tiles/heath" : "gfx/tiles/grass";
  }

  #heightAt(x: number, y: number): number {
    const inland = this.inland(x, y);
    if (inland <= LEVEL_SHORE) return 0;
    const rolling =
      0.5 + 0.4 * this.#wave(3, 62, x, y) + 0.13 * this.#wave(4, 23, x, y) + 0.02 * this.#wave(5, 7, x, y);
    const fromCrag = beyond(CRAG, x, y);
    const hilliness = ramp(inland, 3, 26) * this.#wildness(x, y) * ramp(fromCrag, CRAG_SKIRT, 4 * CRAG_SKIRT);
    // Here and there a hill has a cap of rock, sheer on one side.
    const cap = scarp(22 * (hilliness * this.#wave(11, 37, x, y) - 0.3), ramp(this.#wave(12, 29, x, y), -0.45, -0.2));
    const crag = fromCrag < CRAG_SKIRT ? cragHeight(x, y) * ramp(inland, 3, 9) : 0;
    const knoll = STONE_HILL_HEIGHT * ramp(-beyond(STONE_HILL, x, y), 1.5, STONE_HILL.radius - RING_RADIUS + 0.6);
    const hills = Math.max(0, HILL_HEIGHT * rolling * hilliness) + CLIFF_HEIGHT * cap;
    return YARD_HEIGHT * ramp(inland, LEVEL_SHORE, 4.5) + hills + crag + knoll;
  }

  /** About how far from the nearest shore: negative in water. */
  inland(x: number, y: number): number {
    // A square with round corners.
    const coast = ISLAND_RADIUS - Math.sqrt(Math.sqrt(x ** 4 + y ** 4));
    if (coast < -COAST_WOBBLE - SHALLOWS) return coast;
    const bays = this.#wave(7, 19, x, y);
    const wobble = 0.75 * this.#wave(6, 52, x, y) + 0.25 * bays;
    const seaward = Math.max(0, x - INLET.x);
    const winding = INLET.y + 0.3 * seaward + 5 * ramp(seaward, 4, 30) * wobble;
    const inlet = beyond({ x: INLET.x + seaward, y: winding, radius: INLET.radius + 0.22 * seaward }, x, y);
    return Math.min(coast + COAST_WOBBLE * wobble, inlet, beyond(this.#lake, x, y) + 5 * wobble + 2 * bays);
  }

  /** Smooth noise in -1..1 with features of about `size`. Each `channel` is unrelated to the others. */
  #wave(channel: number, size: number, x: number, y: number): number {
    return this.#noise(x / size + 37 * channel, y / size);
  }

  /** 0 in the yard, and 1 well away from it. */
  #wildness(x: number, y: number): number {
    return ramp(beyond(YARD, x, y), 0, 26);
  }

  /** Forest grows where this is high: in patches, and always behind the house. */
  #woods(x: number, y: number): number {
    const patches = 0.75 * this.#wave(8, 48, x, y) + 0.18 * this.#wave(9, 9, x, y);
    const backdrop = ramp(beyond({ x: -6, y: -24, radius: 12 }, x, y), 10, 0);
    const meadow = ramp(beyond({ x: -6, y: 6, radius: 14 }, x, y), 8, 0);
    return lerp(patches, 0.7, backdrop) - 1.5 * meadow;
  }

  /** A winding trail, as far as the first shore or cliff. */
  #wander({ x, y, heading }: (typeof TRAILHEADS)[number]): Point[] {
    const points = [{ x, y }];
    for (let step = 0; step < TRAIL_STEPS && this.inland(x, y) > 2; step++) {
      const angle = heading + 0.9 * this.#wave(10, 30, step, heading * 100);
      x += Math.cos(angle);
      y += Math.sin(angle);
      const corners = [0, 1, 2, 3].map((corner) =>
        this.heightAt(Math.floor(x) + (corner & 1), Math.floor(y) + (corner >> 1)),
      );
      if (Math.max(...corners) - Math.min(...corners) > CLIFF_HEIGHT / 2) break;
      points.push({ x, y });
    }
    return points;
  }

  #lay(points: readonly Point[]): void {
    points.slice(1).forEach((to, index) => {
      const from = points[index]!;
      const steps = Math.ceil(3 * Math.hypot(to.x - from.x, to.y - from.y));
      for (let step = 0; step <= steps; step++) {
        this.#paths.add(
          keyOf(Math.floor(lerp(from.x, to.x, step / steps)), Math.floor(lerp(from.y, to.y, step / steps))),
        );
      }
    });
  }
}

function onIsland(x: number, y: number): boolean {
  return x >= -GRID_TILES && x < GRID_TILES && y >= -GRID_TILES && y < GRID_TILES;
}

/** One number for each tile of the island. */
function keyOf(x: number, y: number): number {
  return x + GRID_TILES + ISLAND_TILES * (y + GRID_TILES);
}
