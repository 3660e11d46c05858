import { clamp } from "../../../base/geometry.ts";
import type { Args } from "../../../protocol/values/index.ts";
import { ServerModel } from "../../server/model.ts";

/** By their numbers on the wire. */
export const SPEEDS = ["Crawl", "Walk", "Run", "Sprint"] as const;

/** `speedget`. Both numbers are negative until the server has said them. */
export class SpeedModel extends ServerModel {
  readonly #changed = this.emitter();
  readonly onChange = this.#changed.event;
  #current = this.args.integer(0, -1);
  #highest = this.args.integer(1, -1);

  get current(): number {
    return this.#current;
  }

  allows(speed: number): boolean {
    return speed <= this.#highest;
  }

  /** Only asks: `current` changes when the server answers. */
  request(speed: number): void {
    this.send("set", speed);
  }

  /** Asks for a faster or a slower one, among those that are allowed. */
  shift(steps: number): void {
    if (this.allows(0)) this.request(clamp(this.#current + steps, 0, Math.min(this.#highest, SPEEDS.length - 1)));
  }

  override receive(name: string, args: Args): boolean {
    if (name === "cur") this.#current = args.integer(0);
    else if (name === "max") this.#highest = args.integer(0);
    else return false;
    this.#changed.emit();
    return true;
  }
}
