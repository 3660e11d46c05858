import { clamp, lerp } from "../../base/geometry.ts";

/** Game seconds in a real second, until the server shows otherwise. */
const USUAL_RATE = 3;
/** A server time this many game seconds from the one before is a jump, and is not eased into. */
const JUMP = 500;
/** The share by which the clock may run fast or slow to meet the server's. */
const MAX_CORRECTION = 0.1;
/** The correction for each game second of difference. */
const CORRECTION_GAIN = 0.02;
/** Real seconds over which the server's rate is averaged. */
const RATE_MEMORY = 100;

/** Game time, running smoothly between the server's reports. */
export class GameClock {
  /** In game seconds. */
  time = 0;
  /** As last reported. */
  serverTime: number | undefined;
  #sinceReport = 0;
  #rate = USUAL_RATE;

  set(serverTime: number, incremental: boolean): void {
    const passed = serverTime - (this.serverTime ?? Number.NEGATIVE_INFINITY);
    if (!incremental || Math.abs(passed) > JUMP) this.time = serverTime;
    else if (passed > 0 && this.#sinceReport > 0) {
      this.#rate = lerp(this.#rate, passed / this.#sinceReport, Math.min(0.5, this.#sinceReport / RATE_MEMORY));
    }
    this.serverTime = serverTime;
    this.#sinceReport = 0;
  }

  tick(seconds: number): void {
    if (this.serverTime === undefined) return;
    const behind = this.serverTime + this.#sinceReport * this.#rate - this.time;
    this.time += seconds * this.#rate * (1 + clamp(behind * CORRECTION_GAIN, -MAX_CORRECTION, MAX_CORRECTION));
    this.#sinceReport += seconds;
  }
}
