import { type Args, asInteger } from "../../protocol/values/index.ts";
import type { Creation, ModelClass, ServerModel } from "../server/model.ts";
import type { PassingMessage } from "../server/model-table.ts";
import { InventoryModel } from "./items/inventory.ts";
import { ItemModel } from "./items/item.ts";
import { MapViewModel } from "./map-view.ts";
import { ActionBarModel } from "./menus/action-bar.ts";
import { ActionMenuModel } from "./menus/action-menu.ts";
import { ActionTree } from "./menus/action-tree.ts";
import { AddonEntries } from "./menus/addon-entries.ts";
import { NoticeModel } from "./notices.ts";

/** Messages that may open a radial menu. */
const GESTURES = new Set(["click", "iact", "itemact", "act", "use", "belt"]);
/** Where the map view's `click` has the object. */
const CLICKED_OBJECT = 5;
/** A menu that comes later than this is no answer to the click. */
const CLICK_ANSWER_MILLISECONDS = 10_000;
/** The game has three kinds of owned land. */
const MAX_LAND_KINDS = 64;

/** `gameui`: it exists while a character is being played, and holds the game's other widgets in named slots. */
export class GameScreenModel extends NoticeModel {
  /** Empty for a character that has no name yet. */
  readonly character = this.args.string(0, "");
  /** Tells the game's worlds apart. It may be empty. */
  readonly worldId = this.args.string(2, "");
  readonly #progressed = this.emitter();
  readonly onProgress = this.#progressed.event;
  readonly #mapMessages = this.emitter<{ readonly name: "map-mark" | "map-icons"; readonly args: Args }>();
  /** For the explored map, which decodes them. */
  readonly onMapMessage = this.#mapMessages.event;
  readonly #crossed = this.emitter<{ readonly owner: string; readonly entering: boolean }>();
  /** The character has come onto owned land, or left it. */
  readonly onBorder = this.#crossed.event;
  readonly bar = this.own(new ActionBarModel(this));
  readonly entries = this.context.models.shared(AddonEntries);
  readonly #landOwners = new Map<number, string>();
  #progress: number | undefined;
  #gesture: { readonly message: PassingMessage; readonly time: number } | undefined;

  constructor(creation: Creation) {
    super(creation);
    const { models, clock } = this.context;
    this.own(() => this.entries.clear());
    this.own(
      models.onOutbound((message) => {
        if (GESTURES.has(message.name)) this.#gesture = { message, time: clock.now() };
      }),
    );
  }

  /** `undefined` for a character that has no body yet. */
  get playerId(): number | undefined {
    return asInteger(this.args.values[1]) === undefined ? undefined : this.args.objectId(1);
  }

  get menu(): ActionMenuModel | undefined {
    return this.inSlot("menu", ActionMenuModel).at(-1);
  }

  /** The menu's actions with the addons' entries, or those alone until it has come. */
  get actions(): ActionTree {
    return this.menu?.tree ?? new ActionTree(this.entries.all, () => undefined);
  }

  /** How far the current action has come, 0..1. */
  get progress(): number | undefined {
    return this.#progress;
  }

  get mapView(): MapViewModel | undefined {
    return this.childAt("mapview", MapViewModel);
  }

  get inventory(): InventoryModel | undefined {
    return this.childAt("inv", InventoryModel);
  }

  /** The item on the cursor. */
  get hand(): ItemModel | undefined {
    return this.childAt("hand", ItemModel);
  }

  /** In the order they came. */
  inSlot<Model extends ServerModel>(slot: string, kind: ModelClass<Model>): Model[] {
    return this.context.models
      .all(kind)
      .filter(({ parent, placement }) => parent === this && placement.values[0] === slot);
  }

  /** The object that the last gesture clicked, if that was a moment ago. It is given only once. */
  takeClickedObject(): number | undefined {
    const gesture = this.#gesture;
    this.#gesture = undefined;
    if (!gesture || this.context.clock.now() - gesture.time > CLICK_ANSWER_MILLISECONDS) return undefined;
    const { model, name, args } = gesture.message;
    const id = model instanceof MapViewModel && name === "click" ? asInteger(args[CLICKED_OBJECT]) : undefined;
    return id === undefined ? undefined : id >>> 0;
  }

  /** Tells the server that the player is away. */
  markAway(): void {
    this.send("afk");
  }

  /** Asks for an action by its command words. */
  act(...words: string[]): void {
    this.send("act", ...words);
  }

  logOut(): void {
    this.act("lo");
  }

  switchCharacter(): void {
    this.act("lo", "cs");
  }

  override receive(name: string, args: Args): boolean {
    if (name === "map-mark" || name === "map-icons") this.#mapMessages.emit({ name, args });
    else if (name === "setbelt" || name === "setbelt2") this.bar.receive(name, args);
    else if (name === "polowner") this.#changeLandOwner(args);
    else if (name === "prog") this.#setProgress(args);
    else return super.receive(name, args);
    return true;
  }

  #setProgress(args: Args): void {
    this.#progress = args.has(0) ? args.real(0) / 100 : undefined;
    this.#progressed.emit();
  }

  #changeLandOwner(args: Args): void {
    const [kind, owner] = [args.integer(0), args.has(1) ? args.string(1) : undefined];
    const earlier = this.#landOwners.get(kind);
    this.#landOwners.delete(kind);
    if (owner === undefined) {
      if (earlier !== undefined) this.#crossed.emit({ owner: earlier, entering: false });
      return;
    }
    if (this.#landOwners.size < MAX_LAND_KINDS) this.#landOwners.set(kind, owner);
    if (owner !== earlier && args.flag(2, true)) this.#crossed.emit({ owner, entering: true });
  }
}
