import type { DataArrayTexture, Texture } from "three";
import { Priority } from "../../base/pending.ts";
import { Args, asReal, isList, type ResourceKey } from "../../protocol/values/index.ts";
import { NamedArguments, readSettings, resourceAt } from "../../resources/layers/named-arguments.ts";
import type { TilesetLayer } from "../../resources/layers/terrain.ts";
import type { Resource } from "../../resources/resource.ts";
import { tileKindOf } from "../../resources/tile-kinds.ts";
import type { Library } from "../library.ts";
import { BLACK, BY_ALPHA, type Look, MATT, PLAIN, Stage, type Tint } from "../materials/look.ts";
import { lookOf, type Material } from "../materials/read-material.ts";
import { decodeSheet, MAX_SHEET_PICTURES } from "../materials/textures.ts";
import { Memo } from "../memo.ts";
import { BARE_PLAN, type Choices, type TilePlan } from "./plan.ts";

/** How one type of tile is built and drawn. */
export interface Tiling {
  readonly plan: TilePlan;
  /** For each coat: on its own squares, and at its edges. */
  readonly coats: readonly { readonly own: Look; readonly edge: Look }[];
  /** The material that lies under each of its own, and under its flavour objects. */
  readonly common?: Material;
  /** For its cliffs or its walls. */
  readonly rock?: Look;
  /** The tileset, which may have flavour objects. None if it could not be loaded. */
  readonly resource?: Resource;
}

/** A resource's `tile` layers. */
interface Sheet extends Pick<TilePlan, "ground" | "borders" | "corners"> {
  readonly texture?: Texture;
}

const NO_SHEET: Sheet = { ground: [], borders: [], corners: [] };
const GROUND: Look = { ...PLAIN, stage: Stage.ground, reflectance: MATT, castsShadow: false };

const UNKNOWN_GROUND: Tint = [0.45, 0.47, 0.36, 1];
const PLAIN_ROCK: Look = { ...PLAIN, reflectance: MATT, tint: [0.55, 0.53, 0.5, 1] };

/** Real tilesets have up to about five. Each costs a draw call in every cut. */
export const MAX_VARIANTS = 32;

/** Reads tilesets. One that fails, or has an unknown tiler, is reported and drawn in its colour on the map. */
export class Tilers {
  readonly #sheets = new Memo<Promise<Sheet>>();

  constructor(private readonly library: Library) {}

  async load(key: ResourceKey): Promise<Tiling> {
    let resource: Resource | undefined;
    try {
      resource = await this.library.load(key, Priority.urgent);
      return { ...(await this.#tiling(resource)), resource };
    } catch (error) {
      this.library.report(this.library.nameOf(key), error);
      return { ...flatTiling(await this.#mapColor(resource).catch(() => UNKNOWN_GROUND)), resource };
    }
  }

  #tiling(resource: Resource): Promise<Tiling> {
    const tileset = resource.require("tileset2");
    if (tileset.tiler === "water") return this.#water(resource, tileset);
    if (tileset.tiler === "cave") return this.#cave(resource, tileset);
    return tileset.tiler === "trn-r" ? this.#ridged(resource, tileset) : this.#floor(resource);
  }

  /** Only the ground itself, as it may also lie under water or rock. */
  #floor(resource: Resource): Promise<Tiling> {
    const tileset = resource.require("tileset2");
    if (tileset.tiler === "gnd") return this.#tiled(resource);
    if (tileset.tiler === "trn" || tileset.tiler === "trn-r") return this.#blended(resource, tileset);
    throw new Error(`its tiler "${tileset.tiler}" is unknown`);
  }

  /** The mean of the picture that a map shows for it. */
  async #mapColor(resource: Resource | undefined): Promise<Tint> {
    if (!resource) return UNKNOWN_GROUND;
    const sheet = await decodeSheet([resource.require("image").picture], this.library.decoded.quality);
    const pixels = Uint8Array.from((sheet as DataArrayTexture).image.data!);
    const mean = (part: number): number =>
      pixels.reduce((sum, value, at) => (at % 4 === part ? sum + value : sum), 0) / (pixels.length / 4) / 255;
    return [mean(0), mean(1), mean(2), 1];
  }

  /** `gnd`: a picture for each square, and more for the edges. */
  async #tiled(resource: Resource): Promise<Tiling> {
    const { texture, ...pictures } = await this.#sheet(resource);
    if (pictures.ground.length === 0) throw new Error("it has no ground tiles");
    const own = { ...GROUND, sheet: texture };
    return { plan: { ...BARE_PLAN, ...pictures }, coats: [{ own, edge: { ...own, clips: true } }] };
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
    return { plan: { ...BARE_PLAN, borders, corners, variants: ranges }, coats, common };
  }

  /** `trn-r`: as `trn`, with cliffs in another resource's material. Without that material they are plain rock. */
  async #ridged(resource: Resource, tileset: TilesetLayer): Promise<Tiling> {
    const setting = readSettings(tileset.args).findLast(([name]) => name === "rmat")?.[1];
    const material = this.#referred(setting).then((source) => {
      if (!source) throw new Error("it names no material for its cliffs");
      return this.#material(source, undefined);
    });
    const [{ plan, ...tiling }, rock] = await Promise.all([
      this.#blended(resource, tileset),
      material.then(lookOf, (error) => this.library.report(resource.name, error) ?? PLAIN_ROCK),
    ]);
    const repeat = asReal(setting?.values[resourceAt(setting.values, 0)?.[1] ?? 0]) ?? 0;
    const { ridgeHeight } = tileKindOf(resource);
    return { plan: { ...plan, ridgeHeight, cliffRepeat: repeat >= 1 ? repeat : plan.cliffRepeat }, ...tiling, rock };
  }

  /** `cave`: walls, round another tileset or round darkness. It spreads over no neighbour. */
  async #cave(resource: Resource, { args }: TilesetLayer): Promise<Tiling> {
    const named = NamedArguments.parse(args);
    const floor = named.resource("gnd");
    const [{ plan, coats }, material] = await Promise.all([
      floor ? this.library.load(floor, Priority.urgent).then((loaded) => this.#floor(loaded)) : flatTiling(BLACK),
      this.#material(resource, named.integer("wmat")),
    ]);
    return { plan: { ...plan, borders: [], corners: [], walled: true }, coats, rock: lookOf(material) };
  }

  /** `water`: another tileset, or its own tiles, sunk by a depth. */
  async #water(resource: Resource, { args }: TilesetLayer): Promise<Tiling> {
    const depth = Math.max(0, new Args(args).integer(0));
    const setting = readSettings(args.slice(1)).findLast(([name]) => ["bottom", "gnd", "trn"].includes(name));
    const bottom = await this.#referred(setting?.[1]);
    const { plan, coats } = await (bottom ? this.#floor(bottom) : this.#tiled(resource));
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
      const texture = await this.library.decoded.sheet(resource);
      return { texture, ground: choices("g"), borders: byMask("b"), corners: byMask("c") };
    });
  }
}

function flatTiling(tint: Tint): Tiling {
  const look = { ...GROUND, tint };
  return { plan: BARE_PLAN, coats: [{ own: look, edge: look }] };
}

function hashOf(name: string): number {
  return [...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) >>> 0, 0);
}
