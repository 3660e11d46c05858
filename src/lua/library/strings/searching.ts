import { ArgumentError, LuaError } from "../../runtime/errors.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import { LuaTable } from "../../values/table.ts";
import { typeName } from "../../values/type-name.ts";
import { isTruthy, type LuaFunction, type LuaResults, type LuaValue, NO_RESULTS } from "../../values/value.ts";
import type { Arguments, Functions } from "../arguments.ts";
import { ParseCache } from "./cache.ts";
import { Matcher } from "./matcher.ts";
import { type Pattern, parsePattern } from "./pattern.ts";
import { startOffset } from "./simple.ts";

const SPECIAL = /[$%(*+\-.?[^]/;
/** V8 finds a needle up to this long in linear time. A longer one may be compared afresh at each offset. */
const MAX_LINEAR_NEEDLE = 250;
const ITERATOR_BYTES = 128;

/** `find`, `match`, `gmatch` and `gsub`. */
export function searchFunctions({ meter, calls, access, operators }: Runtime, read: Arguments): Functions {
  const patterns = new ParseCache(meter, parsePattern);
  const matcher = new Matcher(meter);

  function findPlain(subject: string, needle: string, from: number): LuaResults {
    const spare = subject.length - from - needle.length;
    if (needle.length > MAX_LINEAR_NEEDLE && spare > 0) meter.scan((spare * (needle.length - MAX_LINEAR_NEEDLE)) / 8);
    const start = subject.indexOf(needle, from);
    meter.scan((start < 0 ? subject.length : start) - from + needle.length);
    return start < 0 ? undefined : [start + 1, start + needle.length];
  }

  function captured(subject: string, pattern: Pattern): LuaResults {
    return pattern.captures.length > 1
      ? matcher.appendCaptures(subject, pattern, [])
      : matcher.capture(subject, pattern, 0);
  }

  function expand(template: string, subject: string, pattern: Pattern): string {
    let text = "";
    let copied = 0;
    for (let mark = template.indexOf("%"); mark >= 0; mark = template.indexOf("%", copied)) {
      const letter = template[mark + 1] ?? "";
      let part: string | number = letter;
      if (letter === "0") part = matcher.piece(subject, matcher.start, matcher.end);
      else if (letter >= "1" && letter <= "9") part = matcher.capture(subject, pattern, Number(letter) - 1);
      else if (letter !== "%") throw new LuaError("invalid use of '%' in replacement string");
      meter.spend(1);
      text = meter.append(text, template.slice(copied, mark) + part);
      copied = mark + 2;
    }
    return copied === 0 ? template : text + template.slice(copied);
  }

  /** What takes the place of the latest match; `undefined` to keep it. */
  function substitute(
    replacement: string | LuaTable | LuaFunction,
    subject: string,
    pattern: Pattern,
  ): string | undefined {
    if (typeof replacement === "string") return expand(replacement, subject, pattern);
    const value: LuaValue =
      replacement instanceof LuaTable
        ? access.get(replacement, matcher.capture(subject, pattern, 0))
        : calls.invokeForFirst(replacement, ...calls.all(captured(subject, pattern)));
    const text = operators.toByteString(value);
    if (text === undefined && isTruthy(value)) throw new LuaError(`invalid replacement value (a ${typeName(value)})`);
    return text;
  }

  return {
    find(...args) {
      const subject = read.string(args, 1);
      const source = read.string(args, 2);
      const from = startOffset(read.integer(args, 3, 1), subject.length);
      if (from > subject.length) return undefined;
      if (isTruthy(args[3]) || !SPECIAL.test(source)) return findPlain(subject, source, from);
      const pattern = patterns.get(source);
      if (!matcher.search(subject, pattern, from)) return undefined;
      return matcher.appendCaptures(subject, pattern, [matcher.start + 1, matcher.end]);
    },

    match(...args) {
      const subject = read.string(args, 1);
      const pattern = patterns.get(read.string(args, 2));
      const from = startOffset(read.integer(args, 3, 1), subject.length);
      return from <= subject.length && matcher.search(subject, pattern, from) ? captured(subject, pattern) : undefined;
    },

    gmatch(...args) {
      const subject = read.string(args, 1);
      const source = read.string(args, 2);
      // Here `^` is no anchor.
      const pattern = patterns.get(source.startsWith("^") ? `%${source}` : source);
      meter.allocate(ITERATOR_BYTES);
      let from = 0;
      return () => {
        if (from > subject.length || !matcher.search(subject, pattern, from)) return NO_RESULTS;
        from = Math.max(matcher.end, matcher.start + 1);
        return captured(subject, pattern);
      };
    },

    gsub(...args) {
      const subject = read.string(args, 1);
      const pattern = patterns.get(read.string(args, 2));
      const limit = read.integer(args, 4, -1);
      const replacement = operators.toByteString(args[2]) ?? args[2];
      if (typeof replacement !== "string" && typeof replacement !== "function" && !(replacement instanceof LuaTable)) {
        throw new ArgumentError(3, "string/function/table expected");
      }
      let text = "";
      let copied = 0;
      let count = 0;
      for (let from = 0; count !== limit && from <= subject.length && matcher.search(subject, pattern, from); ) {
        const { start, end } = matcher;
        const substitution = substitute(replacement, subject, pattern);
        if (substitution !== undefined) {
          text = meter.append(text, subject.slice(copied, start) + substitution);
          copied = end;
        }
        meter.spend(1);
        count++;
        if (pattern.anchored) break;
        from = Math.max(end, start + 1);
      }
      return [text === "" && copied === 0 ? subject : meter.append(text, subject.slice(copied)), count];
    },
  };
}
