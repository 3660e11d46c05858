import type { Rgba } from "../../base/color.ts";
import type { Point } from "../../base/geometry.ts";
import { readHeights } from "../map/index.ts";
import { NO_DATA } from "../objects/index.ts";
import { GRID_CELLS } from "../units.ts";
import {
  Args,
  Color,
  Coord,
  Reader,
  ResourceRef,
  readValue,
  Uid,
  type Value,
  ValueMap,
  WireError,
  Writer,
  writeValue,
} from "../values/index.ts";
import { encodeHeights, readCovers, readTiles, readTilesets, type Tiling, writeCovers, writeTiles } from "./ground.ts";

// An `.hmap` file is the signature, and then one zlib stream of records. A record is a string for its kind, an int32
// length, and a body. The kinds are `grid` and `mark`, and any other is skipped.

export const HMAP_SIGNATURE = new TextEncoder().encode("Haven Mapfile 1");

/** A grid is 60 kB at most without overlays, and 1,250 bytes more for each. */
export const MAX_RECORD_BYTES = 1024 * 1024;
const MAX_KIND_BYTES = 64;
/** A longer name is cut. */
export const MAX_MARKER_NAME = 500;
/** The older form of a marker has one byte for the length of this. */
export const MAX_ICON_DATA = 255;

const GRID_VERSION = 4;
const MARKER_VERSION = 4;

export interface GridRecord {
  readonly id: bigint;
  readonly segment: bigint;
  /** Milliseconds since 1970. */
  readonly seen: number;
  /** In grids, within the segment. */
  readonly coord: Point;
  readonly tiling: Tiling;
  /** As `decodeHeights` takes them. */
  readonly heights: Uint8Array;
}

/** What a server's marker shows. */
export interface MarkerIcon {
  readonly resource: ResourceRef;
  readonly data: Uint8Array;
  /** The server's lasting id of the thing that is marked, or 0. */
  readonly thing: bigint;
}

/** A player's marker has a colour, and a server's has an icon. */
export interface MarkerRecord {
  /** What `tile` counts from: in a file a segment, and in the stored map a grid. */
  readonly origin: bigint;
  readonly tile: Point;
  readonly name: string;
  readonly color?: Rgba;
  /** It is shown in the world too. */
  readonly inWorld?: boolean;
  readonly icon?: MarkerIcon;
}

/** Cuts a stream into records, however it arrives. */
export class RecordSplitter {
  #unused: Uint8Array = NO_DATA;

  get betweenRecords(): boolean {
    return this.#unused.length === 0;
  }

  *add(bytes: Uint8Array): Generator<{ readonly kind: string; readonly body: Uint8Array }> {
    const waiting = this.#unused;
    const reader = new Reader(new Writer(waiting.length + bytes.length).bytes(waiting).bytes(bytes).finish());
    for (;;) {
      this.#unused = reader.data.subarray(reader.offset);
      const kindBytes = this.#unused.subarray(0, MAX_KIND_BYTES).indexOf(0);
      if (kindBytes < 0 && reader.remaining >= MAX_KIND_BYTES) throw new WireError("format", "a record has no kind");
      if (kindBytes < 0 || reader.remaining < kindBytes + 5) return;
      const kind = reader.string();
      const length = reader.uint32();
      if (length > MAX_RECORD_BYTES) throw new WireError("limit", `a record has over ${MAX_RECORD_BYTES} bytes`);
      if (reader.remaining < length) return;
      yield { kind, body: reader.bytes(length) };
    }
  }
}

export function encodeRecord(kind: "grid" | "mark", body: Uint8Array): Uint8Array {
  return new Writer(body.length + 9).string(kind).int32(body.length).bytes(body).finish();
}

export function decodeGridRecord(body: Uint8Array): GridRecord {
  const reader = new Reader(body);
  const version = reader.uint8();
  if (version < 1 || version > GRID_VERSION) throw new WireError("format", `a grid has the unknown version ${version}`);
  const head = { id: reader.int64(), segment: reader.int64(), seen: Number(reader.int64()), coord: reader.coord() };
  const checkSize = (): void => {
    if (reader.int32() !== GRID_CELLS) throw new WireError("format", "a grid is not 100 by 100 tiles");
  };
  if (version >= 4) checkSize();
  const tilesets = readTilesets(reader, version >= 4 ? reader.uint16() : reader.uint8());
  if (version === 2 || version === 3) checkSize();
  const tiles = readTiles(reader, tilesets.length);
  const start = reader.offset;
  if (version >= 2) readHeights(reader, 1);
  const heights = version >= 2 ? body.subarray(start, reader.offset) : encodeHeights(new Float32Array(GRID_CELLS));
  return { ...head, heights, tiling: { tilesets, tiles, covers: version >= 3 ? readCovers(reader) : [] } };
}

export function encodeGridRecord({ id, segment, seen, coord, tiling, heights }: GridRecord): Uint8Array {
  const writer = new Writer(4 * GRID_CELLS).int8(GRID_VERSION).int64(id).int64(segment).int64(BigInt(seen));
  writeTiles(writer.coord(coord).int32(GRID_CELLS), tiling).bytes(heights);
  return writeCovers(writer, tiling).finish();
}

export function decodeMarker(body: Uint8Array): MarkerRecord {
  const reader = new Reader(body);
  const version = reader.uint8();
  if (version < 1) throw new WireError("format", "a marker has the unknown version 0");
  const marker = version < MARKER_VERSION ? readFixedMarker(reader, version) : readNamedMarker(reader);
  if ((marker.icon?.data.length ?? 0) > MAX_ICON_DATA) {
    throw new WireError("limit", `a marker's icon has over ${MAX_ICON_DATA} bytes of data`);
  }
  return { ...marker, name: marker.name.slice(0, MAX_MARKER_NAME) };
}

function readFixedMarker(reader: Reader, version: number): MarkerRecord {
  const head = { origin: reader.int64(), tile: reader.coord(), name: reader.string() };
  const kind = String.fromCharCode(reader.uint8());
  if (kind === "p") return { ...head, color: reader.color(), inWorld: version >= 2 && reader.uint8() !== 0 };
  if (kind !== "s") throw new WireError("format", "a marker is of an unknown kind");
  const thing = reader.uint64();
  const resource = new ResourceRef(reader.string(), reader.uint16());
  return { ...head, icon: { thing, resource, data: version >= 3 ? reader.bytes(reader.uint8()).slice() : NO_DATA } };
}

function readNamedMarker(reader: Reader): MarkerRecord {
  const map = new Args([readValue(reader)]).map(0);
  const field = (name: string): Args => new Args([map.get(name) ?? null]);
  const origin = BigInt.asIntN(64, uidOf(map.get("seg")));
  const head = { origin, tile: field("c").coord(0), name: field("nm").string(0) };
  if (field("col").has(0)) return { ...head, color: field("col").color(0), inWorld: field("md").flag(0, false) };
  const resource = map.get("res");
  if (!(resource instanceof ResourceRef)) throw new WireError("format", "a marker has neither a colour nor an icon");
  return { ...head, icon: { resource, thing: uidOf(map.get("oid")), data: field("dat").bytes(0, NO_DATA).slice() } };
}

/** Any whole number will do for a unique id. */
export function uidOf(value: Value | undefined): bigint {
  if (value instanceof Uid) return value.value;
  if (typeof value === "number" || typeof value === "bigint") return BigInt.asUintN(64, BigInt(value));
  throw new WireError("format", "an id is missing");
}

export function encodeMarker({ origin, tile, name, color, inWorld, icon }: MarkerRecord): Uint8Array {
  const fields: Record<string, Value> = { seg: new Uid(BigInt.asUintN(64, origin)), c: Coord.of(tile), nm: name };
  if (color) fields.col = Color.of(color);
  if (inWorld) fields.md = 1;
  if (icon) Object.assign(fields, { oid: new Uid(icon.thing), res: icon.resource });
  if (icon?.data.length) fields.dat = icon.data;
  return writeValue(new Writer().int8(MARKER_VERSION), ValueMap.of(fields)).finish();
}
