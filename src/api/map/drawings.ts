import { LRUCache } from "lru-cache";
import type { Size } from "../../base/geometry.ts";
import { NO_DATA } from "../../protocol/objects/index.ts";
import type { Picture } from "../../ui/index.ts";
import type { Scope } from "../core/scope.ts";
import { declareVerbs } from "../core/verbs.ts";
import { Asset, ImageAsset } from "../data/assets/asset-kinds.ts";

/** A screen full of them at 40 kB each. */
const MAX_DRAWINGS = 512;

export interface MapImageInfo {
  readonly source: "map";
  readonly what: string;
  readonly size: Size;
  readonly disposed: boolean;
  readonly width: number;
  readonly height: number;
}

/** A picture of explored ground, which draws wherever an image does. Those not asked for lately are disposed. */
export class MapImage extends ImageAsset {
  /** Frees it now. It then draws nothing, and asking the grid again gives a new one. */
  dispose(): this {
    Asset.free(this);
    return this;
  }

  /** A snapshot. */
  override info(): MapImageInfo {
    const disposed = ImageAsset.pictureOf(this) === undefined;
    return { ...super.info(), source: "map", what: this.path(), size: this.size(), disposed };
  }
}

declareVerbs(MapImage, "MapImage", {});

/** One caller's handles to the map's pictures. */
export class Drawings {
  readonly #images = new LRUCache<string, MapImage>({ max: MAX_DRAWINGS, dispose: (image) => Asset.free(image) });

  constructor(private readonly scope: Scope) {}

  /** While a new picture is being made, the old one is given. */
  get(key: string, what: string, picture: Picture | undefined): MapImage | undefined {
    const held = this.#images.get(key);
    const shown = held && ImageAsset.pictureOf(held);
    if (!picture || picture === shown) return shown && held;
    const image = new MapImage(this.scope, what, { type: "image", bytes: NO_DATA, picture });
    this.#images.set(key, image);
    return image;
  }
}
