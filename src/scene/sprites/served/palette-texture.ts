import { Reader } from "../../../protocol/values/index.ts";
import type { Look } from "../../materials/look.ts";
import type { SpriteLoader } from "../loader.ts";

/** Colours hair. The data is two resource ids: a material, and the texture that it is to look up in its palette. */
export async function loadPaletteTexture(loader: SpriteLoader, data: Uint8Array): Promise<Look> {
  const { library } = loader;
  const reader = new Reader(data);
  const [base, texture] = await Promise.all([reader.uint16(), reader.uint16()].map((id) => loader.resource(id)));
  const [material, painted] = await Promise.all([
    library.material(base!, base!.require("mat2")),
    library.decoded.painted(texture!.require("tex")),
  ]);
  return library.look(material, painted);
}
