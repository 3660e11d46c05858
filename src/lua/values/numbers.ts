// Numbers to and from text, as C does it. JavaScript gives the same exact digits but rounds ties up, not to even.

const DECIMAL = /^[ \t-\r]*([-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)[ \t-\r]*$/i;
const HEXADECIMAL = /^[ \t-\r]*([-+]?)0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?(?:p([-+]?\d+))?[ \t-\r]*$/i;
/** More hexadecimal digits than a double can tell apart. */
const SIGNIFICANT_HEX_DIGITS = 30;
/** From here `toFixed` gives an exponent. */
const MAX_FIXED = 1e21;

/** `undefined` unless the string is a Lua numeral, with an optional sign and white space round it. */
export function parseNumber(string: string): number | undefined {
  if (DECIMAL.test(string)) return Number(string);
  const parts = HEXADECIMAL.exec(string);
  if (!parts) return undefined;
  const [, sign, whole, fraction = "", exponent = "0"] = parts;
  const digits = (whole + fraction).replace(/^0+/, "");
  const kept = digits.slice(0, SIGNIFICANT_HEX_DIGITS);
  const scale = Number(exponent) + 4 * (digits.length - kept.length - fraction.length);
  const magnitude = timesPowerOfTwo(Number(`0x0${kept}`), scale);
  return sign === "-" ? -magnitude : magnitude;
}

/** In three steps, since the power alone may be out of range when the product is not. */
export function timesPowerOfTwo(value: number, exponent: number): number {
  const bounded = Math.max(-3000, Math.min(exponent, 3000));
  const third = Math.trunc(bounded / 3);
  return value * 2 ** third * 2 ** third * 2 ** (bounded - 2 * third);
}

/** A fraction from 0.5 up to 1, and the power of two that scales it to `value`. */
export function splitExponent(value: number): [fraction: number, exponent: number] {
  if (value === 0 || !Number.isFinite(value)) return [value, 0];
  let exponent = Math.floor(Math.log2(Math.abs(value)));
  while (Math.abs(timesPowerOfTwo(value, -exponent)) >= 1) exponent++;
  return [timesPowerOfTwo(value, -exponent), exponent];
}

export function isNegative(value: number): boolean {
  return value < 0 || Object.is(value, -0);
}

/** What `tostring` gives: C's `%.14g`. */
export function formatNumber(value: number): string {
  if ((value | 0) === value && value !== 0) return `${value}`;
  if (Number.isNaN(value)) return "nan";
  const magnitude = Math.abs(value);
  const sign = isNegative(value) ? "-" : "";
  if (magnitude === Number.POSITIVE_INFINITY) return `${sign}inf`;
  if (magnitude >= 1e-4 && magnitude < 1e14) {
    const shortest = `${magnitude}`;
    if (shortest.length <= 15) return sign + shortest;
  }
  return sign + general(magnitude, 14, false);
}

/** C's `%f` for a finite number without a sign, as are the next two. */
export function fixed(magnitude: number, decimals: number): string {
  if (magnitude >= MAX_FIXED) return `${BigInt(magnitude)}${decimals > 0 ? "." : ""}${"0".repeat(decimals)}`;
  return tieToEven(magnitude.toFixed(decimals), magnitude, decimals);
}

/** `%e`. */
export function scientific(magnitude: number, decimals: number): string {
  const [digits, exponent] = splitScientific(magnitude, decimals);
  return digits + exponentSuffix(exponent);
}

/** `%g`, or `%#g` if it keeps its zeros. */
export function general(magnitude: number, precision: number, keepZeros: boolean): string {
  const [digits, exponent] = splitScientific(magnitude, precision - 1);
  const plain = exponent >= -4 && exponent < precision;
  let body = plain ? placePoint(digits.replace(".", ""), exponent) : digits;
  if (!keepZeros && body.includes(".")) body = body.replace(/\.?0+$/, "");
  return plain ? body : body + exponentSuffix(exponent);
}

function placePoint(digits: string, exponent: number): string {
  if (exponent < 0) return `0.${"0".repeat(-exponent - 1)}${digits}`;
  return digits.length > exponent + 1 ? `${digits.slice(0, exponent + 1)}.${digits.slice(exponent + 1)}` : digits;
}

function splitScientific(magnitude: number, decimals: number): [digits: string, exponent: number] {
  const text = magnitude.toExponential(decimals);
  const mark = text.indexOf("e");
  const exponent = Number(text.slice(mark + 1));
  return [tieToEven(text.slice(0, mark), magnitude, decimals - exponent), exponent];
}

function exponentSuffix(exponent: number): string {
  return `e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
}

/** `digits` is `magnitude` rounded half up at that many decimals, which may be fewer than none. */
function tieToEven(digits: string, magnitude: number, decimals: number): string {
  const last = digits.charCodeAt(digits.length - 1);
  if (last % 2 === 0 || (magnitude * 2 ** (decimals + 1)) % 2 !== 1) return digits;
  if (decimals < 0 && BigInt(magnitude) % 5n ** BigInt(-decimals) !== 0n) return digits;
  return digits.slice(0, -1) + String.fromCharCode(last - 1);
}
