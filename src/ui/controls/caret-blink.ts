import type { Clock } from "../../base/clock.ts";
import type { Cancel, Disposable } from "../../base/owner.ts";

const HALF_PERIOD = 530;

/** After ten seconds without a key the caret stays lit, so that an idle screen needs no timer at all. */
const FLIPS = 18;

export class CaretBlink implements Disposable {
  lit = true;
  #stop: Cancel | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly flipped: () => void,
  ) {}

  restart(): void {
    this.dispose();
    this.#wait(FLIPS);
  }

  dispose(): void {
    this.#stop?.();
    this.lit = true;
  }

  #wait(flipsLeft: number): void {
    this.#stop = this.clock.after(HALF_PERIOD, () => {
      this.lit = !this.lit;
      if (flipsLeft > 1) this.#wait(flipsLeft - 1);
      this.flipped();
    });
  }
}
