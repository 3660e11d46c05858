import type { LuaTable } from "./table.ts";
import type { LuaValue } from "./value.ts";

/** Gives a test of whether the table still has the keys and the values that it has now, one level deep. */
export function watchTable(table: LuaTable): () => boolean {
  const { layout } = table;
  const [array, slots] = [table.array.slice(), table.slots.slice()];
  const hashed: LuaValue[] = [];
  for (let at = 0; at < (table.hash?.extent ?? 0); at++) hashed.push(table.hash!.keyAt(at), table.hash!.valueAt(at));
  // A layout only ever gains keys, and with each one a slot.
  return () => table.layout === layout && same(table.slots, slots) && same(table.array, array) && holds(table, hashed);
}

function same(now: readonly LuaValue[], before: readonly LuaValue[]): boolean {
  if (now.length !== before.length) return false;
  for (let at = 0; at < now.length; at++) if (now[at] !== before[at]) return false;
  return true;
}

function holds({ hash }: LuaTable, before: readonly LuaValue[]): boolean {
  if (2 * (hash?.extent ?? 0) !== before.length) return false;
  for (let at = 0; 2 * at < before.length; at++) {
    if (hash!.keyAt(at) !== before[2 * at] || hash!.valueAt(at) !== before[2 * at + 1]) return false;
  }
  return true;
}
