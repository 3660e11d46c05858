import { readCells, readHeights, writeHeights } from "../map/index.ts";
import { GRID_CELLS } from "../units.ts";
import { Reader, ResourceRef, WireError, Writer } from "../values/index.ts";

// Ground as the official client records it. The same layouts serve `.hmap` files and the stored map.

export interface Tileset {
  readonly name: string;
  readonly version: number;
  /** Among those of its grid, a higher one lies on top. */
  readonly priority: number;
}

/** The tiles that a claim, a province or the like covers. */
export interface Cover {
  readonly resource: ResourceRef;
  /** A bit for each cell, the lowest first. */
  readonly bits: Uint8Array;
}

/** 100 × 100 cells. The cell of a tile is `x + 100 * y`. */
export interface Tiling {
  readonly tilesets: readonly Tileset[];
  /** Indices of `tilesets`. */
  readonly tiles: Uint8Array | Uint16Array;
  readonly covers: readonly Cover[];
}

export interface Ground extends Tiling {
  /** In world units, of each tile's corner with the lowest x and y. */
  readonly heights: Float32Array;
}

export const COVER_BYTES = GRID_CELLS / 8;
/** The game has about a dozen kinds. */
export const MAX_COVERS = 256;
/** The game's longest are about sixty characters. */
export const MAX_RESOURCE_NAME = 200;
/** Heights are recorded to this many world units. */
export const HEIGHT_STEP = 1 / 64;
/** With no more tilesets than this, a tile is one byte. */
const NARROW_TILESETS = 256;

export function covers({ bits }: Pick<Cover, "bits">, cell: number): boolean {
  return (bits[cell >> 3]! & (1 << (cell & 7))) !== 0;
}

export function cover(bits: Uint8Array, cell: number): void {
  bits[cell >> 3]! |= 1 << (cell & 7);
}

/** The narrowest array that holds indices of that many tilesets. */
export function narrowed(tiles: Uint16Array, tilesets: number): Tiling["tiles"] {
  return tilesets > NARROW_TILESETS ? tiles : new Uint8Array(tiles);
}

function readName(reader: Reader): string {
  const name = reader.string();
  if (name.length > MAX_RESOURCE_NAME) {
    throw new WireError("limit", `a resource's name has over ${MAX_RESOURCE_NAME} characters`);
  }
  return name;
}

export function readTilesets(reader: Reader, count: number): Tileset[] {
  return Array.from({ length: count }, () => ({
    name: readName(reader),
    version: reader.uint16(),
    priority: reader.uint8(),
  }));
}

export function readTiles(reader: Reader, tilesets: number): Tiling["tiles"] {
  const tiles = tilesets > NARROW_TILESETS ? readCells(reader, true) : reader.bytes(GRID_CELLS);
  for (let cell = 0; cell < GRID_CELLS; cell++) {
    if (tiles[cell]! >= tilesets) throw new WireError("format", `tile ${tiles[cell]} has no tileset`);
  }
  return tiles;
}

export function readCovers(reader: Reader): Cover[] {
  const found: Cover[] = [];
  for (let name = readName(reader); name !== ""; name = readName(reader)) {
    if (found.length >= MAX_COVERS) throw new WireError("limit", `a grid has over ${MAX_COVERS} overlays`);
    found.push({ resource: new ResourceRef(name, reader.uint16()), bits: reader.bytes(COVER_BYTES) });
  }
  return found;
}

export function writeTiles(writer: Writer, { tilesets, tiles }: Tiling): Writer {
  writer.int16(tilesets.length);
  for (const { name, version, priority } of tilesets) writer.string(name).int16(version).int8(priority);
  return writer.bytes(new Uint8Array(tiles.buffer, tiles.byteOffset, tiles.byteLength));
}

export function writeCovers(writer: Writer, tiling: Tiling): Writer {
  for (const { resource, bits } of tiling.covers) writer.string(resource.name).int16(resource.version).bytes(bits);
  return writer.string("");
}

/** The tiles, then the covers. */
export function encodeTiling(tiling: Tiling): Uint8Array {
  return writeCovers(writeTiles(new Writer(GRID_CELLS + 1024), tiling), tiling).finish();
}

export function decodeTiling(bytes: Uint8Array): Tiling {
  const reader = new Reader(bytes);
  const tilesets = readTilesets(reader, reader.uint16());
  return { tilesets, tiles: readTiles(reader, tilesets.length), covers: readCovers(reader) };
}

export function encodeHeights(heights: Float32Array): Uint8Array {
  return writeHeights(new Writer(2 * GRID_CELLS + 16), heights, HEIGHT_STEP, 1).finish();
}

export function decodeHeights(bytes: Uint8Array): Float32Array {
  return readHeights(new Reader(bytes), 1);
}
