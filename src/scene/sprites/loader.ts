import { NO_DATA } from "../../protocol/objects/index.ts";
import { Args, type ResourceKey, type Value } from "../../protocol/values/index.ts";
import type { Resource } from "../../resources/resource.ts";
import { followSpriteLink } from "../../resources/sprite-link.ts";
import type { Library } from "../library.ts";
import type { Material } from "../materials/read-material.ts";
import { loadModel } from "./model.ts";
import { SERVED_LINKS, servedSpriteOf } from "./served/index.ts";
import type { SpriteMaker } from "./sprite.ts";

/** What a sprite takes from the object or the ground that it is on. */
interface Dress {
  /** Beneath every material. */
  readonly under?: Material | undefined;
  /** Slot k refines the material of each mesh whose `vm` is k. */
  readonly slots?: readonly (Material | undefined)[];
  /** Translates the resource ids inside its data. Without it they are session ids. */
  readonly localIds?: ReadonlyMap<number, ResourceKey> | undefined;
  /** Of the tileset under it. */
  readonly tags?: readonly string[];
}

/** Real sprites link to a few others, and a washing line has a dozen things on it. The limit ends a ring of links. */
const MAX_LINKED_SPRITES = 64;
/** A fence has some dozens of poles, and a clump some herbs. The limit ends clumps of clumps. */
const MAX_COPIES = 256;
/** Of one resource in one dress. A kind of tree has a few hundred: each season and each percent of growth. */
const MAX_REMEMBERED_STATES = 512;
const NO_MATERIAL: Material = {};

/** Objects with the same resource, data and dress are loaded once. */
export function loadSprite(
  library: Library,
  resource: Resource,
  data: Uint8Array,
  dress: Dress = {},
): Promise<SpriteMaker> {
  const { under, slots = [], localIds, tags = [] } = dress;
  const materials = [under, ...slots].map((material) => material ?? NO_MATERIAL);
  const known = library.sprites.get([resource, localIds ?? resource, ...materials], () => new Map());
  const state = `${data.join()};${tags.join()}`;
  const loading = known.get(state) ?? new SpriteLoader(library, dress).load(resource, data);
  if (known.size >= MAX_REMEMBERED_STATES) known.clear();
  known.set(state, loading);
  return loading;
}

/** Loads one sprite and those that it links to. */
export class SpriteLoader {
  constructor(
    readonly library: Library,
    readonly dress: Dress,
    private readonly spent = { links: 0 },
    /** How many times over what it loads is drawn. */
    private readonly copies = 1,
  ) {}

  dressed(changes: Dress): SpriteLoader {
    return new SpriteLoader(this.library, { ...this.dress, ...changes }, this.spent, this.copies);
  }

  /** For a part that is to be drawn up to so many times. */
  repeated(times: number): SpriteLoader {
    if (this.copies * times > MAX_COPIES) throw new Error(`a sprite repeats a part more than ${MAX_COPIES} times`);
    return new SpriteLoader(this.library, this.dress, this.spent, this.copies * times);
  }

  /** A number is an id found in a sprite's data. */
  resource(key: ResourceKey): Promise<Resource> {
    return this.library.load((typeof key === "number" && this.dress.localIds?.get(key)) || key);
  }

  async loadLinked(key: ResourceKey, data = NO_DATA): Promise<SpriteMaker> {
    return this.load(await this.resource(key), data);
  }

  async load(resource: Resource, data = NO_DATA): Promise<SpriteMaker> {
    this.#count();
    const served = servedSpriteOf(resource);
    if (served) return served(this, resource, data);
    const link = resource.first("slink");
    if (link) return this.loadLinked(followSpriteLink(link, this.dress.tags ?? []), data);
    return loadModel(this, resource, data);
  }

  /** A link of `owner` that another resource's code builds. */
  async loadCodeLink(owner: Resource, key: ResourceKey, args: readonly Value[]): Promise<SpriteMaker> {
    this.#count();
    const code = await this.resource(key);
    const served = SERVED_LINKS.find(code);
    if (!served) throw new Error(`it links to ${code.name}, whose Java code this client has no counterpart of`);
    return served(this, { owner, code, args: new Args(args) });
  }

  #count(): void {
    if (++this.spent.links > MAX_LINKED_SPRITES)
      throw new Error(`a sprite links to more than ${MAX_LINKED_SPRITES} others`);
  }
}
