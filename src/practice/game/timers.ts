import type { Clock } from "../../base/clock.ts";
import type { Report } from "../../base/errors.ts";
import type { Cancel, Disposable } from "../../base/owner.ts";

/** The game's clock. A task that throws costs only itself, and none runs after disposal. */
export class Timers implements Clock, Disposable {
  readonly #waiting = new Set<Cancel>();
  #disposed = false;

  constructor(
    private readonly clock: Clock,
    private readonly report: Report,
  ) {}

  now(): number {
    return this.clock.now();
  }

  after(milliseconds: number, task: () => void): Cancel {
    if (this.#disposed) return () => {};
    const stop = this.clock.after(milliseconds, () => {
      this.#waiting.delete(stop);
      try {
        task();
      } catch (error) {
        this.report("practice timer", error);
      }
    });
    this.#waiting.add(stop);
    return () => {
      if (this.#waiting.delete(stop)) stop();
    };
  }

  dispose(): void {
    this.#disposed = true;
    for (const stop of this.#waiting) stop();
    this.#waiting.clear();
  }
}
