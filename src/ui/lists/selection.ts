import { type Items, indexIn } from "./rows.ts";

/** The chosen item of a model. It remembers the index too, which tells equal items apart and saves a search. */
export class Selection<T> {
  item: T | undefined;
  #index = -1;

  /** An index that is not given is found when it is first needed. */
  set(item: T | undefined, index = -1): void {
    if (item !== this.item || index >= 0) this.#index = index;
    this.item = item;
  }

  indexIn(items: Items<T>): number {
    if (!this.#knowsIndexIn(items)) this.#index = indexIn(items, this.item);
    return this.#index;
  }

  holds(items: Items<T>, item: T, index: number): boolean {
    return item === this.item && (index === this.#index || !this.#knowsIndexIn(items));
  }

  #knowsIndexIn(items: Items<T>): boolean {
    return this.#index >= 0 && this.#index < items.length && items.at(this.#index) === this.item;
  }
}
