import type { Event } from "../base/emitter.ts";
import type { Cancel } from "../base/owner.ts";
import type { Widget } from "../ui/index.ts";

/** Gives a function that has `update` run in the next frame: once, however often it was called. */
export function oncePerFrame(widget: Widget, update: () => void): () => void {
  let stop: Cancel | undefined;
  return () => {
    stop ??= widget.listen("tick", () => {
      stop?.();
      stop = undefined;
      update();
    });
  };
}

/** Runs `refresh` now, and then once in each frame that any of the events has come before. */
export function keepUpToDate(widget: Widget, events: readonly Event<void>[], refresh: () => void): void {
  const markStale = oncePerFrame(widget, refresh);
  for (const event of events) widget.own(event(markStale));
  refresh();
}

/** A highlight that dies away. It redraws its widget only while it lasts. */
export class Flash {
  #level = 0;
  #stopTicking: Cancel | undefined;

  constructor(
    private readonly widget: Widget,
    private readonly seconds: number,
  ) {}

  /** From 1 down to 0. */
  get level(): number {
    return this.#level;
  }

  start(): void {
    this.#level = 1;
    this.#stopTicking?.();
    this.#stopTicking = this.widget.listen("tick", (passed) => {
      this.#level = Math.max(0, this.#level - passed / this.seconds);
      if (this.#level === 0) this.#stopTicking?.();
      this.widget.invalidate();
    });
  }
}
