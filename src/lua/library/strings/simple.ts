import { ArgumentError, LuaError } from "../../runtime/errors.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import { fromBytes, isAscii, toBytes } from "../../values/text.ts";
import type { LuaFunction } from "../../values/value.ts";
import { type Arguments, type Functions, refuse } from "../arguments.ts";
import { MAX_RESULTS } from "../table.ts";

/** For work that JavaScript does one byte at a time. */
const BYTES_PER_STEP = 8;

/** The offset from 0 of a Lua position, which counts from 1, or from the end if it is negative. */
export function startOffset(position: number, length: number): number {
  return position > 0 ? position - 1 : position === 0 ? 0 : Math.max(length + position, 0);
}

function endOffset(position: number, length: number): number {
  return position >= 0 ? Math.min(position, length) : length + position + 1;
}

/** The string functions that take no pattern and no format. */
export function simpleFunctions({ meter, calls }: Runtime, read: Arguments): Functions {
  const transforming =
    (transform: (string: string) => string): LuaFunction =>
    (...args) => {
      const string = read.string(args, 1);
      meter.spend(string.length / BYTES_PER_STEP);
      meter.allocateString(string.length);
      return transform(string);
    };

  return {
    len: (...args) => read.string(args, 1).length,
    reverse: transforming((string) => fromBytes(toBytes(string).reverse())),
    lower: transforming((string) => (isAscii(string) ? string.toLowerCase() : switchCase(string, "A"))),
    upper: transforming((string) => (isAscii(string) ? string.toUpperCase() : switchCase(string, "a"))),

    sub(...args) {
      const string = read.string(args, 1);
      const start = startOffset(read.integer(args, 2), string.length);
      const end = endOffset(read.integer(args, 3, -1), string.length);
      meter.allocateSlice();
      return start < end ? string.slice(start, end) : "";
    },

    byte(...args) {
      const string = read.string(args, 1);
      const position = read.integer(args, 2, 1);
      const start = startOffset(position, string.length);
      const end = endOffset(read.integer(args, 3, position), string.length);
      if (end - start === 1) return string.charCodeAt(start);
      if (end - start > MAX_RESULTS) throw new LuaError("string slice too long");
      const bytes: number[] = [];
      for (let offset = start; offset < end; offset++) bytes.push(string.charCodeAt(offset));
      calls.carry(bytes.length);
      return bytes;
    },

    char(...args) {
      meter.allocateString(args.length);
      const bytes = args.map((_, index) => {
        const byte = read.integer(args, index + 1);
        if (byte < 0 || byte > 255) throw new ArgumentError(index + 1, "value out of range");
        return byte;
      });
      return String.fromCharCode(...bytes);
    },

    rep(...args) {
      const [string, count, separator] = [read.string(args, 1), read.integer(args, 2), read.string(args, 3, "")];
      if (count <= 0 || string.length + separator.length === 0) return "";
      meter.allocateString((string.length + separator.length) * count - separator.length);
      return (string + separator).repeat(count - 1) + string;
    },

    dump(...args) {
      if (typeof args[0] !== "function") refuse(args, 1, "function");
      throw new LuaError("unable to dump given function");
    },
  };
}

/** Switches the 26 letters from `firstLetter` on. JavaScript's own functions would change bytes above 127 too. */
function switchCase(string: string, firstLetter: "a" | "A"): string {
  const first = firstLetter.charCodeAt(0);
  return fromBytes(toBytes(string).map((byte) => (byte >= first && byte < first + 26 ? byte ^ 32 : byte)));
}
