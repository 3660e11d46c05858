import type { Report } from "../base/errors.ts";
import type { ResourceTable } from "../game/resource-table.ts";
import type { ViewContext } from "../hud/world/views.ts";
import type { ResourceKey } from "../protocol/values/index.ts";
import type { MaterialLayer } from "../resources/layers/material.ts";
import type { Resource } from "../resources/resource.ts";
import type { Decoded } from "./decoded.ts";
import type { Look } from "./materials/look.ts";
import { lookOf, type Material, readMaterial } from "./materials/read-material.ts";
import { Memo } from "./memo.ts";
import type { Outfit } from "./sprites/figure.ts";
import type { Sprite, SpriteMaker } from "./sprites/sprite.ts";

/** Far more than a session has kinds of things. Past it, nothing new is reported. */
const MAX_REPORTED = 10_000;

/** What one view makes of its session's resources. Each thing is made once, and lives as long as its layer. */
export class Library {
  /** By resource and dress, and then by data. */
  readonly sprites = new Memo<Map<string, Promise<SpriteMaker>>>();
  readonly outfits = new Memo<Promise<Outfit>>();
  /** The falling leaves of each kind of tree. */
  readonly leaves = new Memo<Promise<Sprite[]>>();
  readonly #resources: ResourceTable;
  readonly #report: Report;
  readonly #reported = new Set<string>();
  readonly #materials = new Memo<Promise<Material>>();
  readonly #looks = new Memo<Look>();

  constructor(
    { resources, report }: ViewContext,
    readonly decoded: Decoded,
  ) {
    this.#resources = resources;
    this.#report = report;
  }

  load(key: ResourceKey, priority?: number): Promise<Resource> {
    return this.#resources.load(key, priority).promise;
  }

  nameOf(key: ResourceKey): string {
    return this.#resources.nameOf(key) ?? `resource ${key}`;
  }

  /** Reports a resource's first trouble only, however many objects show it. */
  report(name: string, error: unknown): undefined {
    if (this.#reported.has(name) || this.#reported.size >= MAX_REPORTED) return;
    this.#reported.add(name);
    this.#report(`scene ${name}`, error);
  }

  material(resource: Resource, layer: MaterialLayer): Promise<Material> {
    return this.#materials.get([layer], () => readMaterial(this, resource, layer));
  }

  /** The same materials give the same look, so that their pieces are shared. */
  look(...materials: Material[]): Look {
    return this.#looks.get(materials, () => lookOf(...materials));
  }
}
