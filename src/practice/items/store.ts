import { Emitter } from "../../base/emitter.ts";
import type { Point, Size } from "../../base/geometry.ts";
import { Coord, type Value } from "../../protocol/values/index.ts";
import { cellsOf, ITEMS, type ItemKind } from "../art/catalogue/index.ts";
import type { Item } from "./item.ts";

/** Where an item lies in a store: the cells that it covers, and how its widget is placed. */
export interface Place {
  readonly cells: readonly number[];
  readonly placement: readonly Value[];
}

export interface StoreRules {
  /** Why the store will not have the item, if it will not. */
  refusal?(item: Item): string | undefined;
  /** What a player has done by putting something in it. */
  readonly deed?: string;
}

/** Anything that holds items. An item is in one store at most. */
export class Store {
  readonly places = new Map<Item, Place>();
  readonly #changed = new Emitter<Item>();
  /** An item has come, gone or changed. */
  readonly onChange = this.#changed.event;

  constructor(
    /** Everywhere that an item could lie if the store were empty, best first. */
    readonly ways: (item: Item) => Iterable<Place>,
    readonly rules: StoreRules = {},
  ) {}

  get items(): Item[] {
    return [...this.places.keys()];
  }

  /** Its items, and all that is in those, with each stack taken apart. */
  get singles(): Item[] {
    return this.items.flatMap((item) => [...(item.isStack ? [] : [item]), ...(item.contents?.singles ?? [])]);
  }

  inTheWay({ cells }: Place): Item[] {
    return this.items.filter((item) => this.places.get(item)!.cells.some((cell) => cells.includes(cell)));
  }

  freePlace(item: Item): Place | undefined {
    if (this.rules.refusal?.(item)) return undefined;
    for (const place of this.ways(item)) if (this.inTheWay(place).length === 0) return place;
    return undefined;
  }

  /** Moves the item to the first free place, or gives false. */
  add(item: Item): boolean {
    const place = this.freePlace(item);
    if (place) this.put(item, place);
    return place !== undefined;
  }

  put(item: Item, place: Place): void {
    item.remove();
    item.store = this;
    this.places.set(item, place);
    this.touch(item);
  }

  remove(item: Item): void {
    item.store = undefined;
    this.places.delete(item);
    this.touch(item);
  }

  touch(item: Item): void {
    this.#changed.emit(item);
  }
}

/** An inventory. Cells are counted along the rows. */
export class Grid extends Store {
  constructor(
    readonly size: Size,
    rules?: StoreRules,
  ) {
    super(function* (item) {
      for (let y = 0; y < size.h; y++) {
        for (let x = 0; x < size.w; x++) {
          const place = placeIn(size, item, { x, y });
          if (place) yield place;
        }
      }
    }, rules);
  }

  /** With its top left corner in that cell. `undefined` if it would stick out. */
  placeAt(item: Item, cell: Point): Place | undefined {
    return placeIn(this.size, item, cell);
  }
}

function placeIn(size: Size, item: Item, { x, y }: Point): Place | undefined {
  const { w, h } = cellsOf(item.kind);
  if (x < 0 || y < 0 || x + w > size.w || y + h > size.h) return undefined;
  const cells = Array.from({ length: w * h }, (_, index) => x + (index % w) + (y + Math.floor(index / w)) * size.w);
  return { cells, placement: [new Coord(x, y)] };
}

/** Holds so many single items of one kind, in no order: a stack, a stockpile or a builder's material. */
export function rowOf(kind: ItemKind, capacity: number, rules?: StoreRules): Store {
  const places = Array.from({ length: capacity }, (_, cell) => ({ cells: [cell], placement: [new Coord(cell, 0)] }));
  const refusal = (item: Item): string | undefined =>
    item.kind === kind && !item.isStack ? rules?.refusal?.(item) : `Only this goes there: ${ITEMS[kind].title}.`;
  return new Store(() => places, { ...rules, refusal });
}
