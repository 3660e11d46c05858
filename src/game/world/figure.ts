import { type Equipment, type FigureModel, NO_DATA, type ResourceData } from "../../protocol/objects/index.ts";
import type { Args, ResourceKey } from "../../protocol/values/index.ts";

/** A jointed character or animal, in the world or in a portrait. It is replaced, never changed. */
export interface Figure {
  /** The resource with the skeleton. */
  readonly base: ResourceKey;
  readonly models: readonly FigureModel<ResourceKey>[];
  readonly equipment: readonly Equipment<ResourceKey>[];
  /** Standing poses, played together and over and over. */
  readonly poses: readonly ResourceData<ResourceKey>[];
  /** Translates the resource ids found inside the data of its parts. Without it they are session ids. */
  readonly localIds?: ReadonlyMap<number, ResourceKey>;
}

/** Reads the `ava` form of widget arguments, and the `resmap` list that goes with it in some messages. */
export function readFigure(ava: Args, resmap?: Args): Figure {
  const equipment = ava.list(2);
  return {
    base: ava.resource(0),
    models: pairs(ava.list(1), (models, at) => ({
      resource: models.resource(at),
      materials: readResources(models.list(at + 1)),
    })),
    equipment: equipment.values.map((_, at) => readEquipment(equipment.list(at))),
    poses: ava.has(3) ? readResources(ava.list(3)) : [],
    localIds: resmap && new Map(pairs(resmap, (ids, at) => [ids.integer(at), ids.resource(at + 1)])),
  };
}

function pairs<T>(list: Args, read: (list: Args, at: number) => T): T[] {
  return Array.from({ length: Math.ceil(list.length / 2) }, (_, index) => read(list, 2 * index));
}

/** Resources, each of which may be followed by its data. */
export function readResources(list: Args): ResourceData<ResourceKey>[] {
  const resources: ResourceData<ResourceKey>[] = [];
  for (let at = 0; at < list.length; at++) {
    const resource = list.resource(at);
    resources.push({ resource, data: list.values[at + 1] instanceof Uint8Array ? list.bytes(++at) : NO_DATA });
  }
  return resources;
}

function readEquipment(piece: Args): Equipment<ResourceKey> {
  const hasData = piece.values[3] instanceof Uint8Array;
  const offset = piece.from(hasData ? 4 : 3);
  return {
    kind: piece.integer(0),
    at: piece.string(1),
    resource: piece.resource(2),
    data: hasData ? piece.bytes(3) : NO_DATA,
    offset: [offset.real(0), offset.real(1), offset.real(2)],
  };
}
