import { Color, type Texture } from "three";
import { Priority } from "../../base/pending.ts";
import { Args, isList, type ResourceKey } from "../../protocol/values/index.ts";
import { readSettings, resourceAt } from "../../resources/layers/named-arguments.ts";
import type { TilesetLayer } from "../../resources/layers/terrain.ts";
import type { Resource } from "../../resources/resource.ts";
import type { Library } from "../library.ts";
import { BY_ALPHA, type Look, MATT, PLAIN, Stage } from "../materials/look.ts";
import { lookOf, type Material } from "../materials/read-material.ts";
import { decodeSheet, MAX_SHEET_PICTURES } from "../materials/textures.ts";
import { Memo } from "../memo.ts";
import type { Choices, TilePlan } from "./plan.ts";

/** How one type of tile is built and drawn. */
export interface Tiling {
  readonly plan: TilePlan;
  /** For each coat: on its own squares, and at its edges. */
  readonly coats: readonly { readonly own: Look; readonly edge: Look }[];
  /** The tileset, which may have flavour objects. None if it could not be loaded. */
  readonly resource?: Resource;
}

/** A resource's `tile` layers. */
interface Sheet extends Pick<TilePlan, "ground" | "borders" | "corners"> {
  readonly texture?: Texture;
}

const NO_SHEET: Sheet = { ground: [], borders: [], corners: [] };
const GROUND: Look = { ...PLAIN, stage: Stage.ground, reflectance: MATT, castsShadow: false };

/** Real tilesets have up to about five. Each costs a draw call in every cut. */
const MAX_VARIANTS = 32;

/** Reads tilesets. One that fails, or has an unknown tiler, is reported and drawn in a flat colour. */
export class Tilers {
  readonly #sheets = new Memo<Promise<Sheet>>();

  constructor(private readonly library: Library) {}

  async load(key: ResourceKey): Promise<Tiling> {
    let resource: Resource | undefined;
    try {
      resource = await this.library.load(key, Priority.urgent);
      const tileset = resource.require("tileset2");
      return {
        ...(await (tileset.tiler === "water" ? this.#water(resource, tileset) : this.#land(resource))),
        resource,
      };
    } catch (error) {
      const name = this.library.nameOf(key);
      this.library.report(name, error);
      const { r, g, b } = new Color().setHSL(0.08 + (hashOf(name) % 100) / 400, 0.3, 0.45);
      const look: Look = { ...GROUND, tint: [r, g, b, 1] };
      return { plan: { ...NO_SHEET, variants: [], depth: 0 }, coats: [{ own: look, edge: look }], resource };
    }
  }

  #land(resource: Resource): Promise<Tiling> {
    const tileset = resource.require("tileset2");
    if (tileset.tiler === "gnd") return this.#tiled(resource);
    if (tileset.tiler === "trn" || tileset.tiler === "trn-r") return this.#blended(resource, tileset);
    throw new Error(`its tiler "${tileset.tiler}" is unknown`);
  }

  /** `gnd`: a picture for each square, and more for the edges. */
  async #tiled(resource: Resource): Promise<Tiling> {
    const { texture, ...pictures } = await this.#sheet(resource);
    if (pictures.ground.length === 0) throw new Error("it has no ground tiles");
    const own = { ...GROUND, sheet: texture };
    return { plan: { ...pictures, variants: [], depth: 0 }, coats: [{ own, edge: { ...own, clips: true } }] };
  }

  /** `trn`: a base material and its variants, with another resource's tiles as masks for the edges. */
  async #blended(resource: Resource, { args }: TilesetLayer): Promise<Tiling> {
    const settings = readSettings(args);
    const named = (wanted: string): Args[] => settings.flatMap(([name, rest]) => (name === wanted ? rest : []));
    const [base] = named("base");
    const variants = named("var");
    if (!base || variants.length > MAX_VARIANTS)
      throw new Error(`it needs a base, and at most ${MAX_VARIANTS} variants`);
    const [{ texture, borders, corners }, common, materials] = await Promise.all([
      this.#referred(named("trans")[0]).then((masks) => (masks ? this.#sheet(masks) : NO_SHEET)),
      this.#common(resource, named("common-mat")[0]),
      Promise.all([base, ...variants].map(async (coat) => this.#material(resource, coat.integer(0)))),
    ]);
    const coats = materials.map((material, coat) => {
      const look = { ...lookOf(common, material), stage: Stage.ground, castsShadow: false, clips: false };
      return {
        own: { ...look, blend: coat > 0 ? BY_ALPHA : undefined },
        edge: { ...look, blend: BY_ALPHA, sheet: texture },
      };
    });
    const ranges = variants.map((variant) => {
      const range = isList(variant.values[1]) ? variant.list(1) : new Args([variant.values[1] ?? null]);
      const seed = (hashOf(resource.name) + 97 * variant.integer(0)) % 1000;
      return { low: range.real(0), high: range.real(1, Number.POSITIVE_INFINITY), seed };
    });
    return { plan: { ground: [], borders, corners, variants: ranges, depth: 0 }, coats };
  }

  /** `water`: another tileset, or its own tiles, sunk by a depth. */
  async #water(resource: Resource, { args }: TilesetLayer): Promise<Tiling> {
    const depth = Math.max(0, new Args(args).integer(0));
    const setting = readSettings(args.slice(1)).findLast(([name]) => ["bottom", "gnd", "trn"].includes(name));
    const bottom = await this.#referred(setting?.[1]);
    const { plan, coats } = await (bottom ? this.#land(bottom) : this.#tiled(resource));
    return { plan: { ...plan, depth }, coats };
  }

  /** A material's id; or a resource, which may be followed by one. */
  async #common(resource: Resource, setting: Args | undefined): Promise<Material> {
    if (!setting) return {};
    const after = resourceAt(setting.values, 0)?.[1] ?? 0;
    return this.#material(
      (await this.#referred(setting)) ?? resource,
      setting.has(after) ? setting.integer(after) : undefined,
    );
  }

  #material(resource: Resource, id: number | undefined): Promise<Material> {
    return this.library.material(resource, resource.require("mat2", id));
  }

  async #referred(setting: Args | undefined): Promise<Resource | undefined> {
    const found = setting && resourceAt(setting.values, 0);
    return found && this.library.load(found[0], Priority.urgent);
  }

  #sheet(resource: Resource): Promise<Sheet> {
    return this.#sheets.get([resource], async () => {
      const tiles = resource.all("tile");
      if (tiles.length === 0) return NO_SHEET;
      if (tiles.length > MAX_SHEET_PICTURES) throw new Error(`${resource.name} has over ${MAX_SHEET_PICTURES} tiles`);
      const choices = (kind: string, mask?: number): Choices =>
        tiles.flatMap((tile, picture) =>
          tile.kind === kind && (mask ?? tile.mask) === tile.mask ? { picture, weight: tile.weight } : [],
        );
      const byMask = (kind: string): (Choices | undefined)[] =>
        Array.from({ length: 16 }, (_, mask) => choices(kind, mask)).map((found, mask) =>
          mask > 0 && found.length > 0 ? found : undefined,
        );
      const texture = await decodeSheet(
        tiles.map(({ picture }) => picture),
        this.library.quality,
      );
      return { texture, ground: choices("g"), borders: byMask("b"), corners: byMask("c") };
    });
  }
}

function hashOf(name: string): number {
  return [...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) >>> 0, 0);
}
