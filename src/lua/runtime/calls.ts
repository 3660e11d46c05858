import { LuaTable } from "../values/table.ts";
import { Userdata } from "../values/userdata.ts";
import { firstOf, isMultiple, type LuaFunction, type LuaResults, type LuaValue } from "../values/value.ts";
import { ArgumentError, OperandError, type Place, toFailure } from "./errors.ts";
import type { Meter } from "./meter.ts";

/** Stack for the runtime's or the library's frames between two Lua functions, in words. */
const HELPER_WORDS = 112;
const FORWARDING_WORDS = 24;
/** Throwing is slow in JavaScript, and an error is thrown again in each function that it leaves. */
const UNWIND_STEPS = 30;
const VALUES_PER_STEP = 4;

/** A tail call that is handed back to `Calls.tail` to make. */
class Bounce {
  constructor(
    readonly callee: LuaFunction,
    readonly args: LuaValue[],
    readonly place: Place,
  ) {}
}

/** Calling values, and finding their metamethods. */
export class Calls {
  /** Shared by all states. Lua never gets hold of it. */
  readonly stringMetatable = new LuaTable();
  /** Such as `string.rep`. */
  readonly libraryNames = new Map<LuaValue, string>();
  readonly #meter: Meter;

  constructor(meter: Meter) {
    this.#meter = meter;
  }

  metatableOf(value: LuaValue): LuaTable | undefined {
    if (value instanceof LuaTable) return value.metatable;
    if (typeof value === "string") return this.stringMetatable;
    return value instanceof Userdata ? value.kind.metatable : undefined;
  }

  metamethod(value: LuaValue, event: string): LuaValue {
    return this.metatableOf(value)?.get(event);
  }

  /** The function itself, or one that goes through `__call`. `operand` is as for `OperandError`. */
  callable(value: LuaValue, operand: number): LuaFunction {
    if (typeof value === "function") return value;
    const handler = this.metamethod(value, "__call");
    if (typeof handler !== "function") throw new OperandError("call", value, operand);
    const meter = this.#meter;
    // `this` is passed on for the sake of `tail`.
    return function (this: unknown, ...args) {
      const room = meter.descend(FORWARDING_WORDS + 2 * args.length);
      const results = handler.call(this, value, ...args);
      meter.room = room;
      return results;
    };
  }

  /** Calls back into Lua from the runtime or the library. */
  invoke(callee: LuaValue, ...args: LuaValue[]): LuaResults {
    const room = this.#meter.descend(HELPER_WORDS + args.length);
    try {
      const results = this.callable(callee, -1)(...args);
      this.#meter.room = room;
      return results;
    } catch (thrown) {
      throw this.blame(thrown, callee);
    }
  }

  /** Gives back what `callee` threw when the library called it, with its name in any complaint about an argument. */
  blame(thrown: unknown, callee: LuaValue): unknown {
    this.#meter.steps -= UNWIND_STEPS;
    if (thrown instanceof ArgumentError) thrown.blame(this.libraryNames.get(callee) ?? "?");
    return thrown;
  }

  invokeForFirst(callee: LuaValue, ...args: LuaValue[]): LuaValue {
    return firstOf(this.invoke(callee, ...args));
  }

  /** The results as an array, which is about to be copied. */
  all(results: LuaResults): readonly LuaValue[] {
    if (!isMultiple(results)) return [results];
    if (results.length > VALUES_PER_STEP) this.carry(results.length);
    return results;
  }

  /** Pays for a list of that many values. */
  carry(count: number): void {
    this.#meter.spend(count / VALUES_PER_STEP);
  }

  /**
   * Makes a tail call without growing the stack. The first in a chain starts a loop, which calls each function with
   * this object as its JavaScript `this`. A function that sees that as its `caller` hands its own tail call back.
   */
  tail(caller: unknown, callee: LuaFunction, args: LuaValue[], place: Place): LuaResults | Bounce {
    let call = new Bounce(callee, args, place);
    if (caller === this) return call;
    const room = this.#meter.descend(HELPER_WORDS);
    try {
      for (;;) {
        const outcome: LuaResults | Bounce = Reflect.apply(call.callee, this, call.args);
        if (!(outcome instanceof Bounce)) return outcome;
        call = outcome;
      }
    } catch (thrown) {
      throw call.place === place ? thrown : this.unwind(thrown, call.place);
    } finally {
      this.#meter.room = room;
    }
  }

  /** What a Lua function throws on when something thrown leaves it. */
  unwind(thrown: unknown, place: Place): Error {
    const failure = toFailure(thrown);
    this.#meter.steps -= UNWIND_STEPS;
    failure.leave(place);
    return failure;
  }
}
