import type { Point } from "../../base/geometry.ts";
import {
  COVER_BYTES,
  type Cover,
  cover,
  covers,
  MAX_COVERS,
  narrowed,
  type Tileset,
  type Tiling,
} from "../../protocol/hmap/index.ts";
import { GRID_CELLS, GRID_TILES } from "../../protocol/units.ts";

/** One cell is then 256 × 256 tiles, and a screen holds a continent. */
export const MAX_LEVEL = 8;

/** A square of a segment, 2^level grids across, counted in squares of that size. At level 0 it is one grid. */
export interface Square extends Point {
  readonly segment: number;
  readonly level: number;
}

/** What an overview has where nothing is explored. */
const UNEXPLORED: Tileset = { name: "", version: 0, priority: 0 };

export function squareKey({ segment, level, x, y }: Square): string {
  return `${segment} ${level} ${x} ${y}`;
}

/** The square of a level that holds a grid. */
export function squareOver({ segment, x, y }: Omit<Square, "level">, level: number): Square {
  return { segment, level, x: x >> level, y: y >> level };
}

/** Draws a square from smaller ones inside it. Each of its cells shows the tile in that cell's north-west corner. */
export class OverviewBuilder {
  readonly #tilesets = [UNEXPLORED];
  readonly #indexByName = new Map([[UNEXPLORED.name, 0]]);
  readonly #tiles = new Uint16Array(GRID_CELLS);
  readonly #covers = new Map<string, Cover>();

  constructor(private readonly square: Square) {}

  /** A later part lies over an earlier one. */
  add(part: Tiling, { level, x, y }: Square): this {
    const stride = 1 << (this.square.level - level);
    const left = (x - this.square.x * stride) * GRID_TILES;
    const top = (y - this.square.y * stride) * GRID_TILES;
    const indices = new Int32Array(part.tilesets.length).fill(-1);
    const pairs = part.covers.flatMap((from) => {
      const to = this.#coverLike(from);
      return to ? [{ from, to }] : [];
    });
    for (let row = Math.ceil(top / stride); row * stride < top + GRID_TILES; row++) {
      for (let column = Math.ceil(left / stride); column * stride < left + GRID_TILES; column++) {
        const source = column * stride - left + (row * stride - top) * GRID_TILES;
        const target = column + row * GRID_TILES;
        const tile = part.tiles[source]!;
        if (indices[tile]! < 0) indices[tile] = this.#indexOf(part.tilesets[tile]!);
        this.#tiles[target] = indices[tile]!;
        for (const { from, to } of pairs) if (covers(from, source)) cover(to.bits, target);
      }
    }
    return this;
  }

  finish(): Tiling {
    const tilesets = this.#tilesets;
    return { tilesets, tiles: narrowed(this.#tiles, tilesets.length), covers: [...this.#covers.values()] };
  }

  #indexOf(tileset: Tileset): number {
    let index = this.#indexByName.get(tileset.name);
    if (index === undefined) {
      index = this.#tilesets.push(tileset) - 1;
      this.#indexByName.set(tileset.name, index);
    }
    return index;
  }

  #coverLike({ resource }: Cover): Cover | undefined {
    if (!this.#covers.has(resource.name) && this.#covers.size < MAX_COVERS) {
      this.#covers.set(resource.name, { resource, bits: new Uint8Array(COVER_BYTES) });
    }
    return this.#covers.get(resource.name);
  }
}
