import { Owner } from "../../../base/owner.ts";
import { useAction } from "../../../game/models/menus/action-menu.ts";
import type { ActionTree } from "../../../game/models/menus/action-tree.ts";
import { LocalAction, type LocalTraits, type MenuAction, ServerAction } from "../../../game/models/menus/actions.ts";
import { Picture } from "../../../ui/index.ts";
import { handleOf, nilable } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { ON, type Source, type Sub, subscribe } from "../../core/events.ts";
import { ApiError, Handle, type Property } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { snapshot } from "../../core/shapes.ts";
import { WeakValues } from "../../core/singles.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { ImageAsset } from "../../data/index.ts";
import { caption } from "../../ui/widget/reach.ts";
import type { SessionScope } from "../session-scope.ts";

export interface PaginaEvents {
  /** Its button was clicked, its slot was used, or `use` was called. */
  Pressed(pagina: Pagina): void;
  /** The earlier name of `Pressed`. */
  use(pagina: Pagina): void;
}

/** What a caller holds for an entry of its own. Disposing it takes the entry out of its menu. */
export class OwnEntry extends Owner {
  icon: ImageAsset | undefined;
}

export class OwnEntries extends WeakMap<MenuAction, OwnEntry> {
  constructor(_scope: Scope) {
    super();
  }
}

class PaginaHandles extends WeakValues<string, Pagina> {
  constructor(within: SessionScope) {
    super((name) => new Pagina(within, name));
  }
}

export function treeOf({ game }: SessionScope): ActionTree | undefined {
  return game?.screen?.actions;
}

/** An entry of the action menu: an action or a category. It goes by its resource, and reads `nil` while it is not there. */
export class Pagina extends Handle {
  readonly #within: SessionScope;
  readonly #res: string;

  constructor(within: SessionScope, res: string) {
    super(within.scope);
    this.#within = within;
    this.#res = res;
  }

  static of(within: SessionScope, { resourceName }: MenuAction): Pagina {
    return within.single(PaginaHandles).get(resourceName ?? "");
  }

  /** Actions that share a resource are one Pagina. */
  static collect(within: SessionScope, actions: () => readonly MenuAction[] | undefined): () => Pagina[] {
    return () => [...new Set(actions()?.map((action) => Pagina.of(within, action)))];
  }

  /** Raises unless it is in that character's menu. */
  static actionIn(within: SessionScope, pagina: Pagina, verb: string): MenuAction {
    if (pagina.#within !== within)
      throw new ApiError(`${verb}: ${pagina.#res} is in the menu of ${pagina.#within.user}.`);
    const action = pagina.#action;
    if (!action) throw new ApiError(`${verb}: ${pagina.#res} is not in the menu.`);
    return action;
  }

  protected override get identity(): string {
    return this.#res;
  }

  /** The name of its resource. That of an addon's entry is `addon/ADDON/ID`. */
  res(): string {
    return this.#res;
  }

  /** Whether it is in the menu. */
  exists(): boolean {
    return this.#action !== undefined;
  }

  /** The id of the addon that added it, or `nil` for the game's own. */
  addon(): string | undefined {
    const action = this.#action;
    return action instanceof LocalAction ? action.addon : undefined;
  }

  /** What its button is called. Only an entry of your own can be written, here and below. */
  get name() {
    return this.property(
      () => this.#action?.name,
      (name: string) => this.#change("name", { name }),
    );
  }

  /** The description under its name. */
  get tooltip() {
    return this.property(
      () => this.#action?.description,
      (description: string) => this.#change("tooltip", { description }),
    );
  }

  /** The picture of an addon's entry. The game's own are drawn by `g:resource(pagina:res())`. */
  get icon() {
    return this.property(
      () => this.#icon,
      (icon: ImageAsset) => {
        this.#change("icon", { picture: ImageAsset.pictureOf(icon) });
        this.#own("icon").entry.icon = icon;
      },
    );
  }

  /** Its category. `nil` is the top of the menu. */
  get parent(): Property<this, Pagina | undefined, [category: Pagina | null]> {
    return this.property(
      () => {
        const action = this.#action;
        const parent = action && treeOf(this.#within)?.parentOf(action);
        return parent && Pagina.of(this.#within, parent);
      },
      (category: Pagina | null) => this.#hangUnder(category),
    );
  }

  /** Its letter in the menu. */
  hotkey(): string | undefined {
    const action = this.#action;
    return action instanceof ServerAction ? action.hotkey : undefined;
  }

  /** The words that using it sends. There are none for a category, or for an action that goes by an id. */
  categories(): string[] | undefined {
    const action = this.#action;
    return action && [...((action instanceof ServerAction && action.layer?.command) || [])];
  }

  /** What is under it. */
  children(): Collection<Pagina> | undefined {
    const children = () => {
      const action = this.#action;
      return action && treeOf(this.#within)?.childrenOf(action);
    };
    return this.#action && new Collection(this.scope, Pagina.collect(this.#within, children), (child) => child.name());
  }

  /** Whether it is still marked as a new discovery. */
  unseen(): boolean | undefined {
    const action = this.#action;
    return action && action instanceof ServerAction && action.isNew;
  }

  /** A snapshot. `parent` is a resource, and `path` is what `categories` reads. */
  info() {
    if (!this.exists()) return undefined;
    return snapshot({
      res: this.#res,
      exists: true,
      addon: this.addon(),
      name: this.name(),
      tooltip: this.tooltip(),
      hotkey: this.hotkey(),
      path: this.categories(),
      parent: this.parent()?.res(),
      isnew: this.unseen(),
    });
  }

  /** As a click on its button, with the modifier keys that are held. A category raises. */
  use(): this {
    const action = Pagina.actionIn(this.#within, this, "Pagina.use");
    const { actions, menu } = this.#within.game!.screen!;
    if (actions.isCategory(action))
      throw new ApiError(`Pagina.use: ${this.#res} is a category. Use one of its children.`);
    useAction(menu, action, { mods: this.scope.client.screen.pointer.mods });
    return this;
  }

  /** Hears an entry of your own being pressed, until it is removed. */
  on<Key extends keyof PaginaEvents>(key: Key, handler: PaginaEvents[Key]): Sub {
    const { action, entry } = this.#own("on");
    const pressed: Source<PaginaEvents["Pressed"]> = (fire) => entry.own(action.pressed.event(() => fire(this)));
    return subscribe<PaginaEvents>(this.scope, "Pagina.on", { Pressed: pressed, use: pressed }, key, handler, "hooks");
  }

  get #action(): MenuAction | undefined {
    const screen = this.#within.game?.screen;
    return screen?.entries.get(this.#res) ?? screen?.actions.named(this.#res);
  }

  /** Another addon's picture comes as an asset of the caller's, so that a bar can draw any entry. */
  get #icon(): ImageAsset | undefined {
    const action = this.#action;
    const picture = action instanceof LocalAction ? action.picture : undefined;
    if (!action || !(picture instanceof Picture)) return undefined;
    const lend = () => new ImageAsset(this.scope, this.#res, { type: "image", picture, bytes: new Uint8Array() });
    return this.scope.single(OwnEntries).get(action)?.icon ?? this.scope.intern(ImageAsset, picture, lend);
  }

  #own(verb: string): { readonly action: LocalAction; readonly entry: OwnEntry } {
    const action = Pagina.actionIn(this.#within, this, `Pagina.${verb}`);
    const entry = this.scope.single(OwnEntries).get(action);
    if (entry && action instanceof LocalAction) return { action, entry };
    throw notYours(`Pagina.${verb}`, action);
  }

  #change(verb: string, traits: Partial<LocalTraits>): void {
    this.#own(verb).action.change(traits);
  }

  #hangUnder(category: Pagina | null): void {
    const { action } = this.#own("parent");
    const parent = category ? Pagina.actionIn(this.#within, category, "Pagina.parent") : undefined;
    if (parent && treeOf(this.#within)!.lineageOf(parent).includes(action)) {
      throw new ApiError("Pagina.parent: an entry cannot hang under itself, or under one that hangs under it.");
    }
    action.change({ parentName: parent?.resourceName });
  }
}

export function notYours(verb: string, action: MenuAction): ApiError {
  const owner = action instanceof LocalAction ? `${action.addon}'s` : "the client's own";
  return new ApiError(`${verb}: ${action.resourceName} is ${owner} entry, not yours.`);
}

export const pagina = handleOf(Pagina, "a Pagina");

declareVerbs(Pagina, "Pagina", {
  name: { args: [["name", caption]] },
  tooltip: { args: [["text", caption]] },
  icon: { args: [["image", handleOf(ImageAsset, "an image asset")]] },
  parent: { args: [["category", nilable(pagina)]] },
  use: { permission: "menugrid.use", args: [] },
  on: ON,
});
