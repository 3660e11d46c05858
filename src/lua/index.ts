// Lua 5.2, compiled to JavaScript. docs/lua.md describes the dialect, the limits and this interface.

export { type Chunk, compile, parseFile } from "./compiler/chunk.ts";
export { type EngineOptions, LuaEngine } from "./engine.ts";
export { type HaltReason, LuaError, LuaFailure, LuaHalt } from "./runtime/errors.ts";
export type { LuaState, StateOptions } from "./state.ts";
export { LuaSyntaxError } from "./syntax/syntax-error.ts";
export type * from "./syntax/tree.ts";
export { formatNumber } from "./values/numbers.ts";
export { LuaTable, recordMaker } from "./values/table.ts";
export { fromBytes, fromText, toBytes, toText } from "./values/text.ts";
export { type LuaType, typeName } from "./values/type-name.ts";
export { Userdata, UserdataKind, type UserdataOptions } from "./values/userdata.ts";
export { isTruthy, type LuaFunction, type LuaResults, type LuaValue, NO_RESULTS } from "./values/value.ts";
export { watchTable } from "./values/watch.ts";
