import type { Cancel } from "../../base/owner.ts";
import { EquipmentModel } from "../../game/models/items/equipment.ts";
import * as ui from "../../ui/index.ts";
import { callback, integer, oneOf, text } from "../core/checks.ts";
import { Sub } from "../core/events.ts";
import { Handle } from "../core/handle.ts";
import { declareVerbs } from "../core/verbs.ts";
import type { SessionScope } from "../game/session-scope.ts";
import { matchesIn } from "./widget/reach.ts";
import { Widget } from "./widget/widget.ts";

/** One character's widgets, whether or not they are on screen. The addon layer is not among them. */
export class SessionUi extends Handle {
  readonly #within: SessionScope;

  constructor(within: SessionScope) {
    super(within.scope);
    this.#within = within;
  }

  get #tree(): ui.Tree | undefined {
    return this.#within.session?.tree;
  }

  /** The top of the tree. */
  root(): Widget | undefined {
    return Widget.of(this.scope, this.#tree?.root);
  }

  /** The one widget that matches a selector. Two or more raise. */
  match(selector: string): Widget | undefined {
    return Widget.of(this.scope, ui.onlyOne(matchesIn(this.scope, this.#tree?.root, selector), `"${selector}"`));
  }

  /** Every widget that matches a selector, in tree order. */
  matchAll(selector: string): Widget[] {
    return matchesIn(this.scope, this.#tree?.root, selector).map((widget) => Widget.of(this.scope, widget)!);
  }

  /** The widget that the server knows by this id. */
  node(id: number): Widget | undefined {
    return Widget.of(this.scope, this.#tree?.byServerId(id));
  }

  /** The grid of what the character carries. */
  inventory(): Widget | undefined {
    const model = this.#within.game?.screen?.inventory;
    return model && this.node(model.id);
  }

  /** The grid of what the character wears. */
  equipment(): Widget | undefined {
    const model = this.#within.game?.screen?.childAt("equ", EquipmentModel);
    return model && this.node(model.id);
  }

  /**
   * Calls the handler on the step for each widget that comes to match, those there now included, or for each such
   * widget that goes. Hiding is not going.
   */
  on(selector: string, key: "Added" | "Removed", handler: (widget: Widget) => void): Sub {
    const { scope } = this;
    new ui.Selector(selector);
    const tell = (widget: ui.Widget): void => {
      const handle = Widget.of(scope, widget);
      if (handle) scope.run("widgets", handler, handle);
    };
    const watcher = key === "Added" ? { added: tell } : { removed: tell };
    const watches = new Map<ui.Tree, Cancel>();
    // A tree that has ended is watched until the step on which its widgets' going is told.
    const forget = (tree: ui.Tree): void => {
      watches.get(tree)?.();
      watches.delete(tree);
    };
    const follow = (): void => {
      const tree = this.#tree;
      if (!tree || watches.has(tree)) return;
      const later = (look: () => void): void =>
        void scope.onNextStep(() => {
          look();
          if (tree.disposed) forget(tree);
        });
      watches.set(tree, ui.watch(tree, selector, watcher, later));
    };
    const stopFollowing = scope.client.onSession(follow);
    follow();
    return new Sub(scope, key, () => {
      stopFollowing();
      for (const tree of watches.keys()) forget(tree);
    });
  }

  /** A query that waits for its widget and can click it. Through it a script can do all that the player can. */
  locate(selector: string): ui.Locator {
    return this.#within.require("SessionUi.locate").tree.locate(selector);
  }
}

const SELECTOR = ["selector", text] as const;

declareVerbs(SessionUi, "SessionUi", {
  match: { args: [SELECTOR] },
  matchAll: { args: [SELECTOR] },
  node: { args: [["id", integer]] },
  on: { args: [SELECTOR, ["key", oneOf(["Added", "Removed"])], ["handler", callback<(widget: Widget) => void>()]] },
  locate: { permission: "widget.send", args: [SELECTOR], typescriptOnly: true },
});
