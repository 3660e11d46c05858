import type { Point } from "../../../base/geometry.ts";
import { ALL, type ItemModel } from "../../../game/models/items/item.ts";
import { modifiers, optional, whole } from "../../core/checks.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { WAIT_OPTIONS, type WaitOptions } from "../../core/waiting.ts";
import type { SessionScope } from "../session-scope.ts";

/** A thing in an inventory or in hand. When it moves, the server makes a new one, and this one no longer exists. */
export class Item extends Handle {
  readonly #within: SessionScope;
  readonly #model: ItemModel;

  constructor(within: SessionScope, model: ItemModel) {
    super(within.scope);
    this.#within = within;
    this.#model = model;
  }

  static of(within: SessionScope, model: ItemModel): Item {
    return within.scope.intern(Item, model, () => new Item(within, model));
  }

  /** Whether it is still where it was found. */
  exists(): boolean {
    return !this.#model.disposed;
  }

  /** The name of its resource, such as `gfx/invobjs/apple`. */
  res(): string | undefined {
    return this.#model.resourceName;
  }

  /** What a player calls it. `undefined` for a moment after it arrives, until its resource has loaded. */
  name(): string | undefined {
    return this.#model.name;
  }

  /** The number shown on it, if any. */
  quantity(): number | undefined {
    return this.#model.quantity;
  }

  /** Its place in its inventory, from 1, 1. */
  cell(): Point | undefined {
    const cell = this.exists() ? this.#model.cell : undefined;
    return cell && { x: cell.x + 1, y: cell.y + 1 };
  }

  /** Takes it in hand. */
  take(options?: WaitOptions): Promise<void> {
    const model = this.#live("Item.take");
    const inHand = (): unknown => model.disposed && this.#within.game?.screen?.hand;
    return this.#within.act("the item to be taken", () => model.take(), inHand, options);
  }

  /** Drops `count` of its kind on the ground, or all of them. */
  drop(count = ALL, options?: WaitOptions): Promise<void> {
    const model = this.#live("Item.drop");
    return this.#within.act(
      "the item to be dropped",
      () => model.drop(count),
      () => model.disposed,
      options,
    );
  }

  /** Moves `count` of its kind, or all of them, to the other open inventory. */
  transfer(count = ALL, options?: WaitOptions): Promise<void> {
    const model = this.#live("Item.transfer");
    return this.#within.act(
      "the item to be moved",
      () => model.transfer(count),
      () => model.disposed,
      options,
    );
  }

  /** As a right click on it. The server need not answer, so there is nothing to await. */
  use(mods = 0): this {
    this.#live("Item.use").use(mods);
    return this;
  }

  #live(verb: string): ItemModel {
    if (this.#model.disposed) throw new ApiError(`${verb}: the item has moved or is gone.`);
    return this.#model;
  }
}

const COUNT = ["count", optional(whole(1, 1_000_000))] as const;

declareVerbs(Item, "Item", {
  take: { permission: "item.take", args: [WAIT_OPTIONS] },
  drop: { permission: "item.drop", args: [COUNT, WAIT_OPTIONS] },
  transfer: { permission: "item.transfer", args: [COUNT, WAIT_OPTIONS] },
  use: { permission: "item.use", args: [["mods", optional(modifiers)]] },
});
