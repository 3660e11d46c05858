import { LocalAction } from "../../../game/models/menus/actions.ts";
import { type Check, check, either, name, text } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { ApiError } from "../../core/handle.ts";
import { declareVerbs } from "../../core/verbs.ts";
import type { SessionScope } from "../session-scope.ts";
import { notYours, OwnEntries, OwnEntry, Pagina, pagina, treeOf } from "./pagina.ts";

export const ENTRY_PREFIX = "addon/";

const nameOf = (entry: Pagina): string | undefined => entry.name();

/** All that a character can do, with the categories. A string filter matches a part of the name. */
export class ActionMenu extends Collection<Pagina> {
  readonly #within: SessionScope;

  constructor(within: SessionScope) {
    super(
      within.scope,
      Pagina.collect(within, () => treeOf(within)?.all),
      nameOf,
    );
    this.#within = within;
  }

  /** By the id that you gave `add`, by a resource, which has a slash, or by a whole name in any case. */
  get(key: string): Pagina | undefined {
    const screen = this.#within.game?.screen;
    if (!screen) return undefined;
    const wanted = key.toLowerCase();
    const action =
      screen.entries.get(this.#identityOf(key)) ??
      (key.includes("/")
        ? screen.actions.named(key)
        : screen.actions.all.find((other) => other.name?.toLowerCase() === wanted));
    return action && Pagina.of(this.#within, action);
  }

  /** The entries at the top of the menu. */
  roots(): Collection<Pagina> {
    const within = this.#within;
    return new Collection(
      this.scope,
      Pagina.collect(within, () => treeOf(within)?.childrenOf(undefined)),
      nameOf,
    );
  }

  /** Makes an entry of your own, and puts it back in the slots that were held for it. It ends when the character leaves. */
  add(id: string): Pagina {
    const { scope } = this;
    const screen = this.#within.game?.screen;
    const identity = this.#identityOf(id);
    if (!screen) throw new ApiError("ActionMenu.add: the action menu is not up yet. Wait for SessionEnteredWorld.");
    if (screen.entries.get(identity))
      throw new ApiError(`ActionMenu.add: you already have an entry ${JSON.stringify(id)} in this menu.`);
    const action = new LocalAction(identity, { name: id }, scope.caller.name);
    const entry = new OwnEntry();
    entry.own(scope.own(entry));
    screen.entries.add(action, entry);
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
