import { ArgumentError, LuaError } from "../../runtime/errors.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import { fixed, general, isNegative, scientific, splitExponent } from "../../values/numbers.ts";
import type { LuaFunction, LuaValue } from "../../values/value.ts";
import type { Arguments } from "../arguments.ts";
import { ParseCache } from "./cache.ts";

interface Directive {
  readonly conversion: string;
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
}

const PIECE = /[^%]+|%%|%([-+ #0]*)(\d*)(?:\.(\d*))?(.?)/gs;
const NEEDS_ESCAPE = /["\\\n]|[^ -~\x80-\xff](?=(\d?))/g;
const RADIXES = new Map(Object.entries({ d: 10, i: 10, u: 10, o: 8, x: 16, X: 16 }));
/** Lua's own limits. */
const MAX_FLAGS = 5;
const MAX_DIGITS = 2;
const DEFAULT_PRECISION = 6;
/** Hexadecimal digits after the point of a double. */
const FRACTION_DIGITS = 13;
const FRACTION_STEPS = 4;

export function formatter({ meter, operators }: Runtime, read: Arguments): LuaFunction {
  const formats = new ParseCache(meter, parseFormat);

  function convert(directive: Directive, args: LuaValue[], position: number): string {
    if (position > args.length) throw new ArgumentError(position, "no value");
    const { conversion, precision } = directive;
    if (conversion === "s") {
      const string = operators.stringify(args[position - 1]);
      meter.read(string);
      return pad(directive, "", precision === undefined ? string : string.slice(0, precision), false);
    }
    if (conversion === "c") return pad(directive, "", String.fromCharCode(read.integer(args, position) & 255), false);
    if (conversion === "q") {
      const string = read.string(args, position);
      meter.spend(string.length);
      return `"${string.replace(NEEDS_ESCAPE, escaped)}"`;
    }
    if (RADIXES.has(conversion)) return formatWhole(directive, read.number(args, position), position);
    meter.spend(FRACTION_STEPS + (precision ?? 0) / 4);
    return formatFraction(directive, read.number(args, position));
  }

  return (...args) => {
    const pieces = formats.get(read.string(args, 1));
    meter.spend(pieces.length >> 1);
    let text = "";
    let position = 1;
    for (const piece of pieces)
      text = meter.append(text, typeof piece === "string" ? piece : convert(piece, args, ++position));
    return text;
  };
}

function parseFormat(format: string): (string | Directive)[] {
  return Array.from(format.matchAll(PIECE), ([text, flags, width = "", precision, conversion = ""]) => {
    if (flags === undefined) return text === "%%" ? "%" : text;
    if (flags.length > MAX_FLAGS) throw new LuaError("invalid format (repeated flags)");
    if (Math.max(width.length, precision?.length ?? 0) > MAX_DIGITS) {
      throw new LuaError("invalid format (width or precision too long)");
    }
    if (!/[AEGXacdefgioqsux]/.test(conversion)) throw new LuaError(`invalid option '%${conversion}' to 'format'`);
    return {
      conversion,
      flags,
      width: Number(width),
      precision: precision === undefined ? undefined : Number(precision),
    };
  });
}

function escaped(character: string, nextDigit: string | undefined): string {
  if (nextDigit === undefined) return `\\${character}`;
  return `\\${String(character.charCodeAt(0)).padStart(nextDigit === "" ? 0 : 3, "0")}`;
}

function pad({ flags, width }: Directive, prefix: string, body: string, allowsZeros: boolean): string {
  if (prefix.length + body.length >= width) return prefix + body;
  if (flags.includes("-")) return (prefix + body).padEnd(width);
  if (allowsZeros && flags.includes("0")) return prefix + body.padStart(width - prefix.length, "0");
  return (prefix + body).padStart(width);
}

function signOf(negative: boolean, flags: string): string {
  if (negative) return "-";
  return flags === "" ? "" : flags.includes("+") ? "+" : flags.includes(" ") ? " " : "";
}

/** Within the range of C's 64-bit integers. */
function formatWhole(directive: Directive, value: number, position: number): string {
  const { conversion, flags, precision } = directive;
  const signed = conversion === "d" || conversion === "i";
  if (!(signed ? value >= -(2 ** 63) && value < 2 ** 63 : value > -1 && value < 2 ** 64)) {
    throw new ArgumentError(position, `not a ${signed ? "" : "non-negative "}number in proper range`);
  }
  const magnitude = Math.abs(Math.trunc(value));
  const exact = magnitude > Number.MAX_SAFE_INTEGER ? BigInt(magnitude) : magnitude;
  let digits = signed ? `${exact}` : exact.toString(RADIXES.get(conversion));
  if (precision !== undefined) digits = precision === 0 && magnitude === 0 ? "" : digits.padStart(precision, "0");
  let prefix = signed ? signOf(value <= -1, flags) : "";
  if (!signed && flags.includes("#")) {
    if (conversion === "o" && !digits.startsWith("0")) prefix = "0";
    if (RADIXES.get(conversion) === 16 && magnitude !== 0) prefix = "0x";
  }
  const text = pad(directive, prefix, digits, precision === undefined);
  return conversion === "X" ? text.toUpperCase() : text;
}

function formatFraction(directive: Directive, value: number): string {
  const { conversion, flags, precision } = directive;
  const style = conversion.toLowerCase();
  const magnitude = Math.abs(value);
  const finite = Number.isFinite(value);
  const alternate = flags.includes("#");
  let prefix = signOf(isNegative(value), flags);
  let body: string;
  if (!finite) body = Number.isNaN(value) ? "nan" : "inf";
  else if (style === "f") body = fixed(magnitude, precision ?? DEFAULT_PRECISION);
  else if (style === "e") body = scientific(magnitude, precision ?? DEFAULT_PRECISION);
  else if (style === "g") body = general(magnitude, Math.max(precision ?? DEFAULT_PRECISION, 1), alternate);
  else [prefix, body] = [`${prefix}0x`, hexadecimal(magnitude, precision)];
  if (alternate && finite && !body.includes(".")) body = body.replace(/[ep]|$/, ".$&");
  const text = pad(directive, prefix, body, finite);
  return style === conversion ? text : text.toUpperCase();
}

/** C's `%a`, after the `0x`. */
function hexadecimal(magnitude: number, precision: number | undefined): string {
  const [half, above] = splitExponent(magnitude);
  const exponent = magnitude === 0 ? 0 : Math.max(above - 1, -1022);
  const kept = Math.min(precision ?? FRACTION_DIGITS, FRACTION_DIGITS);
  const scaled = half * 2 ** (above - exponent) * 16 ** kept;
  const rounded = scaled % 2 === 0.5 ? Math.floor(scaled) : Math.round(scaled);
  const digits = rounded.toString(16).padStart(kept + 1, "0");
  const fraction =
    precision === undefined ? digits.slice(1).replace(/0+$/, "") : digits.slice(1).padEnd(precision, "0");
  return `${digits[0]}${fraction === "" ? "" : "."}${fraction}p${exponent < 0 ? "" : "+"}${exponent}`;
}
