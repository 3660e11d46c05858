import { contains, ORIGIN } from "../../base/geometry.ts";
import { Coord } from "../../protocol/values/index.ts";
import { ITEMS, type ItemKind } from "../art/catalogue/index.ts";
import type { IdOf } from "../game/resource-ids.ts";
import type { ItemPlace } from "./roster.ts";
import type { RemoteWidget } from "./widget.ts";

const CELLS = { ...ORIGIN, w: 4, h: 4 };
/** The pixels of an item's picture. */
const ICON = { ...ORIGIN, w: 32, h: 32 };
const ICON_MIDDLE = new Coord(ICON.w / 2, ICON.h / 2);

export const NO_ROOM = "There is no room in your inventory.";

/** Shows a character's items, and lets the client move them between the cells and the hand. */
export class Inventory {
  readonly widget: RemoteWidget;
  /** Puts a discarded item somewhere. If it gives false, the item stays where it was. */
  discardTo: ((item: ItemKind) => boolean) | undefined;
  readonly #shown = new Map<ItemPlace, RemoteWidget>();
  /** The pixel by which the item in the hand is held. */
  #grip = ICON_MIDDLE;

  constructor(
    private readonly screen: RemoteWidget,
    private readonly items: Map<ItemPlace, ItemKind>,
    private readonly idOf: IdOf,
  ) {
    this.widget = screen.add("inv", ["inv"], new Coord(CELLS.w, CELLS.h));
    this.widget.on("drop", (args) => {
      const cell = args.coord(0);
      if (!items.has("hand") || !contains(CELLS, cell)) return;
      this.#grip = ICON_MIDDLE;
      this.#swapWithHand(cell.x + cell.y * CELLS.w);
    });
    for (const [place, item] of items) this.#show(place, item);
  }

  get full(): boolean {
    return this.#firstFreeCell() === undefined;
  }

  /** Puts an item in the first free cell, or gives false. */
  add(item: ItemKind): boolean {
    const cell = this.#firstFreeCell();
    if (cell !== undefined) this.#put(cell, item);
    return cell !== undefined;
  }

  discard(place: ItemPlace): void {
    const item = this.items.get(place);
    if (item && this.discardTo?.(item)) this.#take(place);
  }

  #firstFreeCell(): number | undefined {
    for (let cell = 0; cell < CELLS.w * CELLS.h; cell++) if (!this.items.has(cell)) return cell;
    return undefined;
  }

  #swapWithHand(cell: number): void {
    const held = this.#take("hand");
    const lying = this.#take(cell);
    if (held) this.#put(cell, held);
    if (lying) this.#put("hand", lying);
  }

  #take(place: ItemPlace): ItemKind | undefined {
    const item = this.items.get(place);
    this.items.delete(place);
    this.#shown.get(place)?.dispose();
    this.#shown.delete(place);
    return item;
  }

  #put(place: ItemPlace, item: ItemKind): void {
    this.items.set(place, item);
    this.#show(place, item);
  }

  #show(place: ItemPlace, item: ItemKind): void {
    const { name, title } = ITEMS[item];
    const widget =
      place === "hand"
        ? this.screen.add("item", ["hand", this.#grip], this.idOf(name))
        : this.widget.add("item", [new Coord(place % CELLS.w, Math.floor(place / CELLS.w))], this.idOf(name));
    this.#shown.set(place, widget);
    widget.tell("tt", title);
    widget.on("drop", () => this.discard(place));
    widget.on("take", (args) => {
      if (place === "hand" || this.items.has("hand")) return;
      const grip = args.coord(0, ICON_MIDDLE);
      this.#grip = contains(ICON, grip) ? grip : ICON_MIDDLE;
      this.#swapWithHand(place);
    });
  }
}
