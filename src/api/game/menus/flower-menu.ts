import { MAX_PETALS, RadialMenuModel } from "../../../game/models/menus/radial-menu.ts";
import { boolean, callback, either, integer, name, text } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { ApiError, LiveHandle } from "../../core/handle.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { WAIT_OPTIONS, type WaitOptions } from "../../core/waiting.ts";
import type { Session } from "../../session.ts";
import type { SessionScope } from "../session-scope.ts";
import type { Gob } from "../world/gob.ts";
import { Gobs } from "../world/gobs.ts";

function answer(
  within: SessionScope,
  menu: RadialMenuModel,
  request: () => void,
  options?: WaitOptions,
): Promise<void> {
  return within.act("the menu to close", request, () => menu.disposed, options);
}

/** One choice of the radial menu. */
export class Petal extends LiveHandle<RadialMenuModel> {
  readonly #within: SessionScope;
  readonly #label: string;
  readonly #place: number;
  readonly #native: boolean;

  constructor(within: SessionScope, menu: RadialMenuModel, place: number) {
    super(within.scope, menu);
    this.#within = within;
    this.#label = menu.labels[place]!;
    this.#place = place;
    this.#native = place < menu.nativeCount;
  }

  protected override get identity(): string {
    return this.#label;
  }

  /** What it says. */
  label(): string {
    return this.#label;
  }

  /** From 1. */
  index(): number {
    return this.#place + 1;
  }

  /** The number that the menu sends for it, from 0. */
  wire(): number {
    return this.#place;
  }

  /** Whether the server sent it, and no addon added it. */
  native(): boolean {
    return this.#native;
  }

  /** Whether its menu is still open. */
  exists(): boolean {
    return this.subject?.readable ?? false;
  }

  /** A snapshot. */
  info(): { index: number; wire: number; native: boolean; label: string } {
    return { index: this.index(), wire: this.#place, native: this.#native, label: this.#label };
  }

  /** Picks it. Finishes when the server has closed the menu. */
  select(options?: WaitOptions): Promise<void> {
    const menu = this.subject;
    if (!menu?.open) throw new ApiError("Petal.select: its menu has closed.");
    return answer(this.#within, menu, () => menu.choose(this.#place), options);
  }
}

declareVerbs(Petal, "Petal", { select: { permission: "flowermenu.select", args: [WAIT_OPTIONS] } });

/** The petals of the open radial menu, or none. A string filter matches a part of the label. */
export class FlowerMenu extends Collection<Petal> {
  readonly #within: SessionScope;
  readonly #petals = new WeakMap<RadialMenuModel, Petal[]>();
  /** The menu whose `FlowerMenuAdded` the caller is hearing. Another addon may have picked from it already. */
  #announced: RadialMenuModel | undefined;

  constructor(within: SessionScope) {
    super(
      within.scope,
      () => this.#petalsOf(this.#shown),
      (petal) => petal.label(),
    );
    this.#within = within;
  }

  static announce(within: SessionScope, menu: RadialMenuModel, tell: (petals: Petal[]) => void): void {
    const section = within.single(FlowerMenu);
    section.#announced = menu;
    tell(section.#petalsOf(menu).slice(0, menu.nativeCount));
    section.#announced = undefined;
  }

  /** By its index. */
  get(index: number): Petal | undefined {
    return this.list()[index - 1];
  }

  /** The object whose click opened the menu. `nil` for an item's menu. */
  gob(): Gob | undefined {
    const id = this.#shown?.objectId;
    return id === undefined ? undefined : this.#within.single(Gobs).get(id);
  }

  /** Whether the open menu is painted. One that is not still takes the next click, which dismisses it. */
  get visible() {
    return this.property(
      () => this.#shown?.painted,
      (visible: boolean) => {
        this.#require("FlowerMenu.visible").painted = visible;
      },
    );
  }

  /** Adds a petal of your own, inside `FlowerMenuAdded` only. Picking it runs the handler and dismisses the menu. */
  add(label: string, handler: (petal: Petal, session: Session) => void): Petal {
    const { scope } = this;
    const menu = this.#announced;
    if (!menu) throw new ApiError("FlowerMenu.add: a petal can be added only inside FlowerMenuAdded.");
    if (menu.labels.length >= MAX_PETALS)
      throw new ApiError(`FlowerMenu.add: a menu has at most ${MAX_PETALS} petals.`);
    menu.addPetal(label, () => scope.run("hooks", handler, petal, scope.sessionOf(this.#within.user)));
    const petal = this.#petalsOf(menu).at(-1)!;
    return petal;
  }

  /** Chooses by whole label, in any case, or by index from 1. Finishes when the server has closed the menu. */
  select(choice: string | number, options?: WaitOptions): Promise<void> {
    const menu = this.#require("FlowerMenu.select");
    const { labels } = menu;
    const place =
      typeof choice === "number"
        ? choice - 1
        : labels.findIndex((label) => label.toLowerCase() === choice.toLowerCase());
    if (labels[place] === undefined) {
      throw new ApiError(
        `FlowerMenu.select: there is no petal ${JSON.stringify(choice)}, only ${JSON.stringify(labels)}.`,
      );
    }
    return answer(this.#within, menu, () => menu.choose(place), options);
  }

  /** Closes the menu with no choice. */
  cancel(options?: WaitOptions): Promise<void> {
    const menu = this.#require("FlowerMenu.cancel");
    return answer(this.#within, menu, () => menu.cancel(), options);
  }

  get #shown(): RadialMenuModel | undefined {
    return this.#announced ?? this.#within.game?.models.all(RadialMenuModel).findLast((menu) => menu.readable);
  }

  #require(verb: string): RadialMenuModel {
    const menu = this.#shown;
    if (!menu) throw new ApiError(`${verb}: no menu is open for ${this.#within.user}.`);
    return menu;
  }

  #petalsOf(menu: RadialMenuModel | undefined): Petal[] {
    if (!menu) return [];
    const known = this.#petals.get(menu) ?? [];
    while (known.length < menu.labels.length) known.push(new Petal(this.#within, menu, known.length));
    this.#petals.set(menu, known);
    return known;
  }
}

declareVerbs(FlowerMenu, "FlowerMenu", {
  get: { args: [["index", integer]] },
  visible: { args: [["visible", boolean]] },
  add: {
    args: [
      ["label", name],
      ["handler", callback<never>()],
    ],
  },
  select: { permission: "flowermenu.select", args: [["choice", either(text, integer)], WAIT_OPTIONS] },
  cancel: { permission: "flowermenu.cancel", args: [WAIT_OPTIONS] },
});
