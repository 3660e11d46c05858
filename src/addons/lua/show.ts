import { formatNumber, LuaTable, type LuaValue, toText, Userdata } from "../../lua/index.ts";

/** More than anyone reads in a console. It also ends a table that holds another many times over. */
const MAX_VALUES = 10_000;
const MAX_DEPTH = 30;

/** Values as JSON, for a person. What JSON cannot hold becomes a string that names it. */
export function showResults(values: readonly LuaValue[]): string {
  let left = MAX_VALUES;

  function show(value: LuaValue, within: readonly LuaTable[]): string {
    left--;
    if (value === undefined) return "null";
    if (typeof value === "boolean" || Number.isFinite(value)) return String(value);
    if (!(value instanceof LuaTable)) return JSON.stringify(nameOf(value));
    if (within.includes(value)) return '"(cycle)"';
    if (left <= 0 || within.length >= MAX_DEPTH) return '"(more)"';
    const entries = [...value.entries()];
    const isList = entries.length > 0 && entries.every(([key], index) => key === index + 1);
    const parts: string[] = [];
    for (const [key, item] of entries) {
      const shown = left > 0 ? show(item, [...within, value]) : '"(more)"';
      parts.push(isList ? shown : `${JSON.stringify(nameOf(key))}:${shown}`);
      if (shown === '"(more)"' && left <= 0) break;
    }
    return isList ? `[${parts.join(",")}]` : `{${parts.join(",")}}`;
  }

  return values.map((value) => show(value, [])).join(", ");
}

function nameOf(value: LuaValue): string {
  if (typeof value === "string") return toText(value);
  if (typeof value === "number") return formatNumber(value);
  if (typeof value === "function") return "function";
  return value instanceof LuaTable ? "table" : String(value instanceof Userdata ? value.subject : value);
}
