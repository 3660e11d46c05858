import { LuaHalt, toFailure } from "../runtime/errors.ts";
import { FieldSite } from "../runtime/field-site.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { parse } from "../syntax/parser.ts";
import { LuaSyntaxError } from "../syntax/syntax-error.ts";
import type { Program } from "../syntax/tree.ts";
import { fromBytes, fromText } from "../values/text.ts";
import type { LuaFunction, LuaValue } from "../values/value.ts";
import { type Code, js } from "./code.ts";
import { nameOf } from "./frame.ts";
import { compileFunction } from "./statements.ts";
import { Unit } from "./unit.ts";

/** Many times the largest addon file, and about what compiles in a few seconds. */
const MAX_SOURCE_BYTES = 4 * 2 ** 20;
/** A byte order mark, then a line that starts with `#`. */
const PREAMBLE = /^(?:\xef\xbb\xbf)?(?:#[^\r\n]*)?/;
const UTF16_MARK = /^(?:\xff\xfe|\xfe\xff)/;

/** A compiled file. It belongs to no state, and any number of them can run it. */
export interface Chunk {
  /** For the engine: the file's main function, with `environment` as its `_ENV`. */
  instantiate(runtime: Runtime, environment: LuaValue): LuaFunction;
}

/** `source` is a file's bytes, or text. `file` is its name in errors. Throws a `LuaSyntaxError`. */
export function compile(source: Uint8Array | string, file: string): Chunk {
  return compileString(codeOf(source, file), fromText(file));
}

/** The syntax tree of a file that compiles, for tools. */
export function parseFile(source: Uint8Array | string, file: string): Program {
  return parse(codeOf(source, file), fromText(file));
}

function codeOf(source: Uint8Array | string, file: string): string {
  const bytes = typeof source === "string" ? fromText(source) : fromBytes(source);
  if (UTF16_MARK.test(bytes)) throw new LuaSyntaxError(fromText(file), 1, "the file is UTF-16; save it as UTF-8");
  return bytes.replace(PREAMBLE, "");
}

/** As `compile`, for byte strings. */
export function compileString(source: string, file: string): Chunk {
  if (source.length > MAX_SOURCE_BYTES) {
    throw new LuaSyntaxError(file, 1, `the file is too large (limit is ${MAX_SOURCE_BYTES} bytes)`);
  }
  const unit = new Unit(file);
  try {
    return link(new Function(generate(source, unit))(), unit);
  } catch (error) {
    // Lua limits nesting, but not the length of a chain such as `a + b + c`.
    if (toFailure(error) instanceof LuaHalt) throw new LuaSyntaxError(file, 1, "an expression is too long");
    throw error;
  }
}

function generate(source: string, unit: Unit): Code {
  const { environment, main } = parse(source, unit.file);
  const code = compileFunction(unit, main);
  return js`"use strict";return function(R,K,L,S,P,${nameOf(environment)}){
const {M,A,C,I,O,NONE,EMPTY,isMultiple,item,method,replaceItem,power,unwind}=R;
${unit.declarations}
return ${code}}`;
}

function link(factory: (...parts: unknown[]) => LuaFunction, { strings, layouts, siteKeys, places }: Unit): Chunk {
  return {
    instantiate(runtime, environment) {
      const sites = siteKeys.map((key) => new FieldSite(key));
      return factory(runtime.linkage, strings, layouts, sites, places, environment);
    },
  };
}
