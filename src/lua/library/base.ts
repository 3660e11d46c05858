import { ArgumentError, LuaError } from "../runtime/errors.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { LuaTable } from "../values/table.ts";
import { typeName } from "../values/type-name.ts";
import { isTruthy, type LuaFunction, type LuaValue } from "../values/value.ts";
import { type Arguments, anyAt, type Functions, tableAt } from "./arguments.ts";

const WHOLE_NUMERAL = /^[ \t-\r]*([-+]?)([\da-z]+)[ \t-\r]*$/i;
const END_OF_LOOP: readonly LuaValue[] = [undefined];

/** What `collectgarbage` answers to the options that have no effect, since the collector is JavaScript's. */
const COLLECTOR_ANSWERS = new Map<string, LuaValue>([
  ...["collect", "stop", "restart", "generational", "incremental"].map((option) => [option, 0] as const),
  ...["setpause", "setstepmul", "setmajorinc"].map((option) => [option, 200] as const),
  ["step", true],
  ["isrunning", true],
]);

export function baseFunctions({ meter, calls, access, operators }: Runtime, read: Arguments): Functions {
  return {
    type: (...args) => typeName(anyAt(args, 1)),
    tostring: (...args) => operators.show(anyAt(args, 1)),

    tonumber(...args) {
      if (args[1] === undefined) return operators.toNumber(anyAt(args, 1));
      const [numeral, base] = [read.string(args, 1), read.integer(args, 2)];
      if (base < 2 || base > 36) throw new ArgumentError(2, "base out of range");
      meter.spend(numeral.length);
      return parseWhole(numeral, base);
    },

    assert(...args) {
      if (isTruthy(args[0])) return args.length === 1 ? args[0] : args;
      throw new LuaError(read.string(args, 2, "assertion failed!"));
    },

    error(...args) {
      const level = read.integer(args, 2, 1);
      throw new LuaError(level > 0 ? (operators.toByteString(args[0]) ?? args[0]) : args[0], level);
    },

    select(...args) {
      if (typeof args[0] === "string" && read.string(args, 1).startsWith("#")) return args.length - 1;
      const index = read.integer(args, 1);
      const first = index < 0 ? args.length + index : index;
      if (first < 1) throw new ArgumentError(1, "index out of range");
      return args.slice(first);
    },

    getmetatable(...args) {
      const metatable = calls.metatableOf(anyAt(args, 1));
      return metatable?.get("__metatable") ?? metatable;
    },

    setmetatable(...args) {
      const table = tableAt(args, 1);
      const metatable = args[1];
      if (args.length < 2 || !(metatable === undefined || metatable instanceof LuaTable)) {
        throw new ArgumentError(2, "nil or table expected");
      }
      if (table.metatable?.get("__metatable") !== undefined) throw new LuaError("cannot change a protected metatable");
      meter.allocate(table.setMetatable(metatable));
      return table;
    },

    rawequal: (...args) => operators.rawEqual(anyAt(args, 1), anyAt(args, 2)),
    rawget: (...args) => access.rawGet(tableAt(args, 1), anyAt(args, 2)),

    rawset(...args) {
      access.rawSet(tableAt(args, 1), anyAt(args, 2), anyAt(args, 3));
      return args[0];
    },

    rawlen(value) {
      if (typeof value === "string" || value instanceof LuaTable) return value.length;
      throw new ArgumentError(1, "table or string expected");
    },

    collectgarbage(...args) {
      const option = read.string(args, 1, "collect");
      if (option === "count") return [meter.allocated / 1024, meter.allocated % 1024];
      if (!COLLECTOR_ANSWERS.has(option)) throw new ArgumentError(1, `invalid option '${option}'`);
      return COLLECTOR_ANSWERS.get(option);
    },
  };
}

export function iterators({ calls, access, iteration }: Runtime, read: Arguments): Functions {
  const next: LuaFunction = (...args) => {
    const [table, key] = [tableAt(args, 1), args[1]];
    access.payForKey(table, key);
    const last = key === undefined ? -1 : table.positionOf(key);
    if (last < 0 && key !== undefined) throw new LuaError("invalid key to 'next'", 0);
    const position = iteration.advance(table, last);
    return position < 0 ? END_OF_LOOP : [table.keyAt(position), table.valueAt(position)];
  };

  const nextItem: LuaFunction = (...args) => {
    const index = read.integer(args, 2) + 1;
    const value = tableAt(args, 1).get(index);
    return value === undefined ? END_OF_LOOP : [index, value];
  };

  function begin(args: LuaValue[], event: string, iterator: LuaFunction, control: LuaValue): LuaValue[] {
    const handler = calls.metamethod(args[0], event);
    if (handler === undefined) return [iterator, tableAt(args, 1), control];
    const results = calls.all(calls.invoke(handler, args[0]));
    return [results[0], results[1], results[2]];
  }

  iteration.next = next;
  iteration.nextItem = nextItem;
  return {
    next,
    pairs: (...args) => begin(args, "__pairs", next, undefined),
    ipairs: (...args) => begin(args, "__ipairs", nextItem, 0),
  };
}

function parseWhole(numeral: string, base: number): number | undefined {
  const [, sign, digits] = WHOLE_NUMERAL.exec(numeral) ?? [];
  if (digits === undefined) return undefined;
  let value = 0;
  for (const digit of digits) value = value * base + Number.parseInt(digit, base);
  if (Number.isNaN(value)) return undefined;
  return sign === "-" ? -value : value;
}
