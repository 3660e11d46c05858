import { Emitter, type Listener } from "../../base/emitter.ts";
import type { Cancel } from "../../base/owner.ts";
import type { ClientHost } from "./host.ts";

/** The parts of a step, in order: what waited for it, the `Update` events, the timers, and the review of budgets. */
const PHASES = ["waiting", "update", "timers", "review"] as const;

type Phase = (typeof PHASES)[number];

/** The callers' share of each frame. The client is asked for steps only while something listens. */
export class Steps {
  /** True while a step runs. */
  stepping = false;

  readonly #phases: Readonly<Record<Phase, Emitter<number>>> = {
    waiting: new Emitter(),
    update: new Emitter(),
    timers: new Emitter(),
    review: new Emitter(),
  };
  #listeners = 0;
  #stopListening: Cancel | undefined;

  constructor(private readonly client: ClientHost) {}

  /** The listener gets the seconds since the last step. */
  on(phase: Phase, listener: Listener<number>): Cancel {
    let cancel: Cancel | undefined = this.#phases[phase].event(listener);
    this.#listeners++;
    this.#stopListening ??= this.client.onStep((seconds) => this.during(() => this.#step(seconds)));
    return () => {
      if (!cancel) return;
      cancel();
      cancel = undefined;
      if (--this.#listeners > 0) return;
      this.#stopListening?.();
      this.#stopListening = undefined;
    };
  }

  next(task: () => void, phase: Phase = "waiting"): Cancel {
    const cancel = this.on(phase, () => {
      cancel();
      task();
    });
    return cancel;
  }

  /** Runs work that counts as part of a step, such as loading. */
  during(work: () => void): void {
    const { stepping } = this;
    this.stepping = true;
    try {
      work();
    } finally {
      this.stepping = stepping;
    }
  }

  #step(seconds: number): void {
    for (const phase of PHASES) this.#phases[phase].emit(seconds);
  }
}
