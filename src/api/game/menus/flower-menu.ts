import { RadialMenuModel } from "../../../game/models/menus/radial-menu.ts";
import { either, text, whole } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { ApiError, LiveHandle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { WAIT_OPTIONS, type WaitOptions } from "../../core/waiting.ts";
import type { SessionScope } from "../session-scope.ts";

/** One choice of the radial menu. */
export class Petal extends LiveHandle<RadialMenuModel> {
  readonly #label: string;
  readonly #place: number;

  constructor(scope: Scope, menu: RadialMenuModel, place: number) {
    super(scope, menu);
    this.#label = menu.labels[place]!;
    this.#place = place;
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

  /** Whether its menu is still open. */
  exists(): boolean {
    return this.subject?.open ?? false;
  }
}

declareVerbs(Petal, "Petal", {});

/** The petals of the open radial menu, or none. A string filter matches a part of the label. */
export class FlowerMenu extends Collection<Petal> {
  readonly #within: SessionScope;
  readonly #petals = new WeakMap<RadialMenuModel, Petal[]>();

  constructor(within: SessionScope) {
    super(
      within.scope,
      () => this.#openPetals(),
      (petal) => petal.label(),
    );
    this.#within = within;
  }

  static petalsOf(within: SessionScope, menu: RadialMenuModel): Petal[] {
    const known = within.single(FlowerMenu).#petals;
    const petals = known.get(menu) ?? menu.labels.map((_, place) => new Petal(within.scope, menu, place));
    known.set(menu, petals);
    return [...petals];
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
    return this.#within.act(
      "the menu to close",
      () => menu.choose(place),
      () => menu.disposed,
      options,
    );
  }

  /** Closes the menu with no choice. */
  cancel(options?: WaitOptions): Promise<void> {
    const menu = this.#require("FlowerMenu.cancel");
    return this.#within.act(
      "the menu to close",
      () => menu.cancel(),
      () => menu.disposed,
      options,
    );
  }

  get #open(): RadialMenuModel | undefined {
    return this.#within.game?.models.all(RadialMenuModel).findLast((menu) => menu.open);
  }

  #require(verb: string): RadialMenuModel {
    const menu = this.#open;
    if (!menu) throw new ApiError(`${verb}: no menu is open.`);
    return menu;
  }

  #openPetals(): Petal[] {
    const menu = this.#open;
    return menu ? FlowerMenu.petalsOf(this.#within, menu) : [];
  }
}

declareVerbs(FlowerMenu, "FlowerMenu", {
  select: { permission: "flowermenu.select", args: [["choice", either(text, whole(1, 1000))], WAIT_OPTIONS] },
  cancel: { permission: "flowermenu.cancel", args: [WAIT_OPTIONS] },
});
