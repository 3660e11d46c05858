import { zlibSync } from "fflate";
import type { Point } from "../../base/geometry.ts";
import { GRID_CELLS, GRID_TILES, TILE_SIZE } from "../units.ts";
import { type ResourceKey, type ResourceRef, WireError, Writer } from "../values/index.ts";
import { END_OF_TABLE_8, END_OF_TABLE_16, GRID_VERSION, type GroundOverlay, HAS_MASK, HeightFormat } from "./grid.ts";

export interface GridLayer {
  readonly name: string;
  readonly body: Uint8Array;
}

/** A grid message, for `splitGrid`. */
export function encodeGrid(coord: Point, layers: readonly GridLayer[]): Uint8Array<ArrayBuffer> {
  return writeLayers(new Writer().coord(coord).int8(GRID_VERSION), layers).finish();
}

function writeLayers(writer: Writer, layers: readonly GridLayer[]): Writer {
  for (const { name, body } of layers) writer.string(name).sizedBytes(body);
  return writer;
}

export function compressedLayer(layers: readonly GridLayer[]): GridLayer {
  return { name: "z", body: zlibSync(writeLayers(new Writer(), layers).finish()) };
}

export function idLayer(id: bigint): GridLayer {
  return { name: "m", body: new Writer().int64(id).finish() };
}

/** The oldest form: tile ids below 255, with no codes. It may use ids that earlier grids defined. */
export function plainTileLayer(tiles: Uint8Array, tilesets: ReadonlyMap<number, ResourceRef>): GridLayer {
  const writer = new Writer(GRID_CELLS);
  for (const [tile, { name, version }] of tilesets) writer.int8(tile).string(name).int16(version);
  return { name: "t", body: writer.int8(END_OF_TABLE_8).bytes(tiles).finish() };
}

/** Names the tilesets that `tiles` uses, either all by name or all by session id. */
export function tileLayer(
  tiles: Uint16Array,
  tilesets: ReadonlyMap<number, ResourceRef> | ReadonlyMap<number, number>,
): GridLayer {
  const writer = new Writer(GRID_CELLS);
  const codes = new Map<number, number>();
  let layerName = "t2";
  for (const tile of new Set(tiles)) {
    const tileset: ResourceKey | undefined = tilesets.get(tile);
    if (tileset === undefined) throw new WireError("format", `tile ${tile} has no tileset`);
    writer.int16(codes.size).int16(tile);
    codes.set(tile, codes.size);
    if (typeof tileset === "number") {
      layerName = "t3";
      writer.int16(tileset);
    } else writer.string(tileset.name).int16(tileset.version);
  }
  writer.int16(END_OF_TABLE_16);
  const bits = codes.size > 0x100 ? 16 : 8;
  for (const tile of tiles) writer.integer(bits, codes.get(tile)!);
  return { name: layerName, body: writer.finish() };
}

/**
 * Heights are in world units. With a `step` they are rounded to its multiples, so that neighbouring grids agree, and
 * go in the narrowest form that holds them. Without one they go as floats.
 */
export function heightLayer(heights: Float32Array, step?: number): GridLayer {
  return { name: "h", body: writeHeights(new Writer(GRID_CELLS), heights, step).finish() };
}

export function writeHeights(writer: Writer, heights: Float32Array, step?: number, unit = TILE_SIZE): Writer {
  if (heights.every((height) => height === heights[0])) {
    return writer.int8(HeightFormat.flat).float32(heights[0]! / unit);
  }
  if (step !== undefined) {
    const steps = heights.map((height) => Math.round(height / step));
    const lowest = Math.min(...steps);
    const range = Math.max(...steps) - lowest;
    if (range <= 0xffff) {
      const wide = range > 0xff;
      writer.int8(wide ? HeightFormat.steps16 : HeightFormat.steps8);
      writer.float32((lowest * step) / unit).float32(step / unit);
      for (const count of steps) writer.integer(wide ? 16 : 8, count - lowest);
      return writer;
    }
  }
  writer.int8(HeightFormat.floats);
  for (const height of heights) writer.float32(height / unit);
  return writer;
}

/** Replaces all of a grid's overlays. */
export function overlayLayers(overlays: readonly GroundOverlay[]): GridLayer[] {
  if (overlays.length > END_OF_TABLE_8) throw new WireError("limit", `a grid cannot have ${overlays.length} overlays`);
  const table = new Writer();
  const areas = new Writer();
  overlays.forEach(({ resource, mask }, index) => {
    table.int8(index).int16(resource);
    const bits = new Uint8Array(GRID_CELLS / 8);
    mask.forEach((covered, cell) => {
      bits[cell >> 3]! |= covered << (cell & 7);
    });
    areas.int8(index).int8(HAS_MASK).int8(0).int8(0).int8(GRID_TILES).int8(GRID_TILES).bytes(bits);
  });
  return [
    { name: "pi", body: table.int8(END_OF_TABLE_8).finish() },
    { name: "p", body: areas.int8(END_OF_TABLE_8).finish() },
  ];
}
