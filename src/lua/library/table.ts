import { ArgumentError, LuaError } from "../runtime/errors.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { Layout } from "../values/layout.ts";
import { ITEM_BYTES, type LuaTable } from "../values/table.ts";
import { typeName } from "../values/type-name.ts";
import { type LuaValue, NO_RESULTS } from "../values/value.ts";
import { type Arguments, type Functions, refuse, tableAt } from "./arguments.ts";
import { Sorter } from "./sorter.ts";

/** Lua's own limit. JavaScript's stack holds fewer, if they are passed on as arguments. */
export const MAX_RESULTS = 1_000_000;
/** Moving items along an array is one fast copy. */
const SHIFTS_PER_STEP = 64;

const PACKED = Layout.fixed(["n"]);

export function tableFunctions(runtime: Runtime, read: Arguments): Functions {
  const { meter, calls, access, operators } = runtime;

  function lengthOf(table: LuaTable): number {
    const length = operators.toNumber(operators.length(table));
    if (length === undefined) throw new LuaError("object length is not a number");
    return Math.trunc(length) || 0;
  }

  function itemsOf(table: LuaTable, first: number, count: number): LuaValue[] {
    calls.carry(count);
    if (first >= 1 && first + count - 1 <= table.array.length) return table.array.slice(first - 1, first - 1 + count);
    const items: LuaValue[] = [];
    for (let index = 0; index < count; index++) items.push(table.get(first + index));
    return items;
  }

  /** Gives each key from `first` to `last` the value of its neighbour `step` further on. */
  function shift(table: LuaTable, first: number, last: number, step: 1 | -1): void {
    const count = (last - first) * step + 1;
    meter.spend(Math.max(count, 0));
    for (let moved = 0, key = first; moved < count; moved++, key += step)
      access.rawSet(table, key, table.get(key + step));
  }

  return {
    insert(...args) {
      const table = tableAt(args, 1);
      const end = lengthOf(table) + 1;
      if (args.length !== 2 && args.length !== 3) throw new LuaError("wrong number of arguments to 'insert'");
      const position = args.length === 2 ? end : read.integer(args, 2);
      if (args.length === 3 && (position < 1 || position > end)) throw new ArgumentError(2, "position out of bounds");
      if (position < end) {
        shift(table, end, end, -1);
        if (end > table.array.length) shift(table, end - 1, position + 1, -1);
        else {
          meter.spend((end - position) / SHIFTS_PER_STEP);
          moveUp(table.array, position - 1, end - 2);
        }
      }
      access.rawSet(table, position, args[args.length - 1]);
      return NO_RESULTS;
    },

    remove(...args) {
      const table = tableAt(args, 1);
      const length = lengthOf(table);
      const position = read.integer(args, 2, length);
      if (position !== length && (position < 1 || position > length + 1)) {
        throw new ArgumentError(1, "position out of bounds");
      }
      const removed = table.get(position);
      if (position < length && length === table.array.length) {
        meter.spend((length - position) / SHIFTS_PER_STEP);
        table.firstPosition = 0;
        if (position === 1) table.array.shift();
        else table.array.splice(position - 1, 1);
      } else {
        shift(table, position, length - 1, 1);
        table.set(Math.max(position, length), undefined);
      }
      return removed;
    },

    concat(...args) {
      const separator = read.string(args, 2, "");
      const table = tableAt(args, 1);
      const first = read.integer(args, 3, 1);
      const last = args[3] === undefined ? lengthOf(table) : read.integer(args, 4);
      const parts: string[] = [];
      let length = -separator.length;
      for (let index = first; index <= last; index++) {
        const part = operators.toByteString(table.get(index));
        if (part === undefined) {
          throw new LuaError(`invalid value (${typeName(table.get(index))}) at index ${index} in table for 'concat'`);
        }
        meter.spend(1);
        length += separator.length + part.length;
        parts.push(part);
      }
      meter.allocateString(Math.max(length, 0));
      return parts.join(separator);
    },

    pack: (...args) => access.create(PACKED, [args.length], args),

    unpack(...args) {
      const table = tableAt(args, 1);
      const first = read.integer(args, 2, 1);
      const count = (args[2] === undefined ? lengthOf(table) : read.integer(args, 3)) - first + 1;
      if (count > MAX_RESULTS) throw new LuaError("too many results to unpack");
      return count > 0 ? itemsOf(table, first, count) : NO_RESULTS;
    },

    sort(...args) {
      const table = tableAt(args, 1);
      const count = Math.max(lengthOf(table), 0);
      const order = args[1];
      if (order !== undefined && typeof order !== "function") refuse(args, 2, "function");
      // A copy is sorted, so an order function that changes the table cannot break the sort.
      meter.allocate(count * ITEM_BYTES);
      const items = itemsOf(table, 1, count);
      new Sorter(runtime, items, order).run();
      for (let index = 0; index < count; index++) access.rawSet(table, index + 1, items[index]);
      return NO_RESULTS;
    },
  };
}

/** Moves the items from index `start` up to `end` one further. */
function moveUp(items: LuaValue[], start: number, end: number): void {
  for (let index = end; index > start; index--) items[index] = items[index - 1];
}
