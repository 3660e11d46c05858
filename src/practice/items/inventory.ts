import { Coord } from "../../protocol/values/index.ts";
import { type ItemKind, SERVED } from "../art/catalogue/index.ts";
import type { Player } from "../players/player.ts";
import type { RemoteWidget } from "../players/widget.ts";
import { enableHandling } from "./handling.ts";
import { Item } from "./item.ts";
import { dropInto, moveInto } from "./moving.ts";
import { Grid, type Store } from "./store.ts";
import { tooltipOf } from "./tooltip.ts";

export const NO_ROOM = "There is no room in your inventory.";

/** What a player carries, and every other store that is open on their screen. */
export class Inventory {
  /** The widget of each item that the player can see. */
  readonly widgets = new Map<Item, RemoteWidget>();
  /** The stores behind each container widget, by its id. */
  readonly #shown = new Map<number, Store>();
  /** The stores of each open container, oldest first. */
  readonly #outlets = new Set<readonly Store[]>();

  constructor(private readonly player: Player) {}

  /** Sends the pack, the hand and the equipment. */
  open(): void {
    const { screen, character } = this.player;
    const { pack, hand, worn } = character;
    this.showGrid(pack, screen, ["inv"]);
    this.#showItems(hand, screen);
    const equipment = screen.add("epry", ["equ"], this.player.body.id);
    this.#showItems(worn, equipment);
    equipment.on("drop", (args) => {
      const { held } = this;
      const ways = held ? [...worn.ways(held)] : [];
      const place =
        ways.find(({ cells }) => cells.includes(args.integer(0))) ?? (held && worn.freePlace(held)) ?? ways[0];
      if (place) dropInto(this.player, worn, place);
      else if (held) this.player.refuse("That cannot be worn.");
    });
  }

  get held(): Item | undefined {
    return this.player.character.hand.items[0];
  }

  /** Where Shift+click sends an item: the container opened last. */
  get outlet(): readonly Store[] {
    return [...this.#outlets].at(-1) ?? [];
  }

  /** All that is carried, whether in the hand, the pack, a stack, a pocket or the equipment. */
  all(...kinds: readonly ItemKind[]): Item[] {
    const { hand, pack, worn } = this.player.character;
    return [hand, pack, worn].flatMap((store) => store.singles).filter(({ kind }) => kinds.includes(kind));
  }

  count(kind: ItemKind): number {
    return this.all(kind).reduce((sum, item) => sum + item.amount, 0);
  }

  hasRoom(kind: ItemKind): boolean {
    return this.player.character.pack.freePlace(new Item(kind)) !== undefined;
  }

  /** Puts an item in the first free cell, or gives false. */
  add(item: ItemKind | Item): boolean {
    return this.player.character.pack.add(item instanceof Item ? item : new Item(item));
  }

  /** As `add`, but what does not fit is laid on the ground. */
  give(item: Item): void {
    if (!this.add(item) && this.player.game.groundItems.drop(this.player, item)) this.player.refuse(NO_ROOM);
  }

  /** Uses up so many of a kind, and gives the items that they came from. */
  spend(kind: ItemKind, count: number): Item[] {
    let left = count;
    return this.all(kind).filter((item) => {
      const taken = Math.min(left, item.amount);
      left -= taken;
      if (taken === item.amount) item.remove();
      else if (taken > 0) {
        item.amount -= taken;
        item.changed();
      }
      return taken > 0;
    });
  }

  /** Counts one use of a tool, which may be its last. */
  wearDown(item: Item): void {
    if (++item.wear < (item.type.durability ?? Number.POSITIVE_INFINITY)) {
      item.changed();
      return;
    }
    item.remove();
    this.player.refuse(`Your ${item.type.title.toLowerCase()} has worn out. You can craft another.`);
  }

  showGrid(grid: Grid, parent: RemoteWidget, placement: Parameters<RemoteWidget["add"]>[1]): RemoteWidget {
    const widget = parent.add("inv", placement, new Coord(grid.size.w, grid.size.h));
    widget.on("drop", (args) => {
      const place = this.held && grid.placeAt(this.held, args.coord(0));
      if (place) dropInto(this.player, grid, place);
    });
    this.#showContainer(grid, widget);
    return widget;
  }

  /** Until the window closes, Shift+click sends items to these. */
  addOutlet(window: RemoteWidget, ...stores: Store[]): void {
    this.#outlets.add(stores);
    window.own(() => this.#outlets.delete(stores));
  }

  #showContainer(store: Store, widget: RemoteWidget): void {
    this.#shown.set(widget.id, store);
    widget.own(() => this.#shown.delete(widget.id));
    widget.on("invxf", (args) => {
      const target = this.#shown.get(args.integer(0));
      const item = store.items.at(-1);
      if (target && target !== store && item) moveInto(this.player, [target], item);
    });
    this.#showItems(store, widget);
  }

  #showItems(store: Store, parent: RemoteWidget): void {
    const sync = (item: Item): void => {
      const place = store.places.get(item);
      if (!place) {
        this.widgets.get(item)?.dispose();
        return;
      }
      const known = this.widgets.get(item);
      const widget = known ?? parent.add("item", place.placement, this.player.connection.bind(item.type.name));
      widget.tell("tt", ...tooltipOf(item, this.player));
      if (!known) this.#adopt(item, widget);
    };
    for (const item of store.items) sync(item);
    parent.own(store.onChange(sync));
  }

  #adopt(item: Item, widget: RemoteWidget): void {
    this.widgets.set(item, widget);
    widget.own(() => this.widgets.delete(item));
    enableHandling(this.player, item, widget);
    const { contents, type } = item;
    if (contents instanceof Grid) this.showGrid(contents, widget, ["contents", type.title, item.kind]);
    else if (contents) {
      const { connection } = this.player;
      const placement = ["contents", type.title];
      const stack = connection.plain
        ? widget.add("inv", placement, new Coord(type.stack ?? 1, 1))
        : widget.add(connection.typeOf(SERVED.stack), placement);
      stack.on("drop", () => this.held && moveInto(this.player, [contents], this.held));
      this.#showContainer(contents, stack);
    }
  }
}
