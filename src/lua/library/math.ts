import { Random } from "../../base/random.ts";
import { ArgumentError, LuaError } from "../runtime/errors.ts";
import { power } from "../runtime/operators.ts";
import { splitExponent, timesPowerOfTwo } from "../values/numbers.ts";
import { type LuaFunction, type LuaValue, NO_RESULTS } from "../values/value.ts";
import type { Arguments, Functions } from "./arguments.ts";

const RADIANS_PER_DEGREE = Math.PI / 180;

export function mathMembers(read: Arguments): Record<string, LuaValue> {
  const unary =
    (operation: (x: number) => number | number[]): LuaFunction =>
    (...args) =>
      operation(read.number(args, 1));
  const binary =
    (operation: (x: number, y: number) => number): LuaFunction =>
    (...args) =>
      operation(read.number(args, 1), read.number(args, 2));
  const sameAsJavaScript = "abs acos asin atan ceil cos cosh exp floor sin sinh sqrt tan tanh".split(" ");

  const functions: Functions = {
    ...Object.fromEntries(sameAsJavaScript.map((name) => [name, unary(Math[name as "abs"])])),
    atan2: binary(Math.atan2),
    pow: binary(power),
    fmod: binary((x, y) => x % y),
    ldexp: binary((x, exponent) => timesPowerOfTwo(x, Math.trunc(exponent))),
    deg: unary((x) => x / RADIANS_PER_DEGREE),
    rad: unary((x) => x * RADIANS_PER_DEGREE),
    frexp: unary(splitExponent),
    modf: unary((x) => [Math.trunc(x), Math.abs(x) === Number.POSITIVE_INFINITY ? 0 * Math.sign(x) : x % 1]),

    log(...args) {
      const x = read.number(args, 1);
      if (args[1] === undefined) return Math.log(x);
      const base = read.number(args, 2);
      return base === 10 ? Math.log10(x) : Math.log(x) / Math.log(base);
    },

    min(...args) {
      let least = read.number(args, 1);
      for (let position = 2; position <= args.length; position++) {
        const next = read.number(args, position);
        if (next < least) least = next;
      }
      return least;
    },

    max(...args) {
      let most = read.number(args, 1);
      for (let position = 2; position <= args.length; position++) {
        const next = read.number(args, position);
        if (next > most) most = next;
      }
      return most;
    },
  };
  return { ...functions, pi: Math.PI, huge: Number.POSITIVE_INFINITY };
}

/** Each state has a generator of its own, so that one addon's seed does not steer another. */
export function randomFunctions(read: Arguments): Functions {
  let generator = new Random(Math.random() * 2 ** 32);
  return {
    random(...args) {
      if (args.length === 0) return generator.next();
      if (args.length > 2) throw new LuaError("wrong number of arguments");
      const low = args.length === 1 ? 1 : read.number(args, 1);
      const high = read.number(args, args.length);
      if (!(low <= high)) throw new ArgumentError(args.length, "interval is empty");
      return generator.below(high - low + 1) + low;
    },

    randomseed(...args) {
      generator = new Random(read.number(args, 1));
      return NO_RESULTS;
    },
  };
}
