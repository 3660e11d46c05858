import { Actor, type Troupe } from "./actor.ts";
import type { Sprite } from "./sprite.ts";

/** Real ones are splashes and chips, of a second or two. One that never says that it has ended goes after this. */
const MAX_SECONDS = 10;

/** What an animation has spawned. */
export class EffectActor extends Actor {
  readonly seed = 0;
  #seconds = 0;

  constructor(
    troupe: Troupe,
    sprite: Sprite,
    private readonly origin: Float32Array,
  ) {
    super(troupe);
    this.sprite = sprite;
  }

  override get lively(): boolean {
    return true;
  }

  get over(): boolean {
    return this.#seconds >= MAX_SECONDS || this.sprite?.ended === true;
  }

  override tick(seconds: number): void {
    super.tick(seconds);
    this.#seconds += seconds;
  }

  protected stand(matrix: Float32Array): boolean {
    matrix.set(this.origin);
    return true;
  }
}
