import { chain, fromPromise, type Pending } from "../base/pending.ts";
import type { Picture as EncodedPicture } from "../resources/layers/picture.ts";
import type { Resource } from "../resources/resource.ts";
import { type Graphics, Picture } from "../ui/index.ts";

/** Decodes each picture once, for all sessions, and keeps it as long as its resource is kept. */
export class PictureCache {
  readonly #pictures = new WeakMap<EncodedPicture, Pending<Picture>>();
  #decoding = 0;

  constructor(readonly graphics: Graphics | undefined) {}

  get busy(): boolean {
    return this.#decoding > 0;
  }

  /** The first image of a resource. */
  of(resource: Pending<Resource>): Pending<Picture> {
    return this.#counted(chain(resource, (loaded) => this.ofLayer(loaded.require("image"), loaded.name)));
  }

  /** The colours of a resource's first texture. */
  ofTexture(resource: Pending<Resource>): Pending<Picture> {
    return this.#counted(
      chain(resource, (loaded) => this.ofLayer({ picture: loaded.require("tex").color, scale: 1 }, loaded.name)),
    );
  }

  /** One of the images of the resource with that name. */
  ofLayer(
    { picture, scale }: { readonly picture: EncodedPicture; readonly scale: number },
    name: string,
  ): Pending<Picture> {
    if (!this.#pictures.has(picture)) {
      this.#pictures.set(picture, this.#counted(fromPromise(this.#decode(picture, scale, name))));
    }
    return this.#pictures.get(picture)!;
  }

  #counted(picture: Pending<Picture>): Pending<Picture> {
    this.#decoding++;
    picture.whenSettled(() => this.#decoding--);
    return picture;
  }

  /** Where nothing is ever painted, a picture is only its size. */
  async #decode({ bytes, size }: EncodedPicture, scale: number, name: string): Promise<Picture> {
    const bitmap = (await this.graphics?.decode(bytes)) ?? { width: size.w, height: size.h };
    return new Picture(bitmap, scale, name);
  }
}
