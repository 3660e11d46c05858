import { check, optional, text } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { refusing } from "../refusing.ts";
import { AssetFolder, type Content } from "./asset-folder.ts";
import { type AnyAsset, Asset, DataAsset, FontAsset, ImageAsset, MeshAsset } from "./asset-kinds.ts";

/** The files that the addon has loaded from its folder, in that order. A string filter matches a part of the path. */
export class Assets extends Collection<AnyAsset> {
  readonly #folder = this.scope.single(AssetFolder);
  /** By resolved path. */
  readonly #loaded: Map<string, AnyAsset>;

  constructor(scope: Scope) {
    const loaded = new Map<string, AnyAsset>();
    super(
      scope,
      () => [...loaded.values()],
      (asset) => asset.path(),
    );
    this.#loaded = loaded;
  }

  /** Loads a file, typed by its extension. The same file is the same handle. Raises if it is missing, bad or outside the folder. */
  get(path: string): AnyAsset {
    return refusing("Assets.get", () => {
      const resolved = this.#folder.resolve(path);
      const asset = this.#loaded.get(resolved) ?? this.#make(path, this.#folder.content(resolved));
      this.#loaded.set(resolved, asset);
      return asset;
    });
  }

  /** The paths of the files directly inside one of the addon's folders, or inside its own, sorted. */
  files(folder?: string): string[] {
    return refusing("Assets.files", () => this.#folder.filesIn(this.#folder.resolve(folder ?? "")));
  }

  /** Drops an asset. An image then draws nothing, and the next `get` gives a new handle. */
  remove(asset: AnyAsset): this {
    const owner = Handle.scopeOf(asset);
    if (owner !== this.scope)
      throw new ApiError(`Assets.remove: ${owner.caller.name} loaded that, and alone can free it.`);
    const resolved = this.#folder.resolve(asset.path());
    if (this.#loaded.get(resolved) === asset) this.#loaded.delete(resolved);
    if (asset instanceof Asset) Asset.free(asset);
    return this;
  }

  #make(path: string, content: Content): AnyAsset {
    const { scope } = this;
    if (content.type === "image") return new ImageAsset(scope, path, content);
    if (content.type === "mesh") return new MeshAsset(scope, path, content);
    if (content.type === "data") return new DataAsset(scope, path, content);
    // Of two files with one family's name, markup draws the one that was loaded first.
    const { families } = scope.client.screen.layer.toolkit.text;
    const { name, family } = content.face;
    if (!families.has(name)) {
      families.set(name, family);
      scope.own(() => void families.delete(name));
    }
    return new FontAsset(scope, path, content.face);
  }
}

const filePath = check<string>("a path that is not empty", (value) => typeof value === "string" && value !== "");
const loadedFile = check<AnyAsset>(
  "the handle of an asset that was loaded from a file",
  (value) => value instanceof Asset || value instanceof FontAsset,
);

declareVerbs(Assets, "Assets", {
  get: { args: [["path", filePath]] },
  files: { args: [["folder", optional(text)]] },
  remove: { args: [["asset", loadedFile]] },
});
