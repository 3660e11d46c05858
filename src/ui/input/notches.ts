/** Adds up the fractions of a notch in which a touchpad turns the wheel. */
export class NotchCounter {
  #turned = 0;

  /** The whole notches that this turn completes. Turning the other way starts afresh. */
  count(notches: number): number {
    const turned = (this.#turned * notches > 0 ? this.#turned : 0) + notches;
    const whole = Math.trunc(turned);
    this.#turned = turned - whole;
    return whole;
  }
}
