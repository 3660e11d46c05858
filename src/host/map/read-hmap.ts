import { pipeline } from "node:stream/promises";
import { createInflate } from "node:zlib";
import { messageOf } from "../../base/errors.ts";
import { formatNumber } from "../../base/format.ts";
import { encodePlaces, type Place, spotOf } from "../../game/explored/places.ts";
import { MAX_MAP_GRIDS, MAX_MARKERS, type Staged, type StoredGround, type Watched } from "../../game/explored/store.ts";
import {
  decodeGridRecord,
  decodeMarker,
  encodeMarker,
  encodeTiling,
  HMAP_SIGNATURE,
  type MarkerRecord,
  RecordSplitter,
} from "../../protocol/hmap/index.ts";
import { GRID_TILES, gridOfTile } from "../../protocol/units.ts";
import { WireError } from "../../protocol/values/index.ts";
import { type MapFile, pack } from "./map-file.ts";

/** A map of the most grids that one can hold is about half of this. */
const MAX_FILE_BYTES = 16 * 2 ** 30;
/** Grids, markers, and those of unknown kinds. */
const MAX_RECORDS = 2 * MAX_MAP_GRIDS;
/** In grids from a segment's origin. The game's world is a few hundred across. */
const MAX_REACH = 2 ** 20;
const CHUNK_BYTES = 256 * 1024;
/** Staged ground is written in transactions of about this size. */
const STAGE_BYTES = 4 * 1024 * 1024;

export interface HmapSource {
  readonly size: number;
  read(offset: number, count: number): Promise<Uint8Array>;
}

function refuse(reason: string): never {
  throw new WireError("limit", reason);
}

/** Gathers a file's records. */
class Staging {
  /** By the file's id. Each has its grids by their spots. */
  readonly #segments = new Map<bigint, { readonly number: number; readonly spots: Map<number, Place> }>();
  readonly #places: Place[] = [];
  readonly #ids = new Set<bigint>();
  readonly #markers: MarkerRecord[] = [];
  #waiting: [bigint, StoredGround][] = [];
  #waitingBytes = 0;
  #records = 0;

  constructor(private readonly file: MapFile) {}

  take(kind: string, body: Uint8Array): void {
    if (++this.#records > MAX_RECORDS) refuse(`it has over ${formatNumber(MAX_RECORDS)} records`);
    if (kind === "grid") this.#takeGrid(body);
    else if (kind === "mark" && this.#markers.push(decodeMarker(body)) > MAX_MARKERS) {
      refuse(`it has over ${formatNumber(MAX_MARKERS)} markers`);
    }
  }

  finish(): Staged {
    this.#write();
    const markers = this.#markers.flatMap((marker) => {
      const spots = this.#segments.get(marker.origin)?.spots;
      const place = spots?.get(spotOf(gridOfTile(marker.tile))) ?? spots?.values().next().value;
      if (!place) return [];
      const tile = { x: marker.tile.x - place.x * GRID_TILES, y: marker.tile.y - place.y * GRID_TILES };
      return [[0, encodeMarker({ ...marker, origin: place.id, tile })] as const];
    });
    const places = encodePlaces(this.#places.sort((a, b) => a.segment - b.segment));
    return { places, markers, strayMarkers: this.#markers.length - markers.length };
  }

  #takeGrid(body: Uint8Array): void {
    const { id, segment, seen, coord, tiling, heights } = decodeGridRecord(body);
    if (Math.max(Math.abs(coord.x), Math.abs(coord.y)) > MAX_REACH) {
      refuse(`a grid lies over ${formatNumber(MAX_REACH)} grids from its segment's origin`);
    }
    const run = this.#segments.get(segment) ?? { number: this.#segments.size, spots: new Map<number, Place>() };
    this.#segments.set(segment, run);
    const place = { id, segment: run.number, x: coord.x, y: coord.y };
    run.spots.set(spotOf(place), place);
    if (this.#places.push(place) > MAX_MAP_GRIDS) refuse(`it has over ${formatNumber(MAX_MAP_GRIDS)} grids`);
    // A clock that was wrong must not keep a grid from ever being replaced.
    const believed = Math.max(0, Math.min(seen, Date.now()));
    if (this.#ids.has(id) || (this.file.seen(id) ?? -1) >= believed) return;
    this.#ids.add(id);
    const ground = { seen: believed, tiling: pack(encodeTiling(tiling)), heights: pack(heights) };
    this.#waiting.push([id, ground]);
    // Each packed part holds on to a buffer about as large as what it was made from.
    this.#waitingBytes += ground.tiling.length + ground.heights.length + body.length / 8;
    if (this.#waitingBytes > STAGE_BYTES) this.#write();
  }

  #write(): void {
    if (this.#waiting.length > 0) this.file.stage(this.#waiting);
    this.#waiting = [];
    this.#waitingBytes = 0;
  }
}

/** Reads an `.hmap` file to its end, and sets its ground aside in the map's file. After a failure nothing of it is left. */
export async function stageHmap(file: MapFile, source: HmapSource, { signal, onProgress }: Watched): Promise<Staged> {
  if (source.size > MAX_FILE_BYTES) throw new Error(`it is over ${MAX_FILE_BYTES / 2 ** 30} GB`);
  const signature = await source.read(0, HMAP_SIGNATURE.length);
  // Its last character is the version.
  if (Buffer.compare(signature.subarray(0, -1), HMAP_SIGNATURE.subarray(0, -1)) !== 0) {
    throw new Error("it is not a map exported from a Haven & Hearth client");
  }
  if (signature.at(-1) !== HMAP_SIGNATURE.at(-1)) throw new Error("it is of a newer format than this Stenness reads");
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for (let offset = HMAP_SIGNATURE.length; offset < source.size; offset += CHUNK_BYTES) {
      onProgress(offset / source.size);
      yield await source.read(offset, CHUNK_BYTES);
    }
  }
  const staging = new Staging(file);
  const splitter = new RecordSplitter();
  async function split(inflated: AsyncIterable<Uint8Array>): Promise<void> {
    for await (const bytes of inflated) for (const { kind, body } of splitter.add(bytes)) staging.take(kind, body);
  }
  file.discardStaged();
  try {
    await pipeline(chunks, createInflate({ chunkSize: CHUNK_BYTES }), split, { signal });
    if (!splitter.betweenRecords) throw new WireError("truncated", "its last record is cut short");
    return staging.finish();
  } catch (cause) {
    file.discardStaged();
    const isDamage =
      cause instanceof WireError ? cause.kind !== "limit" : /^(Z_|ArgumentError)/.test(codeOf(cause) ?? "");
    throw isDamage ? new Error(`it is damaged or incomplete (${messageOf(cause)})`, { cause }) : cause;
  }
}

function codeOf(error: unknown): string | undefined {
  return error instanceof Error ? ((error as NodeJS.ErrnoException).code ?? error.name) : undefined;
}
