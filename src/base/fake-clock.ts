import type { Clock } from "./clock.ts";
import type { Cancel } from "./owner.ts";

interface Timer {
  readonly due: number;
  readonly task: () => void;
}

/** A clock that moves only when told to. */
export class FakeClock implements Clock {
  readonly #timers = new Set<Timer>();
  #now = 0;

  now(): number {
    return this.#now;
  }

  after(milliseconds: number, task: () => void): Cancel {
    const timer = { due: this.#now + Math.max(0, milliseconds), task };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  }

  /** Runs the timers that fall due on the way, each at its own time. */
  advance(milliseconds: number): void {
    const end = this.#now + milliseconds;
    for (let timer = this.#firstDueBy(end); timer; timer = this.#firstDueBy(end)) {
      this.#timers.delete(timer);
      this.#now = timer.due;
      timer.task();
    }
    this.#now = end;
  }

  #firstDueBy(end: number): Timer | undefined {
    let first: Timer | undefined;
    for (const timer of this.#timers) {
      if (timer.due <= end && (!first || timer.due < first.due)) first = timer;
    }
    return first;
  }
}
