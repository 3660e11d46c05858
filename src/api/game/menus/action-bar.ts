import { type ActionBarModel, PAGES, SLOTS } from "../../../game/models/menus/action-bar.ts";
import { LocalAction, type MenuAction, ServerAction } from "../../../game/models/menus/actions.ts";
import { MACRO_PREFIX } from "../../../hud/menus/macros.ts";
import { check, either, modifiers, nilable, optional, whole } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import { snapshot } from "../../core/shapes.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { WAIT_OPTIONS, type WaitOptions } from "../../core/waiting.ts";
import type { SessionScope } from "../session-scope.ts";
import { ENTRY_PREFIX } from "./action-menu.ts";
import { Pagina, pagina, treeOf } from "./pagina.ts";

/** One of the action bar's 144 places. It reads what is there now. */
export class Slot extends Handle {
  readonly #within: SessionScope;
  readonly #wire: number;

  constructor(within: SessionScope, wire: number) {
    super(within.scope);
    this.#within = within;
    this.#wire = wire;
  }

  protected override get identity(): number {
    return this.#wire + 1;
  }

  /** From 1 to 144. */
  index(): number {
    return this.#wire + 1;
  }

  /** The server's number for it, from 0. */
  wire(): number {
    return this.#wire;
  }

  /** Whether it shows nothing. */
  empty(): boolean {
    return this.#action === undefined;
  }

  /** The resource of what it shows, or a macro's token. Writing one asks the server, and shows when that answers. */
  get res() {
    return this.property(
      () => this.#action?.resourceName,
      (name: string) => this.#assign("Slot.res", name),
    );
  }

  /** As writing `res`, and finishes when the slot shows the action. */
  assign(name: string, options?: WaitOptions): Promise<void> {
    const request = (): void => this.#assign("Slot.assign", name);
    return this.#within.act("the slot to be filled", request, () => this.res() === name, options);
  }

  /** The name of what it shows. That of a macro is the player's secret. */
  name(): string | undefined {
    const action = this.#action;
    return action instanceof LocalAction && action.addon === undefined ? undefined : action?.name;
  }

  /** The wedge over its icon, from 0 to 1, if it has one. */
  cooldown(): number | undefined {
    const action = this.#action;
    return action instanceof ServerAction ? action.cooldown : undefined;
  }

  /** A snapshot, or `nil` if it is empty. */
  info(): { res?: string; name?: string; cooldown?: number } | undefined {
    return this.#action && snapshot({ res: this.res(), name: this.name(), cooldown: this.cooldown() });
  }

  /**
   * The addon's entry that covers the server's content. Write an entry or a macro's token to hold the slot, and `nil` to
   * let go. The server is told nothing, and the hold is remembered for this character.
   */
  get hold() {
    return this.property(
      () => {
        const held = this.#within.game?.screen?.bar.heldAt(this.#wire);
        return held?.addon === undefined ? undefined : Pagina.of(this.#within, held);
      },
      (button: Pagina | string | null) => {
        if (button === null) this.#within.game?.screen?.bar.hold(this.#wire, undefined);
        else this.#bar("Slot.hold").hold(this.#wire, this.#holdable(button));
      },
    );
  }

  /** As a click on it. An empty slot raises. */
  use(mods = 0): this {
    if (this.empty()) throw new ApiError(`Slot.use: slot ${this.index()} is empty.`);
    this.#bar("Slot.use").use(this.#wire, { mods });
    return this;
  }

  /** Asks the server to empty it, which also ends a hold. Finishes when it is empty. */
  clear(options?: WaitOptions): Promise<void> {
    const bar = this.#bar("Slot.clear");
    const request = (): void => void (this.empty() || bar.clear(this.#wire));
    return this.#within.act("the slot to be emptied", request, () => this.empty(), options);
  }

  get #action(): MenuAction | undefined {
    return this.#within.game?.screen?.bar.at(this.#wire);
  }

  #bar(verb: string): ActionBarModel {
    const bar = this.#within.require(verb).game.screen?.bar;
    if (!bar) throw new ApiError(`${verb}: ${this.#within.user} is not in the world.`);
    return bar;
  }

  #assign(verb: string, name: string): void {
    if (name.startsWith(ENTRY_PREFIX))
      throw new ApiError(`${verb}: ${name} is an entry that an addon added. Use slot:hold.`);
    if (name.startsWith(MACRO_PREFIX))
      throw new ApiError(`${verb}: a macro goes on the bar by a drag from the Macros page.`);
    this.#bar(verb).assign(this.#wire, treeOf(this.#within)?.named(name) ?? name);
  }

  #holdable(button: Pagina | string): LocalAction {
    const isToken = typeof button === "string";
    const action = isToken ? this.scope.client.macros.get(button) : Pagina.actionIn(this.#within, button, "Slot.hold");
    if (action instanceof LocalAction) return action;
    if (isToken) throw new ApiError(`Slot.hold: there is no such macro as ${JSON.stringify(button)}.`);
    throw new ApiError(`Slot.hold: ${button.res()} is the client's own entry. Use slot:res(name).`);
  }
}

/** Far longer than any of the game's. */
const MAX_NAME_LENGTH = 512;
const RESOURCE = [
  "name",
  check<string>(
    "a resource's name",
    (value) => typeof value === "string" && value !== "" && value.length <= MAX_NAME_LENGTH,
  ),
] as const;
const token = check<string>("a macro's token", (value) => typeof value === "string" && value.startsWith(MACRO_PREFIX));

declareVerbs(Slot, "Slot", {
  res: { permission: "actionbar.res", args: [RESOURCE] },
  assign: { permission: "actionbar.res", args: [RESOURCE, WAIT_OPTIONS], typescriptOnly: true },
  hold: { args: [["button", nilable(either(pagina, token))]] },
  use: { permission: "actionbar.use", args: [["mods", optional(modifiers)]] },
  clear: { permission: "actionbar.clear", args: [WAIT_OPTIONS] },
});

/** Always 144 slots, in twelve pages of twelve. A string filter matches a part of the resource. */
export class ActionBar extends Collection<Slot> {
  readonly #within: SessionScope;
  readonly #slots: readonly Slot[];

  constructor(within: SessionScope) {
    const slots = Array.from({ length: SLOTS }, (_, wire) => new Slot(within, wire));
    super(
      within.scope,
      () => slots,
      (slot) => slot.res(),
    );
    this.#within = within;
    this.#slots = slots;
  }

  /** By its index, whatever page shows. */
  get(index: number): Slot {
    return this.#slots[index - 1]!;
  }

  /** The page that the client's bar shows and its keys reach, from 1. */
  get page() {
    return this.property(
      () => (this.#within.game?.screen?.bar.page ?? 0) + 1,
      (page: number) => {
        const bar = this.#within.game?.screen?.bar;
        if (bar) bar.page = page - 1;
      },
    );
  }
}

declareVerbs(ActionBar, "ActionBar", {
  get: { args: [["index", whole(1, SLOTS)]] },
  page: { args: [["page", whole(1, PAGES)]] },
});
