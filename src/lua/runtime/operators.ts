import { formatNumber, parseNumber } from "../values/numbers.ts";
import { LuaTable } from "../values/table.ts";
import { typeName } from "../values/type-name.ts";
import { isTruthy, type LuaValue } from "../values/value.ts";
import type { Calls } from "./calls.ts";
import { LuaError, OperandError } from "./errors.ts";
import type { Meter } from "./meter.ts";

/** C's `pow`, which differs from JavaScript's for a base of 1 or -1, and is exact for powers of ten. */
export function power(base: number, exponent: number): number {
  if (exponent === 2) return base * base;
  if (base === 1 || (base === -1 && Math.abs(exponent) === Number.POSITIVE_INFINITY)) return 1;
  return base === 10 && exponent < 0 && (exponent | 0) === exponent ? Number(`1e${exponent}`) : base ** exponent;
}

const ARITHMETIC = {
  __add: (a: number, b: number) => a + b,
  __sub: (a: number, b: number) => a - b,
  __mul: (a: number, b: number) => a * b,
  __div: (a: number, b: number) => a / b,
  __mod: (a: number, b: number) => a - Math.floor(a / b) * b,
  __pow: power,
  __unm: (a: number) => -a,
};

const LOOP_BOUNDS = ["initial value", "limit", "step"];
/** Turning a fraction into text or back takes about as long as this many steps. */
const CONVERSION_STEPS = 4;
/** What remembering an object's number takes. */
const ADDRESS_BYTES = 64;

/** Lua's operators, for operands that are not plain numbers. */
export class Operators {
  readonly #meter: Meter;
  readonly #calls: Calls;
  /** What `tostring` shows in place of an address. */
  readonly #addresses = new WeakMap<object, number>();
  #lastAddress = 0;

  constructor(meter: Meter, calls: Calls) {
    this.#meter = meter;
    this.#calls = calls;
  }

  /** A number, or a string that reads as one. */
  toNumber(value: LuaValue): number | undefined {
    if (typeof value !== "string") return typeof value === "number" ? value : undefined;
    this.#meter.spend(1 + (value.length >> 2));
    return parseNumber(value);
  }

  /** A string, or a number written as one. */
  toByteString(value: LuaValue): string | undefined {
    if (typeof value !== "number") return typeof value === "string" ? value : undefined;
    if ((value | 0) !== value) this.#meter.spend(CONVERSION_STEPS);
    return formatNumber(value);
  }

  /** `tostring`, where a string is needed. */
  stringify(value: LuaValue): string {
    const string = typeof value === "string" ? value : this.toByteString(this.show(value));
    if (string === undefined) throw new LuaError("'__tostring' must return a string");
    return string;
  }

  /** `tostring`, which passes on whatever a metamethod gives. */
  show(value: LuaValue): LuaValue {
    if (value === undefined) return "nil";
    if (typeof value === "boolean") return value ? "true" : "false";
    if (typeof value === "string" || typeof value === "number") return this.toByteString(value);
    const handler = this.#calls.metamethod(value, "__tostring");
    if (handler === undefined) return `${typeName(value)}: 0x${this.#addressOf(value).toString(16).padStart(8, "0")}`;
    const shown = this.#calls.invokeForFirst(handler, value);
    return this.toByteString(shown) ?? shown;
  }

  arithmetic(event: keyof typeof ARITHMETIC, a: LuaValue, b: LuaValue): LuaValue {
    const x = this.toNumber(a);
    const y = this.toNumber(b);
    if (x !== undefined && y !== undefined) return ARITHMETIC[event](x, y);
    const handler = this.#either(a, b, event);
    if (handler !== undefined) return this.#calls.invokeForFirst(handler, a, b);
    throw x === undefined
      ? new OperandError("perform arithmetic on", a, 0)
      : new OperandError("perform arithmetic on", b, 1);
  }

  /** One of the three numbers of a `for` loop. */
  bound(value: LuaValue, index: number): number {
    const number = this.toNumber(value);
    if (number === undefined) throw new LuaError(`'for' ${LOOP_BOUNDS[index]} must be a number`);
    return number;
  }

  concatenate(a: LuaValue, b: LuaValue): LuaValue {
    const left = typeof a === "string" ? a : this.toByteString(a);
    const right = typeof b === "string" ? b : this.toByteString(b);
    if (left !== undefined && right !== undefined) {
      this.#meter.join(left.length + right.length);
      return left + right;
    }
    const handler = this.#either(a, b, "__concat");
    if (handler !== undefined) return this.#calls.invokeForFirst(handler, a, b);
    throw left === undefined ? new OperandError("concatenate", a, 0) : new OperandError("concatenate", b, 1);
  }

  length(value: LuaValue): LuaValue {
    if (typeof value === "string") return value.length;
    return value instanceof LuaTable && value.metatable === undefined ? value.length : this.#lengthByMetatable(value);
  }

  rawEqual(a: LuaValue, b: LuaValue): boolean {
    if (typeof a === "string" && typeof b === "string" && a.length === b.length) this.#meter.scan(a.length);
    return a === b;
  }

  equal(a: LuaValue, b: LuaValue): boolean {
    if (typeof a !== "object" || typeof b !== "object") return this.rawEqual(a, b);
    if (a === b) return true;
    const handler = this.#calls.metamethod(a, "__eq");
    if (handler === undefined || typeName(a) !== typeName(b)) return false;
    return this.rawEqual(handler, this.#calls.metamethod(b, "__eq")) && this.#ask(handler, a, b);
  }

  less(a: LuaValue, b: LuaValue): boolean {
    if (typeof a === "number" && typeof b === "number") return a < b;
    if (typeof a === "string" && typeof b === "string") return this.#precedes(a, b);
    return this.#ask(this.#either(a, b, "__lt") ?? refuseOrder(a, b), a, b);
  }

  lessOrEqual(a: LuaValue, b: LuaValue): boolean {
    if (typeof a === "string" && typeof b === "string") return !this.#precedes(b, a);
    const handler = this.#either(a, b, "__le");
    if (handler !== undefined) return this.#ask(handler, a, b);
    return !this.#ask(this.#either(b, a, "__lt") ?? refuseOrder(a, b), b, a);
  }

  #precedes(a: string, b: string): boolean {
    this.#meter.read(a);
    this.#meter.read(b);
    this.#meter.scan(Math.min(a.length, b.length));
    return a < b;
  }

  #lengthByMetatable(value: LuaValue): LuaValue {
    const handler = this.#calls.metamethod(value, "__len");
    if (handler !== undefined) return this.#calls.invokeForFirst(handler, value, value);
    if (value instanceof LuaTable) return value.length;
    throw new OperandError("get length of", value, 0);
  }

  #either(a: LuaValue, b: LuaValue, event: string): LuaValue {
    return this.#calls.metamethod(a, event) ?? this.#calls.metamethod(b, event);
  }

  #ask(handler: LuaValue, a: LuaValue, b: LuaValue): boolean {
    return isTruthy(this.#calls.invokeForFirst(handler, a, b));
  }

  #addressOf(object: object): number {
    if (!this.#addresses.has(object)) {
      this.#meter.allocate(ADDRESS_BYTES);
      this.#addresses.set(object, ++this.#lastAddress);
    }
    return this.#addresses.get(object)!;
  }
}

function refuseOrder(a: LuaValue, b: LuaValue): never {
  const [first, second] = [typeName(a), typeName(b)];
  throw new LuaError(`attempt to compare ${first === second ? `two ${first} values` : `${first} with ${second}`}`);
}
