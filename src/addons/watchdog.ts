import { Callers } from "../api/core/callers.ts";
import type { ClientHost } from "../api/core/host.ts";
import type { Scope } from "../api/core/scope.ts";
import { Steps } from "../api/core/steps.ts";
import type { Cancel, Disposable } from "../base/owner.ts";

/** Most of a frame at 60 a second, for half a second on end: no addon that works needs that. */
export const TICK_BUDGET_MILLISECONDS = 10;
export const MAX_TICKS_OVER_BUDGET = 30;

interface Watch {
  time: number;
  ticksOver: number;
  /** Why it is to be stopped at the end of this tick. */
  verdict?: string;
  stop(reason: string): void;
}

/** Stops the addons that hold up the client. It takes part in a step only after an addon has run. */
export class Watchdog implements Disposable {
  readonly #callers: Callers;
  readonly #watches = new Map<Scope, Watch>();
  #active = false;
  #stopReviewing: Cancel | undefined;

  constructor(client: ClientHost) {
    this.#callers = Callers.of(client);
    this.#callers.onActivity = this.#wake;
  }

  watch(scope: Scope, stop: (reason: string) => void): void {
    this.#watches.set(scope, { time: scope.time, ticksOver: 0, stop });
    scope.own(() => this.#watches.delete(scope));
  }

  /** Has the addon stopped at the end of the tick, when none of its code is running. */
  condemn(scope: Scope, reason: string): void {
    const watch = this.#watches.get(scope);
    if (watch) watch.verdict ??= reason;
    this.#wake();
  }

  dispose(): void {
    this.#callers.onActivity = undefined;
    this.#stopReviewing?.();
  }

  readonly #wake = (): void => {
    this.#active = true;
    this.#stopReviewing ??= this.#callers.shared.get(Steps).on("review", () => this.#review());
  };

  #review(): void {
    if (!this.#active) {
      this.#stopReviewing?.();
      this.#stopReviewing = undefined;
    }
    this.#active = false;
    for (const [scope, watch] of this.#watches) {
      watch.ticksOver = scope.time - watch.time > TICK_BUDGET_MILLISECONDS ? watch.ticksOver + 1 : 0;
      watch.time = scope.time;
      if (watch.ticksOver >= MAX_TICKS_OVER_BUDGET) {
        watch.verdict ??= `it took over ${TICK_BUDGET_MILLISECONDS} ms in each of ${MAX_TICKS_OVER_BUDGET} ticks`;
      }
      if (watch.verdict !== undefined) watch.stop(watch.verdict);
    }
  }
}
