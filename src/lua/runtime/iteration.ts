import { LuaTable } from "../values/table.ts";
import type { LuaFunction, LuaValue } from "../values/value.ts";
import type { Meter } from "./meter.ts";

const GAPS_PER_STEP = 8;

/** What a `for` loop needs to walk a table without calling its iterator. */
export class Iteration {
  /** The library's `next`, and the iterator that its `ipairs` gives. */
  next: LuaFunction | undefined;
  nextItem: LuaFunction | undefined;
  readonly #meter: Meter;

  constructor(meter: Meter) {
    this.#meter = meter;
  }

  walks(iterator: LuaValue, state: LuaValue, control: LuaValue): boolean {
    return iterator === this.next && state instanceof LuaTable && control === undefined;
  }

  counts(iterator: LuaValue, state: LuaValue, control: LuaValue): boolean {
    return iterator === this.nextItem && state instanceof LuaTable && control === 0;
  }

  /** `positionAfter`, paying for the gaps passed over. */
  advance(table: LuaTable, position: number): number {
    const from = position < 0 ? table.firstPosition : position + 1;
    const next = table.positionAfter(position);
    if (next === from) return next;
    const gaps = table.distanceTo(next) - table.distanceTo(from);
    if (gaps >= GAPS_PER_STEP) this.#meter.spend(gaps / GAPS_PER_STEP);
    return next;
  }
}
