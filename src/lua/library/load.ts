import { compileString } from "../compiler/chunk.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { LuaSyntaxError } from "../syntax/syntax-error.ts";
import type { LuaTable } from "../values/table.ts";
import { fromText } from "../values/text.ts";
import type { LuaFunction, LuaValue } from "../values/value.ts";
import { type Arguments, refuse } from "./arguments.ts";

/** What a chunk takes besides the part that grows with its source. */
const CHUNK_STEPS = 50;
const BYTES_PER_SOURCE_BYTE = 32;
/** Lua shortens a chunk's name to about this. */
const MAX_NAME_LENGTH = 59;
const MAX_QUOTED_LENGTH = 45;

/** `load`, for source text. Only an unsandboxed state has it. `pcall` is the library's. */
export function loader(runtime: Runtime, read: Arguments, pcall: LuaFunction, globals: LuaTable): LuaFunction {
  const { meter, calls, operators } = runtime;

  /** The source, or why the reader failed. */
  function gather(reader: LuaFunction): string | { problem: LuaValue } {
    for (let source = ""; ; ) {
      const [succeeded, result] = calls.all(pcall(reader));
      if (!succeeded) return { problem: result };
      if (result === undefined || result === "") return source;
      const piece = operators.toByteString(result);
      if (piece === undefined) return { problem: "reader function must return a string" };
      meter.spend(1);
      meter.join(source.length + piece.length);
      source += piece;
    }
  }

  return (...args) => {
    const chunk = operators.toByteString(args[0]) ?? args[0];
    if (typeof chunk !== "string" && typeof chunk !== "function") refuse(args, 1, "function");
    const name = read.string(args, 2, typeof chunk === "string" ? chunk : "=(load)");
    const mode = read.string(args, 3, "bt");
    if (!mode.includes("t")) return [undefined, `attempt to load a text chunk (mode is '${mode}')`];
    const source = typeof chunk === "string" ? chunk : gather(chunk);
    if (typeof source !== "string") return [undefined, source.problem];
    meter.spend(CHUNK_STEPS + source.length);
    meter.allocate(source.length * BYTES_PER_SOURCE_BYTE);
    try {
      return compileString(source, displayName(name)).instantiate(runtime, args.length > 3 ? args[3] : globals);
    } catch (error) {
      if (error instanceof LuaSyntaxError) return [undefined, fromText(error.message)];
      throw error;
    }
  };
}

function displayName(name: string): string {
  if (name.startsWith("=") || name.startsWith("@")) return name.slice(1, 1 + MAX_NAME_LENGTH);
  const start = name.slice(0, MAX_QUOTED_LENGTH).split("\n")[0]!;
  return `[string "${start}${start.length < name.length ? "..." : ""}"]`;
}
