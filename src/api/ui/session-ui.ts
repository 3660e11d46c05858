import type { InventoryModel } from "../../game/models/inventory.ts";
import { type Locator, WidgetView } from "../../ui/index.ts";
import { text } from "../core/checks.ts";
import { Collection } from "../core/collection.ts";
import { Handle } from "../core/handle.ts";
import { declareVerbs } from "../core/verbs.ts";
import { Item } from "../game/item.ts";
import type { SessionScope } from "../game/session-scope.ts";

/** A grid of items. */
export class Inventory extends Handle {
  readonly #model: InventoryModel;
  readonly #items: Collection<Item>;

  constructor(within: SessionScope, model: InventoryModel) {
    super(within.scope);
    this.#model = model;
    const items = (): Item[] => model.items.map((item) => Item.of(within, item));
    this.#items = new Collection(within.scope, items, (item) => item.name());
  }

  exists(): boolean {
    return !this.#model.disposed;
  }

  /** A string filter matches a part of the item's name. */
  items(): Collection<Item> {
    return this.#items;
  }
}

declareVerbs(Inventory, "Inventory", {});

/** One session's widgets. */
export class SessionUi extends Handle {
  readonly #within: SessionScope;

  constructor(within: SessionScope) {
    super(within.scope);
    this.#within = within;
  }

  /** What the character carries. */
  inventory(): Inventory | undefined {
    const model = this.#within.game.screen?.inventory;
    return model && this.scope.intern(Inventory, model, () => new Inventory(this.#within, model));
  }

  /** The top of the tree, to read from: `match`, `matchAll`, `walk`, `info`. */
  root(): WidgetView {
    return WidgetView.of(this.#within.session.tree.root);
  }

  /** A query that waits for its widget and can click it. Through it a script can do all that the player can. */
  locate(selector: string): Locator {
    return this.#within.session.tree.locate(selector);
  }
}

declareVerbs(SessionUi, "SessionUi", { locate: { permission: "widget.send", args: [["selector", text]] } });
