import { messageOf } from "../base/errors.ts";
import { WireError } from "../protocol/values/index.ts";
import { type Container, type RawLayer, readContainer } from "./container.ts";
import { decodeLayer, type Layer, type LayerOf, type LayerType } from "./layers/index.ts";

/** A resource that could not be had. The message names it and the cause. */
export class ResourceError extends Error {
  override readonly name = "ResourceError";
}

/** One layer of the file. It has neither `layer` nor `error` if its type is unknown. */
export interface Entry extends RawLayer {
  readonly layer?: Layer;
  readonly error?: unknown;
}

interface LayerFailure {
  /** The layer's place in the file, from 0. */
  readonly index: number;
  readonly type: string;
  readonly error: unknown;
}

type IdOf<T extends LayerType> = LayerOf<T> extends { readonly id: infer Id } ? Id : never;

export class Resource {
  /** The layers that were decoded, in file order. */
  readonly layers: readonly Layer[];
  readonly failures: readonly LayerFailure[];
  readonly #byType = new Map<LayerType, Layer[]>();

  constructor(
    readonly name: string,
    readonly version: number,
    /** Every layer of the file, in order. */
    readonly entries: readonly Entry[],
  ) {
    this.layers = entries.flatMap(({ layer }) => layer ?? []);
    this.failures = entries.flatMap(({ type, error }, index) => (error ? { index, type, error } : []));
    for (const layer of this.layers) {
      const others = this.#byType.get(layer.type);
      if (others) others.push(layer);
      else this.#byType.set(layer.type, [layer]);
    }
  }

  all<T extends LayerType>(type: T): readonly LayerOf<T>[] {
    return (this.#byType.get(type) ?? []) as LayerOf<T>[];
  }

  first<T extends LayerType>(type: T): LayerOf<T> | undefined {
    return this.all(type)[0];
  }

  /** The first layer of that type with that id. */
  find<T extends LayerType>(type: T, id: IdOf<T>): LayerOf<T> | undefined {
    return this.all(type).find((layer) => "id" in layer && layer.id === id);
  }

  /** As `find`, or as `first` without an id, but throws if there is none. */
  require<T extends LayerType>(type: T, id?: IdOf<T>): LayerOf<T> {
    const layer = id === undefined ? this.first(type) : this.find(type, id);
    if (layer) return layer;
    throw new ResourceError(`${this.name} has no ${type} layer${id === undefined ? "" : ` with the id ${id}`}`);
  }
}

/** Throws if `bytes` are not a whole resource file. A layer that cannot be read is only listed in `failures`. */
export function parseResource(name: string, bytes: Uint8Array): Resource {
  let container: Container;
  try {
    container = readContainer(bytes);
  } catch (cause) {
    throw new ResourceError(`${name} is not a valid resource file: ${messageOf(cause)}`, { cause });
  }
  return new Resource(name, container.version, rejectStrayMeshes(container.layers.map(decodeEntry)));
}

function decodeEntry({ type, data }: RawLayer): Entry {
  try {
    return { type, data, layer: decodeLayer(type, data) };
  } catch (error) {
    return { type, data, error };
  }
}

/** A mesh may come before its vertices, so its indices are checked once all layers are read. */
function rejectStrayMeshes(entries: Entry[]): Entry[] {
  const vertexCounts = new Map<number, number>();
  for (const { layer } of entries) {
    if (layer?.type === "vbuf2" && !vertexCounts.has(layer.id)) vertexCounts.set(layer.id, layer.count);
  }
  return entries.map((entry) => {
    if (entry.layer?.type !== "mesh") return entry;
    const count = vertexCounts.get(entry.layer.verticesId);
    if (count === undefined || entry.layer.indices.every((index) => index < count)) return entry;
    const error = new WireError("format", `an index lies beyond the ${count} vertices of its buffer`);
    return { type: entry.type, data: entry.data, error };
  });
}
