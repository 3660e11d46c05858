import { ArgumentError } from "../runtime/errors.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { LuaTable } from "../values/table.ts";
import { typeName } from "../values/type-name.ts";
import type { LuaFunction, LuaValue } from "../values/value.ts";

// Positions count from 1, as they do in Lua's messages.

export type Functions = Record<string, LuaFunction>;

export function refuse(args: readonly LuaValue[], position: number, expected: string): never {
  const found = position > args.length ? "no value" : typeName(args[position - 1]);
  throw new ArgumentError(position, `${expected} expected, got ${found}`);
}

export function anyAt(args: readonly LuaValue[], position: number): LuaValue {
  if (position > args.length) throw new ArgumentError(position, "value expected");
  return args[position - 1];
}

export function tableAt(args: readonly LuaValue[], position: number): LuaTable {
  const value = args[position - 1];
  return value instanceof LuaTable ? value : refuse(args, position, "table");
}

/** Reads the arguments that may need converting, which has a cost. A `fallback` stands in for nil. */
export class Arguments {
  readonly #runtime: Runtime;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  number(args: readonly LuaValue[], position: number): number {
    const value = args[position - 1];
    if (typeof value === "number") return value;
    return this.#runtime.operators.toNumber(value) ?? refuse(args, position, "number");
  }

  /** Cut toward zero. NaN counts as 0. */
  integer(args: readonly LuaValue[], position: number, fallback?: number): number {
    if (fallback !== undefined && args[position - 1] === undefined) return fallback;
    return Math.trunc(this.number(args, position)) || 0;
  }

  string(args: readonly LuaValue[], position: number, fallback?: string): string {
    const value = args[position - 1];
    if (typeof value === "string") {
      this.#runtime.meter.read(value);
      return value;
    }
    if (fallback !== undefined && value === undefined) return fallback;
    return this.#runtime.operators.toByteString(value) ?? refuse(args, position, "string");
  }
}
