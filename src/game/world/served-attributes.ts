import { TILE_SIZE } from "../../protocol/units.ts";
import { Reader, WireError } from "../../protocol/values/index.ts";
import { untilEnd } from "../../resources/layers/fields.ts";
import { ServedRegistry } from "../../resources/served.ts";
import type { ResourceTable } from "../resource-table.ts";
import type { GameObject } from "./game-object.ts";

/** A `mat2` layer. A negative id is the resource's first. */
interface MaterialSlot {
  readonly resource: number;
  readonly id: number;
}

/** How far a thing bends in the wind: with its height, and with the reach of its branches. */
export interface Sway {
  readonly trunk: number;
  readonly branches: number;
}

/** What the resource attributes of an object say. */
export interface ServedAttributes {
  /** Its id in this session's list of kin. */
  readonly kinId?: number;
  /** A name to show over it, in the colour of that group of kin. */
  readonly label?: { readonly text: string; readonly group: number };
  readonly villageMate?: boolean;
  /** Entry k dresses the meshes whose `vm` is k. */
  readonly materials?: readonly MaterialSlot[];
  readonly sway?: Sway;
  /** World units round a mine support. */
  readonly supportRadius?: number;
  /** Its id in the livestock roster, read as unsigned. */
  readonly animalId?: bigint;
}

export const USUAL_SWAY: Sway = { trunk: 0.5, branches: 0.25 };

/** An attribute of a mine support, and an overlay on the preview of one. */
export const SUPPORT_RANGE = "gfx/fx/msradius";

const PRESENT = 1;

export const OBJECT_ATTRIBUTES = new ServedRegistry<(data: Reader) => ServedAttributes>("objdelta", [
  { names: ["ui/obj/buddy"], native: (data) => (data.uint8() & PRESENT ? { kinId: data.int32() } : {}) },
  {
    names: ["ui/obj/buddy-n"],
    native(data) {
      const text = data.string();
      return text === "" ? {} : { label: { text, group: data.uint8() } };
    },
  },
  { names: ["ui/obj/buddy-v"], native: (data) => ({ villageMate: (data.uint8() & PRESENT) !== 0 }) },
  {
    names: ["lib/vmat"],
    native: (data) => ({ materials: untilEnd(data, () => ({ resource: data.uint16(), id: data.int8() })) }),
  },
  {
    names: ["lib/svaj"],
    native(data) {
      data.skip(1); // flags, which change nothing
      return { sway: data.atEnd ? USUAL_SWAY : { trunk: data.float8(), branches: data.float8() } };
    },
  },
  { names: [SUPPORT_RANGE], native: (data) => ({ supportRadius: data.float16() * TILE_SIZE }) },
  { names: ["ui/croster"], native: (data) => ({ animalId: data.uint64() }) },
]);

/**
 * Loads nothing. It leaves out an attribute whose resource is unknown or not yet named, or whose data is cut short:
 * the bytes stay in `resourceAttributes`.
 */
export function servedAttributesOf(object: GameObject, resources: Pick<ResourceTable, "nameOf">): ServedAttributes {
  const found: ServedAttributes = {};
  for (const [resource, data] of object.resourceAttributes) {
    try {
      Object.assign(found, OBJECT_ATTRIBUTES.named(resources.nameOf(resource) ?? "")?.(new Reader(data)));
    } catch (error) {
      if (!(error instanceof WireError)) throw error;
    }
  }
  return found;
}
