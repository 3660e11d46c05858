import type { Scope } from "../../core/scope.ts";
import { isDurableForm, Position } from "../../game/world/position.ts";

export const MAX_JSON_LENGTH = 8 * 1024 * 1024;
export const MAX_JSON_DEPTH = 256;
/** Of the budget, so that a loop over large documents ends as any other endless loop does. */
export const CHARACTERS_PER_STEP = 16;

/** Throws a sentence. A byte order mark is passed over. */
export function decodeJson(scope: Scope, text: string): unknown {
  const document = text.startsWith("\ufeff") ? text.slice(1) : text;
  scope.language.charge(text.length / CHARACTERS_PER_STEP);
  let value: unknown;
  try {
    value = JSON.parse(document);
  } catch {
    throw new Error(`JSON: ${firstMistake(document)}`);
  }
  return revive(scope, value, 1) ?? undefined;
}

function revive(scope: Scope, value: unknown, depth: number): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) throw new Error("JSON: a number is too large");
  if (typeof value !== "object" || value === null) return value;
  if (depth > MAX_JSON_DEPTH) throw new Error(`JSON: nested deeper than ${MAX_JSON_DEPTH} levels`);
  if (isDurableForm(value)) return new Position(scope, value);
  const members = value as Record<string | number, unknown>;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const revived = revive(scope, members[key], depth + 1);
    if (revived !== members[key]) members[key] = revived;
  }
  return value;
}

const SPACE = /[ \t\r\n]*/y;
const SCALAR = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const STRING_PART = /[ !#-[\]-\uffff]+|\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;

/** Engines word their complaints differently, and some leave out the place. */
function firstMistake(text: string): string {
  /** The closing bracket of each thing that is open. */
  const open: string[] = [];
  let offset = 0;
  const skip = (pattern: RegExp): boolean => {
    pattern.lastIndex = offset;
    if (!pattern.test(text)) return false;
    offset = pattern.lastIndex;
    return true;
  };
  const take = (character: string | undefined): boolean => skip(SPACE) && text[offset] === character && ++offset > 0;
  const finishString = (): boolean => {
    while (skip(STRING_PART));
    return text[offset] === '"' && ++offset > 0;
  };
  const expected = (what: string): string => {
    const found = offset < text.length ? JSON.stringify(String.fromCodePoint(text.codePointAt(offset)!)) : "the end";
    const line = text.slice(0, offset).split("\n").length;
    return `expected ${what} but found ${found} on line ${line}, at offset ${offset}`;
  };

  for (;;) {
    if (open.at(-1) === "}") {
      if (!take('"')) return expected("a name in double quotes");
      if (!finishString()) return expected("the rest of the name");
      if (!take(":")) return expected('":"');
    }
    const closer = take("[") ? "]" : take("{") ? "}" : undefined;
    if (closer) {
      if (!take(closer)) {
        open.push(closer);
        continue;
      }
    } else if (take('"')) {
      if (!finishString()) return expected("the rest of the string");
    } else if (!skip(SCALAR)) return expected("a value");
    while (open.length > 0 && take(open.at(-1))) open.pop();
    if (open.length === 0 || !take(",")) break;
  }
  skip(SPACE);
  return expected(open.length > 0 ? `"," or "${open.at(-1)}"` : "the end");
}
