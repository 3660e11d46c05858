import { chain, fromPromise, type Pending } from "../base/pending.ts";
import type { ImageLayer } from "../resources/layers/image.ts";
import type { Resource } from "../resources/resource.ts";
import { type Graphics, Picture } from "../ui/index.ts";

/** Decodes each image layer once, for all sessions, and keeps it as long as its resource is kept. */
export class PictureCache {
  readonly #pictures = new WeakMap<ImageLayer, Pending<Picture>>();
  #decoding = 0;

  constructor(readonly graphics: Graphics | undefined) {}

  get busy(): boolean {
    return this.#decoding > 0;
  }

  /** The first image of a resource. */
  of(resource: Pending<Resource>): Pending<Picture> {
    const picture = chain(resource, (loaded) => {
      const layer = loaded.require("image");
      if (!this.#pictures.has(layer)) this.#pictures.set(layer, fromPromise(this.#decode(layer, loaded.name)));
      return this.#pictures.get(layer)!;
    });
    this.#decoding++;
    picture.whenSettled(() => this.#decoding--);
    return picture;
  }

  /** Where nothing is ever painted, a picture is only its size. */
  async #decode({ picture, scale }: ImageLayer, name: string): Promise<Picture> {
    const bitmap = (await this.graphics?.decode(picture.bytes)) ?? { width: picture.size.w, height: picture.size.h };
    return new Picture(bitmap, scale, name);
  }
}
