import { Emitter, type Event } from "../../../base/emitter.ts";
import { Owner } from "../../../base/owner.ts";
import type { Args, Value } from "../../../protocol/values/index.ts";
import type { ServerModel } from "../../server/model.ts";
import { Thing } from "../../tooltips/index.ts";
import { ActionMenuModel, aimedAt, useAction } from "./action-menu.ts";
import { type Aim, LocalAction, type MenuAction, ServerAction } from "./actions.ts";
import { AddonEntries } from "./addon-entries.ts";

export const SLOTS_IN_A_PAGE = 12;
export const PAGES = 12;
export const SLOTS = SLOTS_IN_A_PAGE * PAGES;

const LEFT_BUTTON = 1;

/** What the server has in a slot: an action of the menu by its id, or a resource, which `isItem` says is no action. */
type Content = { readonly id: Value } | { readonly own: ServerAction; readonly isItem: boolean };

/** The player's macros, by token. */
export interface MacroSource {
  get(token: string): LocalAction | undefined;
  readonly onChange: Event<void>;
}

/**
 * The game screen's 144 slots. The client can hold a slot for a button of its own, which then covers what the server
 * has there. A hold names its button, and sleeps while there is no such button.
 */
export class ActionBarModel extends Owner {
  readonly #changed: Emitter;
  readonly #holdsChanged = this.own(new Emitter());
  /** Any slot may show something else, or the page has turned. */
  readonly onChange: Event<void>;
  readonly onHoldsChange = this.#holdsChanged.event;
  readonly #contents = new Map<number, Content>();
  readonly #holds = new Map<number, string>();
  /** Holds from an earlier login. The first that the server says of such a slot is no news, and does not end one. */
  readonly #restored = new Set<number>();
  readonly #entries: AddonEntries;
  #macros: MacroSource | undefined;
  #page = 0;

  constructor(private readonly screen: ServerModel) {
    super();
    const { models, report } = screen.context;
    this.#changed = this.own(new Emitter((error) => report("a listener of the action bar", error)));
    this.onChange = this.#changed.event;
    const change = (): void => this.#changed.emit();
    this.#entries = models.shared(AddonEntries);
    this.own(this.#entries.onChange(change));
    this.own(models.onCreate((model) => model instanceof ActionMenuModel && model.onChange(change)));
    this.own(models.onDestroy((model) => model instanceof ActionMenuModel && change()));
    this.own(() => {
      for (const slot of this.#contents.keys()) this.#release(slot);
    });
  }

  /** From 0. */
  get page(): number {
    return this.#page;
  }

  set page(page: number) {
    this.#page = page;
    this.#changed.emit();
  }

  /** The names of the buttons that slots are held for, sleeping ones too. */
  get holds(): ReadonlyMap<number, string> {
    return this.#holds;
  }

  restore(holds: Iterable<readonly [slot: number, name: string]>, macros: MacroSource): void {
    this.#macros = macros;
    this.own(macros.onChange(() => this.#changed.emit()));
    for (const [slot, name] of holds) {
      this.#holds.set(slot, name);
      this.#restored.add(slot);
    }
  }

  /** What a slot shows, counting from 0. */
  at(slot: number): MenuAction | undefined {
    const held = this.heldAt(slot);
    const content = this.#contents.get(slot);
    if (held || !content) return held;
    if ("id" in content) return this.#menu?.withId(content.id);
    const name = content.isItem ? undefined : content.own.resourceName;
    const offered = name === undefined ? undefined : this.#menu?.tree.named(name);
    return offered instanceof ServerAction && offered.id === undefined ? offered : content.own;
  }

  heldAt(slot: number): LocalAction | undefined {
    const name = this.#holds.get(slot);
    return name === undefined ? undefined : (this.#entries.get(name) ?? this.#macros?.get(name));
  }

  /** Whether it shows an item or the like, which only the server can put there. */
  holdsItem(slot: number): boolean {
    const content = this.#contents.get(slot);
    if (!content || !("own" in content) || this.heldAt(slot)) return false;
    return content.isItem || !content.own.layer;
  }

  use(slot: number, aim: Aim): void {
    const action = this.at(slot);
    if (this.holdsItem(slot)) this.screen.send("belt", slot, LEFT_BUTTON, aim.mods, ...aimedAt(this.screen, aim));
    else if (action) useAction(this.#menu, action, aim);
  }

  /** A button of the client's own shows at once, and any other when the server has answered. */
  assign(slot: number, action: MenuAction | string): void {
    if (action instanceof LocalAction) this.hold(slot, action);
    else if (typeof action === "string") this.#ask(slot, "res", action);
    else if (action.id !== undefined) this.#ask(slot, "pag", action.id);
    else if (action.resourceName !== undefined) this.#ask(slot, "res", action.resourceName);
  }

  assignHeldItem(slot: number): void {
    this.#ask(slot, 0);
  }

  /** Asks the server to empty its own slot. */
  clear(slot: number): void {
    this.#ask(slot, null);
  }

  /** As a right click: ends a hold, or else clears the slot. */
  takeOff(slot: number): void {
    const wasHeld = this.heldAt(slot) !== undefined;
    this.hold(slot, undefined);
    if (!wasHeld) this.clear(slot);
  }

  hold(slot: number, action: LocalAction | undefined): void {
    this.#restored.delete(slot);
    if (action?.resourceName === this.#holds.get(slot)) return;
    if (action) this.#holds.set(slot, action.resourceName);
    else this.#holds.delete(slot);
    this.#holdsChanged.emit();
    this.#changed.emit();
  }

  /** Takes `setbelt` or `setbelt2`. */
  receive(name: string, args: Args): void {
    const slot = args.integer(0);
    if (slot < 0 || slot >= SLOTS) throw new RangeError(`there is no slot ${slot}`);
    const content = !args.has(1) ? undefined : name === "setbelt" ? this.#thingAt(args, 1, false) : this.#read(args);
    this.#release(slot);
    if (content) this.#contents.set(slot, content);
    else this.#contents.delete(slot);
    if (!this.#restored.delete(slot)) this.hold(slot, undefined);
    this.#changed.emit();
  }

  get #menu(): ActionMenuModel | undefined {
    return this.screen.context.models.newest(ActionMenuModel);
  }

  #read(args: Args): Content | undefined {
    const kind = args.string(1);
    if (kind === "p") return { id: args.values[2] ?? null };
    if (kind === "r" || kind === "d") return this.#thingAt(args, 2, kind === "d");
    throw new Error("this kind of slot is not known");
  }

  #thingAt(args: Args, index: number, isItem: boolean): Content | undefined {
    if (args.optionalResource(index) === undefined) return undefined;
    const { context } = this.screen;
    const own = new ServerAction(context, Thing.read(context, args, index)[0]);
    own.info.onChange(() => this.#changed.emit());
    return { own, isItem };
  }

  #release(slot: number): void {
    const content = this.#contents.get(slot);
    if (content && "own" in content) content.own.dispose();
  }

  #ask(slot: number, ...what: Value[]): void {
    this.#restored.delete(slot);
    this.screen.send("setbelt", slot, ...what);
  }
}
