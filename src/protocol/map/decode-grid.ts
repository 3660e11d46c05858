import { unzlibSync } from "fflate";
import { messageOf } from "../../base/errors.ts";
import { GRID_CELLS, GRID_TILES, TILE_SIZE } from "../units.ts";
import { Reader, type ResourceKey, ResourceRef, WireError } from "../values/index.ts";
import {
  END_OF_TABLE_8,
  END_OF_TABLE_16,
  GRID_VERSION,
  type GridUpdate,
  type GroundOverlay,
  HAS_MASK,
  HeightFormat,
} from "./grid.ts";

/** For all the compressed layers of a message together. Tiles and heights at their widest are 60 kB. */
export const MAX_INFLATED_BYTES = 512 * 1024;
/** Real grids have one compressed layer. */
export const MAX_COMPRESSION_DEPTH = 8;
/** Real grids have six. A layer of a few bytes can cost a pass over every cell. */
export const MAX_LAYERS = 256;
/** As for layers. A crowded village has some dozens. */
export const MAX_OVERLAY_AREAS = 8192;

/**
 * Every grid is inflated into this, and no result holds a part of it. It has one byte more than is allowed, so that a
 * stream which fills it is known to be too long.
 */
const SCRATCH = new Uint8Array(MAX_INFLATED_BYTES + 1);

/** Decodes a joined grid message. Throws a `WireError` for a malformed one. */
export function decodeGrid(message: Uint8Array): GridUpdate {
  const reader = new Reader(message);
  const update: GridUpdate = { coord: reader.coord(), tilesets: new Map() };
  const version = reader.uint8();
  if (version !== GRID_VERSION) throw new WireError("format", `unknown grid version ${version}`);
  new LayerReader(update, SCRATCH).read(reader, 0);
  return update;
}

class LayerReader {
  #layers = 0;
  #areas = 0;
  /** From the last `pi` layer, until a `p` layer uses it up. */
  #overlayTable: Map<number, number> | undefined;

  constructor(
    private readonly update: GridUpdate,
    private room: Uint8Array<ArrayBuffer>,
  ) {}

  read(reader: Reader, depth: number): void {
    while (!reader.atEnd) {
      if (++this.#layers > MAX_LAYERS) throw new WireError("limit", `a grid has more than ${MAX_LAYERS} layers`);
      this.#readLayer(reader.string(), new Reader(reader.sizedBytes()), depth);
    }
  }

  #readLayer(name: string, body: Reader, depth: number): void {
    const { update } = this;
    if (name === "z") this.read(new Reader(this.#inflate(body.rest(), depth)), depth + 1);
    else if (name === "m") update.id = body.int64();
    else if (name === "t") update.tiles = readPlainTiles(body, update.tilesets);
    else if (name === "t2") update.tiles = readCodedTiles(body, update.tilesets, readResourceRef);
    else if (name === "t3") update.tiles = readCodedTiles(body, update.tilesets, () => body.uint16());
    else if (name === "h") update.heights = readHeights(body);
    else if (name === "pi") this.#overlayTable = readOverlayTable(body);
    else if (name === "p" && this.#overlayTable) {
      update.overlays = this.#readOverlays(body, this.#overlayTable);
      this.#overlayTable = undefined;
    }
  }

  #inflate(stream: Uint8Array, depth: number): Uint8Array {
    if (depth >= MAX_COMPRESSION_DEPTH) {
      throw new WireError("limit", `a grid is compressed more than ${MAX_COMPRESSION_DEPTH} times over`);
    }
    let inflated: Uint8Array;
    try {
      inflated = unzlibSync(stream, { out: this.room });
    } catch (error) {
      throw new WireError("format", `a compressed grid layer is damaged: ${messageOf(error)}`);
    }
    if (inflated.length >= this.room.length) {
      throw new WireError("limit", `a grid inflates to more than ${MAX_INFLATED_BYTES} bytes`);
    }
    this.room = this.room.subarray(inflated.length);
    return inflated;
  }

  #readOverlays(body: Reader, table: ReadonlyMap<number, number>): GroundOverlay[] {
    const masks = new Map<number, Uint8Array>();
    for (const index of indices(body)) {
      if (++this.#areas > MAX_OVERLAY_AREAS) {
        throw new WireError("limit", `a grid has more than ${MAX_OVERLAY_AREAS} overlay areas`);
      }
      const area = readArea(body);
      const resource = table.get(index);
      if (resource === undefined) continue;
      if (!masks.has(resource)) masks.set(resource, new Uint8Array(GRID_CELLS));
      cover(masks.get(resource)!, area);
    }
    return Array.from(masks, ([resource, mask]) => ({ resource, mask }));
  }
}

function readResourceRef(body: Reader): ResourceRef {
  return new ResourceRef(body.string(), body.uint16());
}

function readPlainTiles(body: Reader, tilesets: Map<number, ResourceKey>): Uint16Array {
  for (const tile of indices(body)) tilesets.set(tile, readResourceRef(body));
  return new Uint16Array(body.bytes(GRID_CELLS));
}

/** A code that the table lacks stands for tile 0. */
function readCodedTiles(
  body: Reader,
  tilesets: Map<number, ResourceKey>,
  readTileset: (body: Reader) => ResourceKey,
): Uint16Array {
  const entries: [code: number, tile: number][] = [];
  for (let code = body.uint16(); code !== END_OF_TABLE_16; code = body.uint16()) {
    const tile = body.uint16();
    tilesets.set(tile, readTileset(body));
    entries.push([code, tile]);
  }
  const wide = entries.some(([code]) => code > 0xff);
  const tileOfCode = new Uint16Array(wide ? 0x10000 : 0x100);
  for (const [code, tile] of entries) tileOfCode[code] = tile;
  const codes = readCells(body, wide);
  const tiles = new Uint16Array(GRID_CELLS);
  for (let cell = 0; cell < GRID_CELLS; cell++) tiles[cell] = tileOfCode[codes[cell]!]!;
  return tiles;
}

/** One unsigned number for each cell. The copy aligns wide ones; every platform with a browser is little-endian. */
export function readCells(body: Reader, wide: boolean): Uint8Array | Uint16Array {
  return wide ? new Uint16Array(new Uint8Array(body.bytes(2 * GRID_CELLS)).buffer) : body.bytes(GRID_CELLS);
}

/**
 * Every product and sum is rounded to float32, which gives the official client's heights to the bit. `unit` is the
 * world units in one of the body's.
 */
export function readHeights(body: Reader, unit = TILE_SIZE): Float32Array {
  const heights = new Float32Array(GRID_CELLS);
  const readHeight = (): number => Math.fround(body.float32() * unit);
  const format = body.uint8();
  if (format === HeightFormat.flat) return heights.fill(readHeight());
  if (format === HeightFormat.floats) return heights.map(readHeight);
  if (format !== HeightFormat.steps8 && format !== HeightFormat.steps16) {
    throw new WireError("format", `unknown height format ${format}`);
  }
  const lowest = readHeight();
  const step = readHeight();
  const steps = readCells(body, format === HeightFormat.steps16);
  for (let cell = 0; cell < GRID_CELLS; cell++) heights[cell] = lowest + Math.fround(steps[cell]! * step);
  return heights;
}

/** The byte that starts each entry of a table, up to the end mark or the end of the layer. */
function* indices(body: Reader): Generator<number> {
  while (!body.atEnd) {
    const index = body.uint8();
    if (index === END_OF_TABLE_8) return;
    yield index;
  }
}

function readOverlayTable(body: Reader): Map<number, number> {
  const table = new Map<number, number>();
  for (const index of indices(body)) table.set(index, body.uint16());
  return table;
}

interface Area {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** A bit for each cell, row by row, lowest first. Without it the whole rectangle is covered. */
  readonly bits: Uint8Array | undefined;
}

function readArea(body: Reader): Area {
  const flags = body.uint8();
  const [left, top, right, bottom] = [body.uint8(), body.uint8(), body.uint8(), body.uint8()];
  if (right < left || bottom < top || right > GRID_TILES || bottom > GRID_TILES) {
    throw new WireError("format", `the overlay area from ${left},${top} to ${right},${bottom} is not within a grid`);
  }
  const [width, height] = [right - left, bottom - top];
  const bits = flags & HAS_MASK ? body.bytes(Math.max(1, Math.ceil((width * height) / 8))) : undefined;
  return { left, top, width, height, bits };
}

function cover(mask: Uint8Array, { left, top, width, height, bits }: Area): void {
  for (let row = 0; row < height; row++) {
    const first = left + (top + row) * GRID_TILES;
    if (!bits) mask.fill(1, first, first + width);
    else
      for (let x = 0, bit = row * width; x < width; x++, bit++) mask[first + x]! |= (bits[bit >> 3]! >> (bit & 7)) & 1;
  }
}
