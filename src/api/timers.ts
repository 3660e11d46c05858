import type { Cancel } from "../base/owner.ts";
import { callback, number } from "./core/checks.ts";
import { Collection } from "./core/collection.ts";
import { Handle } from "./core/handle.ts";
import type { Scope } from "./core/scope.ts";
import { snapshot } from "./core/shapes.ts";
import { Steps } from "./core/steps.ts";
import { declareVerbs } from "./core/verbs.ts";

/** Steps are asked for from about a frame before a timer is due. Until then it keeps no frames coming. */
const LEAD_MILLISECONDS = 20;
/** The clock's timers overflow at 24 days, so a longer wait is made of several. */
const MAX_SLEEP_MILLISECONDS = 86_400_000;

interface Schedule {
  readonly seconds: number;
  readonly repeats: boolean;
  readonly handler: () => void;
  /** By the client's clock. `undefined` once it has ended. */
  due: number | undefined;
  readonly end: Cancel;
}

export interface TimerInfo {
  readonly interval: number;
  readonly repeats: boolean;
  readonly alive: boolean;
  readonly due?: number;
}

/** Something that will run later. */
export class Timer extends Handle {
  readonly #schedule: Schedule;

  constructor(scope: Scope, schedule: Schedule) {
    super(scope);
    this.#schedule = schedule;
  }

  protected override get identity(): string {
    const { repeats, seconds, due } = this.#schedule;
    return `${repeats ? "every" : "after"} ${seconds}s${due === undefined ? ", ended" : ""}`;
  }

  /** The seconds between its runs, or 0 if it runs once. */
  interval(): number {
    return this.#schedule.repeats ? this.#schedule.seconds : 0;
  }

  /** Whether it was made by `every`. */
  repeats(): boolean {
    return this.#schedule.repeats;
  }

  /** The seconds until it next runs, or nil once it has ended. */
  due(): number | undefined {
    const { due } = this.#schedule;
    return due === undefined ? undefined : Math.max(0, due - this.scope.client.clock.now()) / 1000;
  }

  /** Whether it will still run. */
  alive(): boolean {
    return this.#schedule.due !== undefined;
  }

  /** Stops it. Safe to repeat. */
  cancel(): this {
    this.#schedule.end();
    return this;
  }

  /** A snapshot. */
  info(): TimerInfo {
    return snapshot({ interval: this.interval(), repeats: this.repeats(), alive: this.alive(), due: this.due() });
  }
}

declareVerbs(Timer, "Timer", {});

/** The caller's live timers. Those that are due run on the step, after `Update`, in the order they were made. */
export class Timers extends Collection<Timer> {
  readonly #live = new Map<Schedule, Timer>();
  /** No timer is due before this. */
  #earliest = Number.POSITIVE_INFINITY;
  #stopWaiting: Cancel | undefined;
  #stepping = false;

  constructor(scope: Scope) {
    super(scope, () => [...this.#live.values()]);
    scope.own(() => this.#stopWaiting?.());
  }

  /** Runs the handler once. A negative delay is zero. */
  after(seconds: number, handler: () => void): Timer {
    return this.#add(Math.max(0, seconds), false, handler);
  }

  /** Runs the handler again and again, at most once a step, until it is cancelled. An error does not cancel it. */
  every(seconds: number, handler: () => void): Timer {
    return this.#add(Math.max(0, seconds), true, handler);
  }

  #add(seconds: number, repeats: boolean, handler: () => void): Timer {
    const due = this.scope.client.clock.now() + seconds * 1000;
    const schedule: Schedule = { seconds, repeats, handler, due, end: () => release() };
    const timer = new Timer(this.scope, schedule);
    this.#live.set(schedule, timer);
    const release = this.scope.own(() => {
      schedule.due = undefined;
      this.#live.delete(schedule);
    });
    if (due < this.#earliest) {
      this.#earliest = due;
      this.#wait();
    }
    return timer;
  }

  #wait(): void {
    const { clock } = this.scope.client;
    const sleep = this.#earliest - LEAD_MILLISECONDS - clock.now();
    if (this.scope.disposed || (sleep <= 0 && this.#stepping)) return;
    this.#stopWaiting?.();
    this.#stepping = sleep <= 0;
    if (this.#stepping) this.#stopWaiting = this.scope.shared(Steps).on("timers", () => this.#runDue());
    else if (this.#live.size > 0)
      this.#stopWaiting = clock.after(Math.min(sleep, MAX_SLEEP_MILLISECONDS), () => this.#wait());
  }

  #runDue(): void {
    const now = this.scope.client.clock.now();
    if (now < this.#earliest) return;
    for (const schedule of [...this.#live.keys()]) {
      const { due, seconds, repeats, handler } = schedule;
      if (due === undefined || due > now) continue;
      const interval = seconds * 1000;
      // Runs that a stall has passed over are not made up for.
      if (repeats) schedule.due = interval > 0 ? now + interval - ((now - due) % interval) : now;
      else schedule.end();
      this.scope.run("timers", handler);
    }
    this.#earliest = Number.POSITIVE_INFINITY;
    for (const { due } of this.#live.keys()) this.#earliest = Math.min(this.#earliest, due!);
    this.#wait();
  }
}

const SCHEDULED = {
  args: [
    ["seconds", number],
    ["handler", callback<() => void>()],
  ],
} as const;

declareVerbs(Timers, "Timers", { after: SCHEDULED, every: SCHEDULED });
