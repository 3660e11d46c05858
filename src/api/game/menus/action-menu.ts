import { LocalAction } from "../../../game/models/menus/actions.ts";
import { type Check, check, either, name, text } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { ApiError } from "../../core/handle.ts";
import { declareVerbs } from "../../core/verbs.ts";
import type { SessionScope } from "../session-scope.ts";
import { menuOf, notYours, OwnEntries, OwnEntry, Pagina, pagina } from "./pagina.ts";

export const ENTRY_PREFIX = "addon/";

const nameOf = (entry: Pagina): string | undefined => entry.name();

/** All that a character can do, with the categories. A string filter matches a part of the name. */
export class ActionMenu extends Collection<Pagina> {
  readonly #within: SessionScope;

  constructor(within: SessionScope) {
    super(
      within.scope,
      Pagina.collect(within, () => menuOf(within)?.tree.all),
      nameOf,
    );
    this.#within = within;
  }

  /** By the id that you gave `add`, by a resource, which has a slash, or by a whole name in any case. */
  get(key: string): Pagina | undefined {
    const menu = menuOf(this.#within);
    if (!menu) return undefined;
    const wanted = key.toLowerCase();
    const action =
      menu.local(this.#identityOf(key)) ??
      (key.includes("/") ? menu.tree.named(key) : menu.tree.all.find((other) => other.name?.toLowerCase() === wanted));
    return action && Pagina.of(this.#within, action);
  }

  /** The entries at the top of the menu. */
  roots(): Collection<Pagina> {
    const within = this.#within;
    return new Collection(
      this.scope,
      Pagina.collect(within, () => menuOf(within)?.tree.childrenOf(undefined)),
      nameOf,
    );
  }

  /** Makes an entry of your own, and puts it back in the slots that were held for it. It lasts as long as this menu. */
  add(id: string): Pagina {
    const { scope } = this;
    const menu = menuOf(this.#within);
    const identity = this.#identityOf(id);
    if (!menu) throw new ApiError("ActionMenu.add: the action menu is not up yet. Wait for SessionEnteredWorld.");
    if (menu.local(identity))
      throw new ApiError(`ActionMenu.add: you already have an entry ${JSON.stringify(id)} in this menu.`);
    const action = new LocalAction(identity, { name: id }, scope.caller.name);
    const entry = new OwnEntry();
    entry.own(menu.add(action));
    entry.own(menu.onEnd(() => entry.dispose()));
    entry.own(scope.own(entry));
    scope.single(OwnEntries).set(action, entry);
    return Pagina.of(this.#within, action);
  }

  /** Takes out an entry of your own. What was under it goes to the top. One that is gone already is passed over. */
  remove(entry: Pagina | string): this {
    const found = typeof entry === "string" ? this.get(entry) : entry;
    const action =
      found && found === this.get(found.res()) && Pagina.actionIn(this.#within, found, "ActionMenu.remove");
    if (!action) return this;
    const own = this.scope.single(OwnEntries).get(action);
    if (!own) throw notYours("ActionMenu.remove", action);
    own.dispose();
    return this;
  }

  #identityOf(id: string): string {
    return `${ENTRY_PREFIX}${this.scope.caller.name}/${id}`;
  }
}

const entryId: Check<string> = check(
  'an id such as "dig" or "tools/dig", of at most 100 characters, that neither starts with a slash nor has ".." in it',
  (value, language) => name.accepts(value, language) && !/^[\\/]|(^|[\\/])\.\.([\\/]|$)/.test(value),
);

declareVerbs(ActionMenu, "ActionMenu", {
  get: { args: [["key", text]] },
  add: { args: [["id", entryId]] },
  remove: { args: [["entry", either(pagina, text)]] },
});
