import { clamp, ORIGIN, type Point, type Size } from "../../../base/geometry.ts";
import { type Args, Coord } from "../../../protocol/values/index.ts";
import { type Creation, ServerModel } from "../../server/model.ts";
import { Info, Thing } from "../../tooltips/index.ts";

/** The count that the server reads as "all of this kind". */
export const ALL = -1;

/** In pixels: an icon of 32, and the line between two cells. */
export const CELL = 33;

/** `item`. The server makes a new one each time an item moves. A `grip` is the pixel of the icon that was pressed. */
export class ItemModel extends ServerModel {
  /** Its `onChange` also fires for the count, the meter and the items inside. */
  readonly info = new Info(this.context, Thing.read(this.context, this.args)[0]);
  #count: number | undefined;
  #meter: number | undefined;

  constructor(creation: Creation) {
    super(creation);
    this.info.onChange(() => tellHolders(this));
  }

  get quantity(): number | undefined {
    return this.#count ?? this.info.number;
  }

  /** Of drying, study and the like, 0..1. */
  get progress(): number | undefined {
    return this.#meter ?? (this.info.progressAt(this.context.world.globals.time) || undefined);
  }

  /** In cells. One by one until its icon has loaded. */
  get size(): Size {
    const { w = 0, h = 0 } = this.info.thing?.icon.value ?? {};
    const cells = (pixels: number): number => Math.max(1, Math.floor((pixels + (CELL >> 1)) / CELL));
    return { w: cells(w), h: cells(h) };
  }

  /** Its top left cell, from 0, if it lies in an inventory. */
  get cell(): Point | undefined {
    const [place] = this.placement.values;
    return place instanceof Coord && this.parent instanceof ItemHolder ? place : undefined;
  }

  /** The widget that holds what is inside it, such as a stack or a belt's inventory. */
  get contents(): ServerModel | undefined {
    return this.children.at(-1);
  }

  /** The item that it is inside. */
  get container(): ItemModel | undefined {
    let above = this.parent;
    while (above && !(above instanceof ItemModel)) above = above.parent;
    return above;
  }

  take(grip = ORIGIN): void {
    this.send("take", Coord.of(grip));
  }

  transfer(count: number, grip = ORIGIN): void {
    this.send("transfer", Coord.of(grip), count);
  }

  drop(count: number, grip = ORIGIN): void {
    this.send("drop", Coord.of(grip), count);
  }

  use(mods: number, grip = ORIGIN): void {
    this.send("iact", Coord.of(grip), mods);
  }

  /** Uses the item in hand on this one. */
  receiveUse(mods: number): void {
    this.send("itemact", mods);
  }

  override receive(name: string, args: Args): boolean {
    if (name === "tt") this.info.set(args.values);
    else if (name === "chres") this.info.thing = Thing.read(this.context, args)[0];
    else if (name === "num") this.#count = args.integer(0) < 0 ? undefined : args.integer(0);
    else if (name === "meter") this.#meter = clamp(args.real(0) / 100, 0, 1) || undefined;
    else return false;
    if (name === "num" || name === "meter") this.info.announce();
    return true;
  }

  override attachTo(parent: ServerModel, placement: Args): void {
    super.attachTo(parent, placement);
    tellHolders(this);
  }

  override dispose(): void {
    this.info.dispose();
    super.dispose();
    tellHolders(this);
  }
}

/** A widget that items are placed in. */
export class ItemHolder extends ServerModel {
  readonly itemsChanged = this.emitter();
  /** One of its items has come, gone or changed. */
  readonly onItems = this.itemsChanged.event;

  get items(): ItemModel[] {
    return itemsBelow(this);
  }

  transferOneTo(other: ItemHolder): void {
    this.send("invxf", other.id, 1);
  }

  override attachTo(parent: ServerModel, placement: Args): void {
    super.attachTo(parent, placement);
    tellHolders(this);
  }

  override dispose(): void {
    super.dispose();
    tellHolders(this);
  }
}

/** At any depth of widgets, but not inside those items. */
export function itemsBelow(model: ServerModel): ItemModel[] {
  return model.children.flatMap((child) => (child instanceof ItemModel ? child : itemsBelow(child)));
}

/** An item that is told passes it on by itself. */
function tellHolders(model: ServerModel): void {
  for (let above = model.parent; above; above = above.parent) {
    if (above instanceof ItemHolder) above.itemsChanged.emit();
    if (!(above instanceof ItemModel)) continue;
    above.info.announce();
    return;
  }
}
