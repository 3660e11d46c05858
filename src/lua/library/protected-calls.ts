import { LuaError, toFailure } from "../runtime/errors.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { isMultiple, type LuaValue } from "../values/value.ts";
import { anyAt, type Functions } from "./arguments.ts";

/** Making and catching a JavaScript error takes about as long as this many steps. */
const CATCH_STEPS = 60;
/** A message handler that fails is given its own error, this many times at most. */
const MAX_HANDLER_ROUNDS = 20;

export function protectedCalls({ meter, calls }: Runtime): Functions {
  function attempt(callee: LuaValue, args: LuaValue[]): LuaValue[] {
    const room = meter.room;
    try {
      const results = calls.invoke(callee, ...args);
      return isMultiple(results) ? [true, ...calls.all(results)] : [true, results];
    } catch (thrown) {
      const failure = toFailure(thrown);
      if (!(failure instanceof LuaError)) throw failure;
      meter.room = room;
      meter.spend(CATCH_STEPS);
      if (typeof failure.value === "string") meter.join(failure.value.length);
      return [false, failure.value];
    }
  }

  return {
    pcall: (...args) => attempt(anyAt(args, 1), args.slice(1)),

    xpcall(...args) {
      const handler = anyAt(args, 2);
      let outcome = attempt(args[0], args.slice(2));
      if (outcome[0]) return outcome;
      for (let round = 0; round < MAX_HANDLER_ROUNDS; round++) {
        outcome = attempt(handler, [outcome[1]]);
        if (outcome[0]) return [false, outcome[1]];
      }
      return [false, "error in error handling"];
    },
  };
}
