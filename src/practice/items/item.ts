import { ITEMS, type ItemKind, type ItemType } from "../art/catalogue/index.ts";
import { Grid, rowOf, type Store } from "./store.ts";

export const USUAL_QUALITY = 10;

/** One item, wherever it is. */
export class Item {
  store: Store | undefined;
  /** How many it stands for, if its kind is counted. */
  amount = 1;
  /** Uses so far. */
  wear = 0;
  litres = 0;
  /** Seconds of study so far. */
  studied = 0;
  /** Its pockets, or the items of a stack. */
  readonly contents: Store | undefined;

  constructor(
    readonly kind: ItemKind,
    readonly quality = USUAL_QUALITY,
    readonly isStack = false,
  ) {
    const { pockets, stack = 0 } = this.type;
    if (isStack) {
      this.contents = rowOf(kind, stack);
      this.contents.onChange(() => this.#restack());
    } else if (pockets) {
      this.contents = new Grid(pockets, { refusal: (item) => item.type.pockets && "That does not go in a pocket." });
    }
  }

  /** Puts a stack of the two where the first one lies. */
  static stack(lying: Item, added: Item): void {
    const { store } = lying;
    const place = store?.places.get(lying);
    const stack = new Item(lying.kind, lying.quality, true);
    for (const item of [lying, added]) stack.contents?.add(item);
    if (place) store?.put(stack, place);
  }

  get type(): ItemType {
    return ITEMS[this.kind];
  }

  /** What its quality multiplies its numbers by. */
  get potency(): number {
    return Math.sqrt(this.quality / USUAL_QUALITY);
  }

  /** Itself, or each item of the stack that it is. */
  get singles(): Item[] {
    return this.isStack ? (this.contents?.items ?? []) : [this];
  }

  /** Has everybody who sees it told of its new state. */
  changed(): void {
    this.store?.touch(this);
  }

  remove(): void {
    this.store?.remove(this);
  }

  /** A stack of one is just that one. */
  #restack(): void {
    const { store, singles } = this;
    const place = store?.places.get(this);
    if (!place || singles.length !== 1) {
      this.changed();
      return;
    }
    this.remove();
    store?.put(singles[0]!, place);
  }
}
