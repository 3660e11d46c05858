import { existsSync } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { createDeflate } from "node:zlib";
import { cornerOf } from "../../game/explored/markers.ts";
import type { Exported, Watched } from "../../game/explored/store.ts";
import {
  decodeMarker,
  decodeTiling,
  encodeGridRecord,
  encodeMarker,
  encodeRecord,
  HMAP_SIGNATURE,
} from "../../protocol/hmap/index.ts";
import { writeFileAtomically } from "../atomic-file.ts";
import type { MapFile } from "./map-file.ts";

/** Writes the map as the official client exports its own. The file is whole or absent, and replaces no other. */
export async function writeHmap(file: MapFile, path: string, { signal, onProgress }: Watched): Promise<Exported> {
  if (existsSync(path)) throw new Error(`${path} exists already`);
  const places = file.places();
  const stored = file.markers();
  const written = { grids: 0, markers: 0 };

  function* records(): Generator<Uint8Array> {
    for (const [index, place] of places.entries()) {
      signal.throwIfAborted();
      onProgress(index / places.length);
      const ground = file.ground(place.id);
      if (!ground) continue;
      const head = { id: place.id, segment: BigInt(place.segment), coord: place };
      written.grids++;
      yield encodeRecord("grid", encodeGridRecord({ ...head, ...ground, tiling: decodeTiling(ground.tiling) }));
    }
    const byId = new Map(places.map((place) => [place.id, place]));
    for (const [, record] of stored) {
      const marker = decodeMarker(record);
      const place = byId.get(marker.origin);
      if (!place) continue;
      const { segment, x, y } = cornerOf(place);
      const tile = { x: x + marker.tile.x, y: y + marker.tile.y };
      written.markers++;
      yield encodeRecord("mark", encodeMarker({ ...marker, origin: BigInt(segment), tile }));
    }
  }
  async function* whole(): AsyncGenerator<Uint8Array> {
    yield HMAP_SIGNATURE;
    // A failure reaches the loop that reads the stream.
    yield* pipeline(Readable.from(records()), createDeflate({ level: 3, chunkSize: 256 * 1024 }), () => {});
  }
  await writeFileAtomically(path, whole());
  return { path, ...written };
}
