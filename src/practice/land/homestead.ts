import { contains } from "../../base/geometry.ts";
import { Random } from "../../base/random.ts";
import { centreOfTile, GRID_TILES, tileOf } from "../../protocol/units.ts";
import { isPassable, OVERLAYS } from "../art/catalogue/tiles.ts";
import type { Land } from "./land.ts";
import { MINE, MINE_GRIDS, MINE_THINGS, mineTileAt } from "./mine.ts";
import { beyond, CLAIM, HOME_HAUNTS, HOMESTEAD, VILLAGE } from "./plan.ts";
import { Terrain } from "./terrain.ts";
import { findGlades, grow } from "./wilds.ts";

/**
 * An island in the four grids round the origin, with a grid of sea on every side, and beyond that its mine. The seed
 * shapes all but the yard, the crag and the mine.
 */
export function homesteadLand(seed: number): Land {
  const random = new Random(seed);
  const terrain = new Terrain(random);
  const glades = findGlades(terrain, random);
  const tileAt: Land["tileAt"] = (x, y) => mineTileAt(x, y) ?? terrain.tileAt(x, y);
  const onIsland = (x: number, y: number): boolean => Math.hypot(x + 0.5, y + 0.5) < GRID_TILES;
  return {
    grids: { x: -2, y: -2, w: 4 + MINE_GRIDS, h: 4 },
    tileAt,
    heightAt: (x, y) => terrain.heightAt(x, y),
    walkable(point) {
      const { x, y } = tileOf(point);
      return isPassable(tileAt(x, y)) && !terrain.isBroken(x, y);
    },
    spawn: centreOfTile({ x: 0, y: 0 }),
    things: [...HOMESTEAD, ...grow(terrain, random, glades), ...MINE_THINGS],
    haunts: [...HOME_HAUNTS, ...glades],
    overlays: [
      { name: OVERLAYS.claim, covers: (x, y) => contains(CLAIM, { x, y }) },
      { name: OVERLAYS.village, covers: (x, y) => beyond(VILLAGE, x + 0.5, y + 0.5) < 0 },
      { name: OVERLAYS.province, covers: (x, y) => onIsland(x, y) && x + y < 2 * VILLAGE.radius },
      { name: OVERLAYS.realm, covers: onIsland },
    ],
    mine: MINE,
  };
}
