import type { Chunk } from "./compiler/chunk.ts";
import type { GlobalsOptions } from "./library/library.ts";
import { LuaError, type LuaFailure, LuaHalt, toFailure } from "./runtime/errors.ts";
import type { Payer } from "./runtime/meter.ts";
import type { Runtime } from "./runtime/runtime.ts";
import type { LuaTable } from "./values/table.ts";
import { toText } from "./values/text.ts";
import { firstOf, isMultiple, type LuaFunction, type LuaResults, type LuaValue } from "./values/value.ts";

export interface StateOptions extends GlobalsOptions {
  /** Told when this state is the cause of a halt, even if host code further out catches the halt. */
  readonly onHalt?: (halt: LuaHalt) => void;
}

/**
 * One addon's Lua. Each of `run`, `call`, `callForFirst` and `describe` is an entry with a fresh budget, may be used
 * from inside a host function, and throws nothing but a `LuaError` or a `LuaHalt`.
 */
export class LuaState {
  readonly #runtime: Runtime;
  readonly #payer: Payer;

  constructor(
    runtime: Runtime,
    readonly globals: LuaTable,
    { onHalt }: StateOptions,
  ) {
    this.#runtime = runtime;
    this.#payer = { onHalt };
  }

  /** Runs a compiled file with this state's globals. */
  run(chunk: Chunk, ...args: LuaValue[]): readonly LuaValue[] {
    return this.call(chunk.instantiate(this.#runtime, this.globals), ...args);
  }

  /** Calls a function, or a value with `__call`, and gives all its results. */
  call(callee: LuaValue, ...args: LuaValue[]): readonly LuaValue[] {
    const results = this.#enter(callee, args);
    return isMultiple(results) ? results : [results];
  }

  /** As `call`, for when only the first result matters, or none. */
  callForFirst(callee: LuaValue, ...args: LuaValue[]): LuaValue {
    return firstOf(this.#enter(callee, args));
  }

  /** What `tostring` makes of a value, as text. */
  describe(value: LuaValue): string {
    const stringify: LuaFunction = () => this.#runtime.operators.stringify(value);
    return toText(this.callForFirst(stringify) as string);
  }

  /** From a host function whose work or result grows with its input: counts that against the running entry, if any. */
  charge({ steps = 0, bytes = 0 }: { readonly steps?: number; readonly bytes?: number }): void {
    const { meter } = this.#runtime;
    if (!meter.running) return;
    meter.allocate(bytes);
    meter.spend(steps);
  }

  #enter(callee: LuaValue, args: LuaValue[]): LuaResults {
    const { meter, calls } = this.#runtime;
    const outer = meter.enter(this.#payer);
    let failure: LuaFailure;
    let culprit: Payer | undefined;
    try {
      if (meter.room < 0 || meter.steps < 0) meter.halt();
      return calls.callable(callee, -1)(...args);
    } catch (thrown) {
      failure = toFailure(calls.blame(thrown, callee));
      if (failure instanceof LuaHalt && !failure.reported) culprit = meter.culprit(failure.reason);
    } finally {
      meter.leave(outer);
    }
    if (failure instanceof LuaError) failure.settle();
    if (failure instanceof LuaHalt) {
      failure.reported = true;
      culprit?.onHalt?.(failure);
    }
    throw failure;
  }
}
