import type { Disposable } from "../../base/owner.ts";

/** Long enough to turn the camera round and back without uploading anything again. */
const IDLE_SECONDS = 20;

/**
 * Owns what is on the GPU, and frees what has not been drawn for a while. three.js uploads a freed geometry, material
 * or texture again when it is next drawn, so their makers need not know.
 */
export class Residents implements Disposable {
  readonly #lastUsed = new Map<Disposable, number>();
  #now = 0;
  #elapsed = 0;

  /** In whole seconds. Telling of a use more than once in one of them changes nothing. */
  get now(): number {
    return this.#now;
  }

  use(thing: Disposable): void {
    this.#lastUsed.set(thing, this.#now);
  }

  tick(seconds: number): void {
    this.#elapsed += seconds;
    if (this.#elapsed < this.#now + 1) return;
    this.#now = Math.floor(this.#elapsed);
    this.#freeUnusedSince(this.#now - IDLE_SECONDS);
  }

  dispose(): void {
    this.#freeUnusedSince(Number.POSITIVE_INFINITY);
  }

  #freeUnusedSince(time: number): void {
    for (const [thing, used] of this.#lastUsed) {
      if (used >= time) continue;
      this.#lastUsed.delete(thing);
      thing.dispose();
    }
  }
}
