import type { ItemModel } from "../../../game/models/items/item.ts";
import type { Facts } from "../../../game/tooltips/index.ts";
import { Collection } from "../../core/collection.ts";
import { Handle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { snapshot } from "../../core/shapes.ts";
import { declareVerbs } from "../../core/verbs.ts";

export function holdsAnything({ contents, info }: ItemModel): boolean {
  return contents !== undefined || info.facts.contents !== undefined;
}

/** What an item holds: other items, as a stack does, or something that its tooltip states, as a bucket does. */
export class Contents<Item extends { name(): string | undefined }> extends Handle {
  readonly #model: ItemModel;
  readonly #items: () => Item[];

  constructor(scope: Scope, model: ItemModel, items: () => Item[]) {
    super(scope);
    this.#model = model;
    this.#items = items;
  }

  /** Whether the item is still there and holds anything. */
  exists(): boolean {
    return !this.#model.disposed && holdsAnything(this.#model);
  }

  /** The items inside. Empty where the contents are only stated. */
  items(): Collection<Item> {
    return new Collection(this.scope, this.#items, (item) => item.name());
  }

  /** The caption that the server gave it. */
  name(): string | undefined {
    const caption = this.#model.contents?.placement.values[1];
    return typeof caption === "string" ? caption : this.#facts.contents?.[0]?.label;
  }

  /** What the tooltip states, such as `4.55 l of Water`. */
  text(): string | undefined {
    const stated = this.#facts.contents?.[0]?.facts;
    return stated?.name ?? stated?.lines?.[0];
  }

  /** Of what is stated to be inside, not of the vessel. */
  quality(): number | undefined {
    return this.#facts.contents?.[0]?.facts.quality;
  }

  /** The two counts behind the bar on its icon, in a scale of their own. */
  fill(): { cur: number; max: number } | undefined {
    const { level } = this.#facts;
    return level && { cur: level.cur, max: level.max };
  }

  /** As a plain table, with the fill as `level` and without the items. */
  info() {
    return snapshot({ name: this.name(), text: this.text(), quality: this.quality(), level: this.fill() });
  }

  get #facts(): Facts {
    return this.#model.disposed ? {} : this.#model.info.facts;
  }
}

declareVerbs(Contents, "Contents", {});
