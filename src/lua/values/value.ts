import type { LuaTable } from "./table.ts";
import type { Userdata } from "./userdata.ts";

/** `undefined` is nil. A string is a byte string: each of its code units is below 256 (see `toText`, `fromText`). */
export type LuaValue = undefined | boolean | number | string | LuaTable | LuaFunction | Userdata;

/** One value, or an array of any number of them. Whoever receives the array does not change it. */
export type LuaResults = LuaValue | readonly LuaValue[];

/**
 * A function of the host is a Lua function as it stands: it gets exactly the arguments written in the call, and what
 * it throws is raised at the caller's position. The host calls Lua's functions only through `LuaState.call`.
 */
export type LuaFunction = (...args: LuaValue[]) => LuaResults;

export const NO_RESULTS: readonly LuaValue[] = [];

export const isMultiple = Array.isArray as (results: LuaResults) => results is readonly LuaValue[];

export function firstOf(results: LuaResults): LuaValue {
  return isMultiple(results) ? results[0] : results;
}

export function isTruthy(value: LuaValue): boolean {
  return value !== undefined && value !== false;
}

/** Whether the value has an identity, and so can be dropped from a weak table. */
export function isCollectable(value: unknown): value is object {
  return typeof value === "object" || typeof value === "function";
}
