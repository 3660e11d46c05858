import type { Clock } from "../../../base/clock.ts";
import { clamp } from "../../../base/geometry.ts";

const TICK_MILLISECONDS = 60;

/** A wait that has begun just now, and lasts for some of the server's ticks. */
export class Cooldown {
  readonly #length: number;
  readonly #end: number;

  constructor(
    private readonly clock: Clock,
    ticks: number,
  ) {
    this.#length = Number.isFinite(ticks) ? ticks * TICK_MILLISECONDS : 0;
    this.#end = clock.now() + this.#length;
  }

  get secondsLeft(): number {
    return Math.max(0, this.#end - this.clock.now()) / 1000;
  }

  /** From 1 down to 0. */
  get shareLeft(): number {
    return this.#length > 0 ? clamp((this.#end - this.clock.now()) / this.#length, 0, 1) : 0;
  }
}
