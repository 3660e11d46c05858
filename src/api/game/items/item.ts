import type { Point } from "../../../base/geometry.ts";
import type { Cancel } from "../../../base/owner.ts";
import { SLOT_NAMES, slotsOf } from "../../../game/models/items/equipment.ts";
import { ALL, ItemModel, itemsBelow } from "../../../game/models/items/item.ts";
import type { Info } from "../../../game/tooltips/index.ts";
import { either, modifiers, nilable, oneOf, optional, whole } from "../../core/checks.ts";
import { ON, type Sub, subscribe } from "../../core/events.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import { SizeShape, snapshot } from "../../core/shapes.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { WAIT_OPTIONS, type WaitOptions } from "../../core/waiting.ts";
import { onceAStep } from "../../events/on-the-step.ts";
import { caption } from "../../ui/widget/reach.ts";
import type { SessionScope } from "../session-scope.ts";
import { Contents, holdsAnything } from "./contents.ts";
import { Curiosity } from "./curiosity.ts";

/** An item's model, or the icon of a mere picture. */
export interface ItemSubject {
  readonly info: Info;
  readonly disposed: boolean;
  own(release: Cancel): unknown;
}

export interface OneItemEvents {
  /** Its tooltip has arrived or was revised, or something inside it has changed. */
  Changed(item: Item): void;
}

/**
 * A thing in an inventory, worn or in hand, or the picture of one, as in a recipe. When it moves, the server makes a
 * new one, and this one no longer exists. What its tooltip says is `nil` until that has arrived.
 */
export class Item extends Handle {
  readonly #within: SessionScope;
  readonly #subject: ItemSubject;
  #note: { readonly text: string; readonly release: Cancel } | undefined;
  /** What lasts only as long as the item does. */
  #releases: Set<Cancel> | undefined;

  constructor(within: SessionScope, subject: ItemSubject) {
    super(within.scope);
    this.#within = within;
    this.#subject = subject;
  }

  static of(within: SessionScope, subject: ItemSubject): Item {
    return within.scope.intern(Item, subject, () => new Item(within, subject));
  }

  /** Refuses one that is gone, and a mere picture. */
  static modelOf(item: Item, verb: string): ItemModel {
    const subject = item.#subject;
    if (subject.disposed) throw new ApiError(`${verb}: the item has moved or is gone.`);
    if (subject instanceof ItemModel) return subject;
    throw new ApiError(`${verb}: this is only a picture of an item, which the server knows nothing of.`);
  }

  protected override get identity(): string | undefined {
    return this.res();
  }

  /** Whether it is still where it was found. */
  exists(): boolean {
    return !this.#subject.disposed;
  }

  /** Whether all that its tooltip names has loaded, so that a `nil` means that it has no such thing. */
  ready(): boolean {
    return this.#subject.info.settled;
  }

  /** The name of its resource, such as `gfx/invobjs/apple`. */
  res(): string | undefined {
    return this.#subject.info.thing?.resourceName;
  }

  /** What a player calls it. `undefined` for a moment after it arrives, until its resource has loaded. */
  name(): string | undefined {
    return this.#subject.info.name;
  }

  /** The number shown on it, if any. On gear that can be gilded, it counts the gildings. */
  quantity(): number | undefined {
    const subject = this.#subject;
    return subject instanceof ItemModel ? subject.quantity : subject.info.number;
  }

  /** How far round the wedge over its icon goes, from 0 to 1, if it has one. */
  progress(): number | undefined {
    const subject = this.#subject;
    if (subject instanceof ItemModel) return subject.progress;
    return subject.info.progressAt(this.#within.game?.world.globals.time ?? 0) || undefined;
  }

  /** Its wear. `cur` rises with use, and at `max` it is worn out. */
  durability(): { cur: number; max: number } | undefined {
    const { wear } = this.#subject.info.facts;
    return wear && { ...wear };
  }

  /** A stack has none of its own. */
  quality(): number | undefined {
    return this.#subject.info.facts.quality;
  }

  /** What studying it takes and gives, if it can be studied. */
  curiosity(): Curiosity | undefined {
    const subject = this.#subject;
    return subject.info.facts.curiosity && this.scope.intern(Curiosity, this, () => new Curiosity(this.scope, subject));
  }

  /** What it holds. `nil` for an item that holds nothing. */
  contents(): Contents<Item> | undefined {
    const model = this.#model;
    if (!model || !holdsAnything(model)) return undefined;
    const items = (): Item[] => itemsBelow(model).map((inner) => Item.of(this.#within, inner));
    return this.scope.intern(Contents<Item>, this, () => new Contents(this.scope, model, items));
  }

  /** The item that it is inside, such as its stack. */
  container(): Item | undefined {
    const container = this.#model?.container;
    return container && Item.of(this.#within, container);
  }

  /** Its top left cell in its inventory, from 1, 1. `nil` inside another item. */
  cell(): Point | undefined {
    const cell = this.#model?.container ? undefined : this.#model?.cell;
    return cell && { x: cell.x + 1, y: cell.y + 1 };
  }

  /** How many cells it takes. `nil` until its picture has loaded. */
  size(): SizeShape | undefined {
    const model = this.#model;
    return model?.info.thing?.icon.state === "ready" ? new SizeShape(model.size) : undefined;
  }

  /** The names of the equipment slots that it fills. Empty if it is not worn. */
  slots(): string[] {
    return this.#model ? slotsOf(this.#model).map((slot) => SLOT_NAMES[slot] ?? `ep${slot}`) : [];
  }

  /** The server's id for it. `nil` once it is gone, and for a mere picture. */
  handle(): number | undefined {
    return this.#model?.id;
  }

  /** All that it says of itself, as a plain table. */
  info() {
    const slots = this.slots();
    return snapshot({
      res: this.res(),
      name: this.name(),
      quantity: this.quantity(),
      progress: this.progress(),
      durability: this.durability(),
      quality: this.quality(),
      curiosity: this.curiosity()?.info(),
      contents: this.contents()?.info(),
      handle: this.handle(),
      cell: this.cell(),
      slots: slots.length > 0 ? slots : undefined,
    });
  }

  /** Your own line in its tooltip, which may have markup. `nil` or `""` takes it away. */
  get note() {
    return this.property(
      () => this.#note?.text,
      (text: string | null) => this.#setNote(text ?? ""),
    );
  }

  /** The handler runs on the step. The subscription ends with the item. */
  on<Key extends keyof OneItemEvents>(key: Key, handler: OneItemEvents[Key]): Sub {
    const { info } = this.#subject;
    const Changed = (fire: OneItemEvents["Changed"]): Cancel => {
      const stop = onceAStep(this.scope, info.onChange, () => this.exists() && fire(this));
      return () => {
        stop();
        this.#releases?.delete(off);
      };
    };
    const off = (): void => void sub.off();
    const sub = subscribe<OneItemEvents>(this.scope, "Item.on", { Changed }, key, handler);
    this.#endWithItem(off);
    return sub;
  }

  /** Takes it in hand. */
  take(options?: WaitOptions): Promise<void> {
    const model = Item.modelOf(this, "Item.take");
    const inHand = (): unknown => model.disposed && this.#within.game?.screen?.hand;
    return this.#within.act("the item to be taken", () => model.take(), inHand, options);
  }

  /** Drops `count` of its kind on the ground, or all of them. */
  drop(count = ALL, options?: WaitOptions): Promise<void> {
    const model = Item.modelOf(this, "Item.drop");
    return this.#within.act("the item to be dropped", () => model.drop(count), leaves(model), options);
  }

  /** Moves `count` of its kind, or all of them, to the other open inventory. */
  transfer(count = ALL, options?: WaitOptions): Promise<void> {
    const model = Item.modelOf(this, "Item.transfer");
    return this.#within.act("the item to be moved", () => model.transfer(count), leaves(model), options);
  }

  /** As a right click on it. The server need not answer, so there is nothing to await. */
  use(mods = 0): this {
    Item.modelOf(this, "Item.use").use(mods);
    return this;
  }

  get #model(): ItemModel | undefined {
    const subject = this.#subject;
    return subject instanceof ItemModel && !subject.disposed ? subject : undefined;
  }

  #setNote(text: string): void {
    const { scope } = this;
    const { info } = this.#subject;
    if (text !== "" && !this.exists()) throw new ApiError("Item.note: the item has moved or is gone.");
    this.#within.session?.tree.requestFrame();
    if (text === "") {
      this.#note?.release();
      return;
    }
    const release =
      this.#note?.release ??
      scope.own(() => {
        this.#note = undefined;
        this.#releases?.delete(release);
        info.notes?.delete(scope);
      });
    this.#note = { text, release };
    info.notes ??= new Map();
    info.notes.set(scope, text);
    this.#endWithItem(release);
  }

  #endWithItem(release: Cancel): void {
    if (!this.exists()) {
      release();
      return;
    }
    if (!this.#releases) {
      const releases = new Set<Cancel>();
      this.#releases = releases;
      this.#subject.own(() => releases.forEach((each) => void each()));
    }
    this.#releases.add(release);
  }
}

/** Whether the item has gone, or a part of it has. */
function leaves(model: ItemModel): () => boolean {
  const amount = (): string => `${model.quantity} ${itemsBelow(model).length}`;
  const before = amount();
  return () => model.disposed || amount() !== before;
}

const COUNT = ["count", optional(either(whole(1, 1_000_000), oneOf([ALL])))] as const;

declareVerbs(Item, "Item", {
  note: { args: [["text", nilable(caption)]] },
  on: ON,
  take: { permission: "item.take", args: [WAIT_OPTIONS] },
  drop: { permission: "item.drop", args: [COUNT, WAIT_OPTIONS] },
  transfer: { permission: "item.transfer", args: [COUNT, WAIT_OPTIONS] },
  use: { permission: "item.use", args: [["mods", optional(modifiers)]] },
});
