import { type ResourceRef, Writer, writeClosedList } from "../../protocol/values/index.ts";
import type { RawLayer } from "../container.ts";
import type { FlavourLayer, OverlayLayer, TileLayer, TilesetLayer } from "../layers/terrain.ts";
import { rawLayer, within } from "./fields.ts";

export interface Tileset extends Pick<TilesetLayer, "tiler" | "args"> {
  /** One tile in `rarity` gets a sprite. Half of those are the first entry's; the rest are shared out by weight. */
  readonly scatter?: {
    readonly rarity: number;
    readonly entries: readonly { readonly resource: ResourceRef; readonly weight: number }[];
  };
}

/** `file` is an encoded picture, of the same size for every tile of a resource. */
export function tileLayer(
  { kind, mask, weight }: Pick<TileLayer, "kind" | "mask" | "weight">,
  file: Uint8Array,
): RawLayer {
  const writer = new Writer().int8(kind.charCodeAt(0)).int8(within(15, mask, "a tile's mask"));
  return rawLayer("tile", writer.int16(within(0xffff, weight, "a tile's weight")).bytes(file));
}

export function tilesetLayer({ tiler, args, scatter }: Tileset): RawLayer {
  const writer = writeClosedList(new Writer().int8(0).string(tiler), args);
  // The official client fails on an empty list of sprites.
  if (scatter?.entries.length) {
    writer.int8(1).int16(within(0xffff, scatter.entries.length, "the number of scattered sprites"));
    writer.int16(within(0xffff, scatter.rarity, "a rarity"));
    for (const { resource, weight } of scatter.entries) {
      writer
        .string(resource.name)
        .int16(resource.version)
        .int8(within(0xff, weight, "a sprite's weight"));
    }
  }
  return rawLayer("tileset2", writer);
}

export function flavourLayer({ resource, args }: Omit<FlavourLayer, "type">): RawLayer {
  return rawLayer("flavobj", writeClosedList(new Writer().int8(1).string(resource.name).int16(resource.version), args));
}

export function overlayLayer({ tags, fillMaterialId, outlineMaterialId }: Omit<OverlayLayer, "type">): RawLayer {
  const settings = [
    ["tags", ...tags],
    ["mat", fillMaterialId],
    ["omat", outlineMaterialId],
  ];
  return rawLayer("overlay", writeClosedList(new Writer().int8(1), settings));
}
