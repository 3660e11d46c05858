import type { Rgba } from "../../../base/color.ts";
import { clamp } from "../../../base/geometry.ts";
import { covers, type Tiling } from "../../../protocol/hmap/index.ts";
import { GRID_CELLS, GRID_TILES } from "../../../protocol/units.ts";
import { isBroken } from "../../../resources/tile-kinds.ts";

/** How one tileset shows on the map: its picture, repeated with a pixel to a tile. */
export interface TileLook {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha. */
  readonly pixels: Uint8ClampedArray;
  readonly ridgeHeight: number;
}

const LAST = GRID_TILES - 1;
// Each multiplies a tile's brightness.
const EDGE_SHADE = 0.72;
const RIDGE_SHADE = 0.22;
/** For each world unit by which the ground rises towards the south-east, which turns it to the light. */
const SLOPE_LIGHT = 0.022;
const MAX_SLOPE_LIGHT = 0.22;

/** A pixel for each cell. With `heights`, slopes are shaded and cliffs drawn. A tileset without a look is left clear. */
export function paintGround(
  target: Uint8ClampedArray,
  { tiles, tilesets }: Tiling,
  looks: readonly (TileLook | undefined)[],
  heights: Float32Array | undefined,
): void {
  const cellAt = (x: number, y: number): number => clamp(x, 0, LAST) + GRID_TILES * clamp(y, 0, LAST);
  const heightAt = (x: number, y: number): number => heights![cellAt(x, y)]!;
  const ridgeAt = (x: number, y: number): number => looks[tiles[cellAt(x, y)]!]?.ridgeHeight ?? Infinity;
  // Where two tilesets meet, the lower is darkened. The official client records them all as equal, so names break ties.
  const sorted = tilesets.toSorted((a, b) => a.priority - b.priority || (a.name < b.name ? -1 : 1));
  const rankOf = new Map(sorted.map((tileset, rank) => [tileset, rank]));
  const ranks = tilesets.map((tileset, index) => (looks[index] ? rankOf.get(tileset)! : -1));

  for (let y = 0, cell = 0; y < GRID_TILES; y++) {
    for (let x = 0; x < GRID_TILES; x++, cell++) {
      const look = looks[tiles[cell]!];
      if (!look) continue;
      const west = x > 0 ? cell - 1 : cell;
      const east = x < LAST ? cell + 1 : cell;
      const north = y > 0 ? cell - GRID_TILES : cell;
      const south = y < LAST ? cell + GRID_TILES : cell;
      const highest = Math.max(
        ranks[tiles[west]!]!,
        ranks[tiles[east]!]!,
        ranks[tiles[north]!]!,
        ranks[tiles[south]!]!,
      );
      let shade = highest > ranks[tiles[cell]!]! ? EDGE_SHADE : 1;
      if (heights) {
        const across = (heights[east]! - heights[west]!) / (east - west);
        const down = ((heights[south]! - heights[north]!) * GRID_TILES) / (south - north);
        shade *= 1 + clamp((across + down) * SLOPE_LIGHT || 0, -MAX_SLOPE_LIGHT, MAX_SLOPE_LIGHT);
        if (look.ridgeHeight < Infinity && isBroken(ridgeAt, heightAt, x, y)) shade = RIDGE_SHADE;
      }
      const source = 4 * ((x % look.width) + look.width * (y % look.height));
      for (let channel = 0; channel < 3; channel++) target[4 * cell + channel] = look.pixels[source + channel]! * shade;
      target[4 * cell + 3] = 255;
    }
  }
}

/** The opacity of a covered cell that has no uncovered neighbour, where the ground is to show through. */
const WASH = 70;

export function paintCover(target: Uint8ClampedArray, bits: Uint8Array, { r, g, b }: Rgba, washed: boolean): void {
  const mask = { bits };
  for (let cell = 0; cell < GRID_CELLS; cell++) {
    if (!covers(mask, cell)) continue;
    const x = cell % GRID_TILES;
    const inside =
      (x === 0 || covers(mask, cell - 1)) &&
      (x === LAST || covers(mask, cell + 1)) &&
      (cell < GRID_TILES || covers(mask, cell - GRID_TILES)) &&
      (cell >= GRID_CELLS - GRID_TILES || covers(mask, cell + GRID_TILES));
    target[4 * cell] = r;
    target[4 * cell + 1] = g;
    target[4 * cell + 2] = b;
    target[4 * cell + 3] = washed && inside ? WASH : 255;
  }
}
