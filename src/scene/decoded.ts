import type { Texture } from "three";
import type { ImageLayer } from "../resources/layers/image.ts";
import type { TextureLayer } from "../resources/layers/texture.ts";
import type { Resource } from "../resources/resource.ts";
import type { Paint } from "./materials/look.ts";
import { decodePaint, decodeSheet, SMOOTH } from "./materials/textures.ts";
import { Memo } from "./memo.ts";
import type { Quality } from "./quality.ts";
import { MeshPieces } from "./sprites/mesh-pieces.ts";

/** What is made from one resource alone, and so serves every session. It lives as long as that resource. */
export class Decoded {
  readonly meshes = new MeshPieces();
  readonly #paints = new Memo<Promise<{ readonly paint: Paint }>>();
  readonly #sheets = new Memo<Promise<Texture>>();

  constructor(readonly quality: Quality) {}

  /** The material that is only this texture. */
  painted(layer: TextureLayer | ImageLayer): Promise<{ readonly paint: Paint }> {
    const texture = layer.type === "tex" ? layer : { ...SMOOTH, color: layer.picture, alpha: undefined };
    return this.#paints.get([layer], async () => ({ paint: await decodePaint(texture, this.quality) }));
  }

  /** The pictures of its `tile` layers, in their order. */
  sheet(resource: Resource): Promise<Texture> {
    const pictures = resource.all("tile").map(({ picture }) => picture);
    return this.#sheets.get([resource], () => decodeSheet(pictures, this.quality));
  }
}
