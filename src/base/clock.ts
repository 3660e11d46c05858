import type { Cancel } from "./owner.ts";

export interface Clock {
  /** Milliseconds since an arbitrary start. Never goes back. */
  now(): number;
  after(milliseconds: number, task: () => void): Cancel;
}

/** The timer globals of a browser or of Node. */
interface Timers<Handle> {
  readonly performance: { now(): number };
  setTimeout(task: () => void, milliseconds: number): Handle;
  clearTimeout(handle: NoInfer<Handle>): void;
}

/** The real clock: `systemClock(globalThis)`. */
export function systemClock<Handle>(timers: Timers<Handle>): Clock {
  return {
    now: () => timers.performance.now(),
    after(milliseconds, task) {
      const handle = timers.setTimeout(task, milliseconds);
      return () => timers.clearTimeout(handle);
    },
  };
}

/** Runs `task` again and again, `milliseconds` apart. */
export function every(clock: Clock, milliseconds: number, task: () => void): Cancel {
  const run = (): void => {
    cancel = clock.after(milliseconds, run);
    task();
  };
  let cancel = clock.after(milliseconds, run);
  return () => cancel();
}
