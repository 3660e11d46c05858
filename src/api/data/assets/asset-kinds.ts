import type { Size } from "../../../base/geometry.ts";
import type { Picture } from "../../../ui/index.ts";
import { handleOf } from "../../core/checks.ts";
import { Handle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { SizeShape } from "../../core/shapes.ts";
import { declareVerbs } from "../../core/verbs.ts";
import type { Content, Face } from "./asset-folder.ts";
import { Font } from "./font.ts";
import type { MeshBounds, MeshInfo } from "./gltf.ts";

type ContentOf<Type> = Extract<Content, { readonly type: Type }>;

/** A file that the addon ships. */
export class Asset<Type extends Content["type"] = Content["type"]> extends Handle {
  readonly #path: string;
  readonly #content: ContentOf<Type>;
  #freed = false;

  constructor(scope: Scope, path: string, content: ContentOf<Type>) {
    super(scope);
    this.#path = path;
    this.#content = content;
  }

  /** `undefined` once it has been removed, or its addon has ended. */
  static contentOf<Type extends Content["type"]>(asset: Asset<Type>): ContentOf<Type> | undefined {
    return asset.#freed || asset.scope.disposed ? undefined : asset.#content;
  }

  static free(asset: Asset): void {
    asset.#freed = true;
  }

  protected get content(): ContentOf<Type> {
    return this.#content;
  }

  /** `image`, `mesh` or `data`, by the file's extension. */
  type(): Type {
    return this.#content.type as Type;
  }

  /** The path by which it was first loaded. */
  path(): string {
    return this.#path;
  }
}

declareVerbs(Asset, "Asset", {});

/** A PNG, JPEG, GIF or BMP file. One of its pixels is one design pixel. */
export class ImageAsset extends Asset<"image"> {
  /** `undefined` once it has been freed. */
  static pictureOf(asset: ImageAsset): Picture | undefined {
    return Asset.contentOf(asset)?.picture;
  }

  /** In design pixels. */
  size(): Size {
    return new SizeShape(this.content.picture);
  }

  /** Its size, as a flat snapshot. */
  info(): { width: number; height: number } {
    return { width: this.content.picture.w, height: this.content.picture.h };
  }
}

export const imageAsset = handleOf(ImageAsset, "an image, from hafen.asset():get(path)");

declareVerbs(ImageAsset, "ImageAsset", {});

/** A static glTF 2.0 model. */
export class MeshAsset extends Asset<"mesh"> {
  /** The box round it, in world units with z up. One glTF metre is one tile. */
  bounds(): MeshBounds {
    const { min, max, extent } = this.content.model.bounds;
    return { min: { ...min }, max: { ...max }, extent: { ...extent } };
  }

  /** How many primitives, textures, vertices and triangles it has. */
  info(): MeshInfo {
    return { ...this.content.model.info };
  }
}

declareVerbs(MeshAsset, "MeshAsset", {});

/** Any other file. */
export class DataAsset extends Asset<"data"> {
  #text: string | undefined;

  /** The file, byte for byte. */
  bytes(): Uint8Array {
    return this.content.bytes;
  }

  /** The file as UTF-8 text, without a byte order mark. */
  text(): string {
    this.#text ??= new TextDecoder().decode(this.content.bytes);
    return this.#text;
  }

  /** The file's size. */
  info(): { bytes: number } {
    return { bytes: this.content.bytes.length };
  }
}

declareVerbs(DataAsset, "DataAsset", {});

/** A TrueType or OpenType file. It is a font like any other, and `$font[...]` knows its family. */
export class FontAsset extends Font {
  readonly #path: string;

  constructor(scope: Scope, path: string, face: Face) {
    super(scope, "font", face);
    this.#path = path;
  }

  /** The path by which it was first loaded. */
  path(): string {
    return this.#path;
  }
}

declareVerbs(FontAsset, "FontAsset", {});

export type AnyAsset = ImageAsset | MeshAsset | DataAsset | FontAsset;

// Outside the classes, where it would become a verb. All four kinds print alike, although a font is a `Font`.
for (const { prototype } of [Asset, FontAsset]) {
  Object.defineProperty(prototype, "toString", {
    value(this: AnyAsset) {
      return `Asset(${this.type()}, ${this.path()})`;
    },
  });
}
