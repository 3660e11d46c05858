import { contains, FULL_TURN, type Point, type Rect } from "../../../base/geometry.ts";
import type { Cancel } from "../../../base/owner.ts";
import type { Random } from "../../../base/random.ts";
import { GRID_SIZE, TILE_SIZE } from "../../../protocol/units.ts";
import { THINGS } from "../../art/catalogue/index.ts";
import { clearance, type Land, type Placement } from "../../land/land.ts";

/** A client draws the ground for 75 tiles round its player, and needs the next tile for the edge. */
const EDGE_MARGIN = 77 * TILE_SIZE;
/** How far a walker's middle keeps from anything solid, in world units. */
export const BODY_RADIUS = 2;
/** The side of the squares by which solid things are looked up. */
const PLOT_SIZE = 2 * TILE_SIZE;
/** More than any land has in a row, so that each plot has a key of its own. */
const PLOTS_IN_ROW = 2 ** 15;
const SPOT_ATTEMPTS = 20;

/** Where one can stand. */
export class Terrain {
  readonly #playable: Rect;
  readonly #solids = new Map<number, Placement[]>();

  constructor(readonly land: Land) {
    const { x, y, w, h } = land.grids;
    this.#playable = {
      x: x * GRID_SIZE + EDGE_MARGIN,
      y: y * GRID_SIZE + EDGE_MARGIN,
      w: w * GRID_SIZE - 2 * EDGE_MARGIN,
      h: h * GRID_SIZE - 2 * EDGE_MARGIN,
    };
    if (!this.isGround(land.spawn)) {
      throw new Error(`A land's spawn must be walkable, and ${EDGE_MARGIN / TILE_SIZE} tiles or more from its edge.`);
    }
  }

  /** Walkable ground within the playable part, whatever stands on it. */
  isGround(point: Point): boolean {
    return contains(this.#playable, point) && this.land.walkable(point);
  }

  /** The solid thing that a walker at `point` would touch. One that `escaping` lies inside does not count. */
  solidAt(point: Point, escaping?: Point): Placement | undefined {
    return this.#solids
      .get(plotKey(plotOf(point.x), plotOf(point.y)))
      ?.find((solid) => clearance(solid, point) < BODY_RADIUS && !(escaping && clearance(solid, escaping) < 0));
  }

  isFree(point: Point, escaping?: Point): boolean {
    return !this.solidAt(point, escaping) && this.isGround(point);
  }

  /** A random free point within `radius` of `centre`, or the centre if none turns up. */
  freeSpot(centre: Point, radius: number, random: Random): Point {
    for (let attempt = 0; attempt < SPOT_ATTEMPTS; attempt++) {
      const angle = random.between(0, FULL_TURN);
      const away = radius * Math.sqrt(random.next());
      const spot = { x: centre.x + away * Math.cos(angle), y: centre.y + away * Math.sin(angle) };
      if (this.isFree(spot)) return spot;
    }
    return centre;
  }

  /** Makes a thing block the way, unless it is passable. */
  obstruct(thing: Placement): Cancel {
    const { radius, reach = 0, passable } = THINGS[thing.kind];
    const { x, y } = thing.position;
    const extent = radius + reach + BODY_RADIUS;
    const keys: number[] = [];
    for (let row = plotOf(y - extent); !passable && row <= plotOf(y + extent); row++) {
      for (let column = plotOf(x - extent); column <= plotOf(x + extent); column++) keys.push(plotKey(column, row));
    }
    for (const key of keys) this.#solids.set(key, [...(this.#solids.get(key) ?? []), thing]);
    return () => {
      for (const key of keys)
        this.#solids.set(
          key,
          this.#solids.get(key)!.filter((solid) => solid !== thing),
        );
    };
  }
}

function plotOf(units: number): number {
  return Math.floor(units / PLOT_SIZE);
}

function plotKey(column: number, row: number): number {
  return column + row * PLOTS_IN_ROW;
}
