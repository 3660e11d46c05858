import { Reader, type ResourceKey } from "../../../protocol/values/index.ts";
import type { Library } from "../../library.ts";
import type { Look } from "../../materials/look.ts";

export const PALETTE_TEXTURE = "gfx/fx/paltex";

/** Colours hair. The data is two resource ids: a material, and the texture that it is to look up in its palette. */
export async function loadPaletteTexture(
  library: Library,
  data: Uint8Array,
  localIds: ReadonlyMap<number, ResourceKey> | undefined,
): Promise<Look> {
  const reader = new Reader(data);
  const load = (id: number) => library.load(localIds?.get(id) ?? id);
  const [base, texture] = await Promise.all([reader.uint16(), reader.uint16()].map(load));
  const [material, painted] = await Promise.all([
    library.material(base!, base!.require("mat2")),
    library.painted(texture!.require("tex")),
  ]);
  return library.look(material, painted);
}
