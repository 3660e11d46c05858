import { messageOf } from "../../base/errors.ts";
import { Real, Uid, ValueMap } from "../../protocol/values/index.ts";
import type { Layer } from "../../resources/layers/index.ts";
import type { Entry } from "../../resources/resource.ts";

interface Description {
  readonly type: string;
  /** The layer's length in the file. */
  readonly bytes: number;
  readonly [fact: string]: unknown;
}

/** What a layer holds, as plain data that JSON can carry. Bulk data is given by its size. */
export function describeEntry({ type, data, layer, error }: Entry): Description {
  const facts = layer
    ? plainRecord(Object.entries(summarise(layer)))
    : error
      ? { error: messageOf(error) }
      : { unknown: true };
  return { type, bytes: data.length, ...facts };
}

function summarise(layer: Layer): object {
  switch (layer.type) {
    case "image":
    case "tile": {
      const { picture, ...rest } = layer;
      return { format: picture.format, width: picture.size.w, height: picture.size.h, ...rest };
    }
    case "vbuf2":
      return {
        id: layer.id,
        vertices: layer.count,
        attributes: Object.keys(layer.attributes),
        bones: layer.skin?.bones,
      };
    case "mesh": {
      const { indices, ...rest } = layer;
      return { triangles: indices.length / 3, ...rest };
    }
    case "skel":
      return { bones: layer.bones.map((bone) => ({ ...bone, parent: layer.bones[bone.parent]?.name })) };
    case "skan":
      return { ...layer, tracks: layer.tracks.map(({ bone, times }) => ({ bone, keys: times.length })) };
    case "manim":
      return { ...layer, frames: layer.frames.map(({ time, vertices }) => ({ time, vertices: vertices.length })) };
    case "src":
      return { fileName: layer.fileName };
    default:
      return layer;
  }
}

function plain(value: unknown): unknown {
  if (value instanceof Real) return value.value;
  if (value instanceof Uid) return value.value.toString(16);
  if (typeof value === "bigint") return value.toString();
  if (value instanceof Uint8Array) return `${value.length} bytes`;
  if (value instanceof ValueMap) return plain(value.entries);
  if (value instanceof Map) return plainRecord([...value]);
  if (Array.isArray(value)) return value.map(plain);
  return typeof value === "object" && value !== null ? plainRecord(Object.entries(value)) : value;
}

function plainRecord(entries: [string, unknown][]): Record<string, unknown> {
  return Object.fromEntries(entries.map(([key, value]) => [key, plain(value)]));
}
