import type { Clock } from "../base/clock.ts";
import { Library } from "./library/library.ts";
import { Runtime } from "./runtime/runtime.ts";
import { LuaState, type StateOptions } from "./state.ts";

export interface EngineOptions {
  /** Drives `os.clock`. */
  readonly clock: Pick<Clock, "now">;
  /** Milliseconds since 1970, for `os.time` and `os.date`. The default is the real date. */
  readonly date?: () => number;
}

/** One for each client. Its states share the stack and the overall budget, and can call each other's functions. */
export class LuaEngine {
  readonly #runtime = new Runtime();
  readonly #library: Library;

  constructor({ clock, date = Date.now }: EngineOptions) {
    this.#library = new Library(this.#runtime, clock, date);
  }

  /** A state needs no disposal: it is collected once nothing refers to it or to its values. */
  createState(options: StateOptions): LuaState {
    return new LuaState(this.#runtime, this.#library.createGlobals(options), options);
  }
}
