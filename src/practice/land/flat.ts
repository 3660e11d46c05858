import { contains } from "../../base/geometry.ts";
import { centreOfTile, GRID_SIZE } from "../../protocol/units.ts";
import type { Land } from "./land.ts";

/** Level grass, 200 tiles square with a grid of scenery all round, and on it only what `contents` names. */
export function flatLand(contents: Partial<Pick<Land, "things" | "haunts" | "spawn">> = {}): Land {
  const playable = { x: -GRID_SIZE, y: -GRID_SIZE, w: 2 * GRID_SIZE, h: 2 * GRID_SIZE };
  return {
    grids: { x: -2, y: -2, w: 4, h: 4 },
    tileAt: () => "gfx/tiles/grass",
    heightAt: () => 0,
    walkable: (point) => contains(playable, point),
    spawn: centreOfTile({ x: 0, y: 0 }),
    things: [],
    haunts: [],
    ...contents,
  };
}
