import { LuaTable } from "./table.ts";
import type { LuaValue } from "./value.ts";

export type LuaType = "nil" | "boolean" | "number" | "string" | "function" | "table" | "userdata";

/** What Lua's `type` gives. */
export function typeName(value: LuaValue): LuaType {
  if (typeof value === "string") return "string";
  if (typeof value === "number") return "number";
  if (value instanceof LuaTable) return "table";
  if (value === undefined) return "nil";
  if (typeof value === "function") return "function";
  return typeof value === "boolean" ? "boolean" : "userdata";
}
