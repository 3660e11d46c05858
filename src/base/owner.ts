import { forEachDespiteErrors } from "./errors.ts";

/** Undoes a subscription, a timer or the like. Safe to call twice. */
export type Cancel = () => void;

export interface Disposable {
  dispose(): void;
}

/** Holds what it was given until it is disposed, then releases all of it, last first. */
export class Owner implements Disposable {
  #owned: (Disposable | Cancel)[] | undefined;
  #disposed = false;

  get disposed(): boolean {
    return this.#disposed;
  }

  /** What is handed to an owner that is already disposed is released at once. */
  own<T extends Disposable | Cancel>(thing: T): T {
    if (this.#disposed) release(thing);
    else if (this.#owned) this.#owned.push(thing);
    else this.#owned = [thing];
    return thing;
  }

  /** Safe to repeat. One failing release does not stop the others. */
  dispose(): void {
    this.#disposed = true;
    const owned = this.#owned;
    this.#owned = undefined;
    if (owned) forEachDespiteErrors(owned.reverse(), release);
  }
}

function release(thing: Disposable | Cancel): void {
  if (typeof thing === "function") thing();
  else thing.dispose();
}
