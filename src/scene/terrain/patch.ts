import { clamp, lerp, type Point } from "../../base/geometry.ts";
import { Random } from "../../base/random.ts";
import type { WorldMap } from "../../game/world/map.ts";
import { cellOfTile, GRID_TILES, gridOfTile, TILE_SIZE } from "../../protocol/units.ts";

/** Tiles along the side of a cut, the unit in which ground is built and drawn. Four fit a grid. */
export const CUT_TILES = 25;
export const CUT_SIZE = CUT_TILES * TILE_SIZE;

/** Tiles round a cut that bear on its look. Smoothing the bed under water reaches furthest. */
const MARGIN = 6;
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

export function columnOf(at: number): number {
  return (at % PATCH_SIDE) - MARGIN;
}

export function rowOf(at: number): number {
  return ((at / PATCH_SIDE) | 0) - MARGIN;
}

/** The value of a field of corners at a point, in tiles from the cut's first corner. */
export function sample(field: Float32Array, x: number, y: number): number {
  const at = patchIndex(Math.floor(x), Math.floor(y));
  const along = (first: number): number => lerp(field[first]!, field[first + 1]!, x % 1);
  return lerp(along(at), along(at + PATCH_SIDE), y % 1);
}

/** Chance that belongs to one corner and one `purpose`, from 0 to 3. Every cut and every session gets the same. */
export function chanceAt({ origin }: Patch, at: number, purpose: number): Random {
  return new Random(4 * cellOfTile({ x: origin.x + columnOf(at), y: origin.y + rowOf(at) }) + purpose);
}

/** `undefined` until the cut's own grid has come. In place of a missing neighbour, its own edge is repeated. */
export function copyPatch(map: Pick<WorldMap, "grid">, cut: Point): Patch | undefined {
  const origin = { x: cut.x * CUT_TILES, y: cut.y * CUT_TILES };
  const own = map.grid(gridOfTile(origin));
  if (!own) return undefined;
  const tiles = new Uint16Array(PATCH_SIDE ** 2);
  const heights = new Float32Array(PATCH_SIDE ** 2);
  const inside = (tile: number, grid: number): number => clamp(tile - grid * GRID_TILES, 0, GRID_TILES - 1);
  for (let at = 0, y = origin.y - MARGIN; at < tiles.length; y++) {
    let grid = own;
    for (let x = origin.x - MARGIN, first = at; at < first + PATCH_SIDE; x++, at++) {
      if (at === first || x % GRID_TILES === 0) grid = map.grid(gridOfTile({ x, y })) ?? own;
      const cell = inside(x, grid.coord.x) + GRID_TILES * inside(y, grid.coord.y);
      tiles[at] = grid.tiles[cell]!;
      heights[at] = grid.heights[cell]!;
    }
  }
  return { origin, seed: Number(BigInt.asIntN(32, own.id)) ^ cellOfTile(origin), tiles, heights };
}
