import { messageOf } from "../../../base/errors.ts";
import { readPicture } from "../../../resources/layers/picture.ts";
import { Picture } from "../../../ui/index.ts";
import type { Scope } from "../../core/scope.ts";
import { familyNameOf } from "./font-name.ts";
import { type Model, readModel } from "./gltf.ts";

const MAX_ASSET_BYTES = 128 * 1024 * 1024;
/** For all of one addon's images, which are decoded before its files run: 512 MB. A whole theme is a hundredth of it. */
const MAX_PIXELS = 128 * 1024 * 1024;

/** A font file that the platform has loaded. */
export interface Face {
  /** As the file has it. */
  readonly name: string;
  /** What the toolkit knows it by. No other file has the same. */
  readonly family: string;
}

export type Content =
  | { readonly type: "image"; readonly bytes: Uint8Array; readonly picture: Picture }
  | { readonly type: "font"; readonly face: Face }
  | { readonly type: "mesh"; readonly model: Model }
  | { readonly type: "data"; readonly bytes: Uint8Array };

/** Lua cannot wait, so an addon's images, fonts and models are decoded before it runs. A bad one fails when it is asked for. */
export class AssetFolder {
  readonly #decoded = new Map<string, PromiseSettledResult<Content>>();
  #pixels = 0;

  constructor(private readonly scope: Scope) {}

  async prepare(): Promise<void> {
    if (this.#decoded.size > 0) return;
    const paths = [...(this.scope.caller.addon?.files.keys() ?? [])];
    const results = await Promise.allSettled(paths.map((path) => this.#decode(path)));
    for (const [index, path] of paths.entries()) this.#decoded.set(path, results[index]!);
  }

  /** The path from the addon's folder, without `.` and `..`. Throws if it leaves the folder. */
  resolve(path: string): string {
    if (!this.scope.caller.addon) throw new Error(`${this.scope.caller.name} is not an addon, and has no folder`);
    if (/^\w{2,}:\/\//.test(path))
      throw new Error(`"${path}" is a URL. Assets are files of the addon's; see hafen.http`);
    if (/^([/\\]|[a-z]:)/i.test(path)) throw new Error(`"${path}" is absolute. Paths start at the addon's folder`);
    const parts: string[] = [];
    for (const part of path.split(/[/\\]/)) {
      if (part === ".." && parts.pop() === undefined) throw new Error(`"${path}" is not inside the addon's folder`);
      if (part !== ".." && part !== "." && part !== "") parts.push(part);
    }
    return parts.join("/");
  }

  content(resolved: string): Content {
    const result = this.#decoded.get(resolved);
    if (result?.status === "fulfilled") return result.value;
    throw result ? new Error(`${resolved} cannot be loaded: ${messageOf(result.reason)}`) : this.#missing(resolved);
  }

  /** The files directly inside a folder, sorted. */
  filesIn(resolved: string): string[] {
    const prefix = resolved === "" ? "" : `${resolved}/`;
    const under = [...this.#decoded.keys()].filter((path) => path.startsWith(prefix));
    if (under.length === 0) throw new Error(`there is no folder ${resolved} with files in it in the addon's folder`);
    return under.filter((path) => !path.includes("/", prefix.length)).sort();
  }

  #missing(resolved: string): Error {
    const paths = [...(this.scope.caller.addon?.files.keys() ?? [])];
    const near = paths.find((path) => path.toLowerCase() === resolved.toLowerCase());
    return new Error(
      `there is no such file as ${resolved} in the addon's folder${near ? `, but there is ${near}` : ""}`,
    );
  }

  #read(resolved: string): Uint8Array {
    const bytes = this.scope.caller.addon?.files.get(resolved);
    if (!bytes) throw this.#missing(resolved);
    if (bytes.length > MAX_ASSET_BYTES)
      throw new Error(`it is ${bytes.length} bytes long, over ${MAX_ASSET_BYTES >> 20} MB`);
    return bytes;
  }

  async #decode(path: string): Promise<Content> {
    const bytes = this.#read(path);
    if (/\.(png|jpe?g|gif|bmp)$/i.test(path))
      return { type: "image", bytes, picture: await this.#decodeImage(bytes, path) };
    if (/\.[ot]tf$/i.test(path)) return { type: "font", face: await this.#loadFont(bytes) };
    if (!/\.(glb|gltf)$/i.test(path)) return { type: "data", bytes };
    const beside = (other: string): Uint8Array => this.#read(this.resolve(`${path}/../${other}`));
    return { type: "mesh", model: await readModel(bytes, /b$/i.test(path), beside) };
  }

  /** Where nothing is ever painted, a picture is only its size. */
  async #decodeImage(bytes: Uint8Array, path: string): Promise<Picture> {
    const { w, h } = readPicture(bytes).size;
    this.#pixels += w * h;
    if (this.#pixels > MAX_PIXELS)
      throw new Error(`an addon's images have at most ${MAX_PIXELS >> 20} million pixels in all`);
    const bitmap = await this.scope.client.pictures.graphics?.decode(bytes);
    return new Picture(bitmap ?? { width: w, height: h }, 1, path);
  }

  async #loadFont(bytes: Uint8Array): Promise<Face> {
    const name = familyNameOf(bytes);
    const loaded = await this.scope.client.pictures.graphics?.addFont(bytes);
    if (loaded) this.scope.own(loaded.remove);
    return { name, family: loaded?.family ?? name };
  }
}
