import { LuaError } from "../runtime/errors.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { firstOf, isTruthy, type LuaFunction, type LuaValue } from "../values/value.ts";

/** Stack for the sort's own recursion, which goes no deeper than the logarithm of the length. */
const SORT_WORDS = 400;
const COMPARISONS_PER_STEP = 4;

/** Quicksort round the median of three. It compares the pairs that Lua compares, so equal items end up in the same order. */
export class Sorter {
  readonly #runtime: Runtime;
  readonly #items: LuaValue[];
  readonly #order: LuaFunction | undefined;

  constructor(runtime: Runtime, items: LuaValue[], order: LuaFunction | undefined) {
    this.#runtime = runtime;
    this.#items = items;
    this.#order = order;
  }

  run(): void {
    const { meter, calls } = this.#runtime;
    const room = meter.descend(SORT_WORDS);
    try {
      this.#sort(0, this.#items.length - 1);
    } catch (thrown) {
      throw calls.blame(thrown, this.#order);
    }
    meter.room = room;
  }

  #precedes(a: LuaValue, b: LuaValue): boolean {
    const order = this.#order;
    return order === undefined ? this.#runtime.operators.less(a, b) : isTruthy(firstOf(order(a, b)));
  }

  #swap(i: number, j: number): void {
    const items = this.#items;
    const item = items[i];
    items[i] = items[j];
    items[j] = item;
  }

  #sort(first: number, last: number): void {
    const items = this.#items;
    let low = first;
    let high = last;
    while (low < high) {
      this.#runtime.meter.spend(1 + (high - low) / COMPARISONS_PER_STEP);
      if (this.#precedes(items[high], items[low])) this.#swap(low, high);
      if (high - low === 1) return;
      const middle = (low + high) >> 1;
      if (this.#precedes(items[middle], items[low])) this.#swap(middle, low);
      else if (this.#precedes(items[high], items[middle])) this.#swap(middle, high);
      if (high - low === 2) return;
      const pivot = this.#partition(low, middle, high);
      if (pivot - low < high - pivot) {
        this.#sort(low, pivot - 1);
        low = pivot + 1;
      } else {
        this.#sort(pivot + 1, high);
        high = pivot - 1;
      }
    }
  }

  /** Gives the index at which the middle item comes to rest. */
  #partition(low: number, middle: number, high: number): number {
    const items = this.#items;
    const pivot = items[middle];
    this.#swap(middle, high - 1);
    let up = low;
    let down = high - 1;
    for (;;) {
      while (this.#precedes(items[++up], pivot)) if (up >= high) refuseOrder();
      while (this.#precedes(pivot, items[--down])) if (down <= low) refuseOrder();
      if (down < up) break;
      this.#swap(up, down);
    }
    this.#swap(high - 1, up);
    return up;
  }
}

function refuseOrder(): never {
  throw new LuaError("invalid order function for sorting");
}
