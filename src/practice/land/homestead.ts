import { Random } from "../../base/random.ts";
import { centreOfTile, tileOf } from "../../protocol/units.ts";
import { isWater } from "../art/catalogue/index.ts";
import type { Land } from "./land.ts";
import { HOME_HAUNTS, HOMESTEAD } from "./plan.ts";
import { Terrain } from "./terrain.ts";
import { findGlades, grow } from "./wilds.ts";

/** An island in the four grids round the origin, with a grid of sea on every side. The seed shapes all but the yard. */
export function homesteadLand(seed: number): Land {
  const random = new Random(seed);
  const terrain = new Terrain(random);
  const glades = findGlades(terrain, random);
  return {
    grids: { x: -2, y: -2, w: 4, h: 4 },
    tileAt: (x, y) => terrain.tileAt(x, y),
    heightAt: (x, y) => terrain.heightAt(x, y),
    walkable(point) {
      const { x, y } = tileOf(point);
      return !isWater(terrain.tileAt(x, y));
    },
    spawn: centreOfTile({ x: 0, y: 0 }),
    things: [...HOMESTEAD, ...grow(terrain, random, glades)],
    haunts: [...HOME_HAUNTS, ...glades],
  };
}
