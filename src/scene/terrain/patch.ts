import { clamp, type Point } from "../../base/geometry.ts";
import type { WorldMap } from "../../game/world/map.ts";
import { cellOfTile, GRID_TILES, gridOfTile, TILE_SIZE } from "../../protocol/units.ts";

/** Tiles along the side of a cut, the unit in which ground is built and drawn. Four fit a grid. */
export const CUT_TILES = 25;
export const CUT_SIZE = CUT_TILES * TILE_SIZE;

/** Tiles round a cut that bear on its look. Smoothing the bed under water reaches furthest. */
export const MARGIN = 6;
export const PATCH_SIDE = CUT_TILES + 2 * MARGIN;

/** A copy of the ground of one cut and its margin: all that building it needs to know of the map. */
export interface Patch {
  /** The cut's first tile. */
  readonly origin: Point;
  /** What is left to chance follows from this, so that the same ground looks the same in every session. */
  readonly seed: number;
  readonly tiles: Uint16Array;
  readonly heights: Float32Array;
}

/** The index of a tile, or of its corner with the lowest x and y, counted from the cut's first. */
export function patchIndex(x: number, y: number): number {
  return x + MARGIN + (y + MARGIN) * PATCH_SIDE;
}

/** `undefined` until the cut's own grid has come. In place of a missing neighbour, its own edge is repeated. */
export function copyPatch(map: Pick<WorldMap, "grid">, cut: Point): Patch | undefined {
  const origin = { x: cut.x * CUT_TILES, y: cut.y * CUT_TILES };
  const own = map.grid(gridOfTile(origin));
  if (!own) return undefined;
  const tiles = new Uint16Array(PATCH_SIDE ** 2);
  const heights = new Float32Array(PATCH_SIDE ** 2);
  const inside = (tile: number, grid: number): number => clamp(tile - grid * GRID_TILES, 0, GRID_TILES - 1);
  for (let at = 0; at < tiles.length; at++) {
    const x = origin.x - MARGIN + (at % PATCH_SIDE);
    const y = origin.y - MARGIN + Math.floor(at / PATCH_SIDE);
    const grid = map.grid(gridOfTile({ x, y })) ?? own;
    const cell = inside(x, grid.coord.x) + GRID_TILES * inside(y, grid.coord.y);
    tiles[at] = grid.tiles[cell]!;
    heights[at] = grid.heights[cell]!;
  }
  return { origin, seed: Number(BigInt.asIntN(32, own.id)) ^ cellOfTile(origin), tiles, heights };
}
