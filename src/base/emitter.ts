import { forEachDespiteErrors } from "./errors.ts";
import type { Cancel, Disposable } from "./owner.ts";

export type Listener<T> = (value: T) => void;

/** The subscribing side of an `Emitter`. */
export type Event<T> = (listener: Listener<T>) => Cancel;

interface Subscription<T> {
  readonly listener: Listener<T>;
  /** A listener added during an `emit` does not hear that one. */
  readonly after: number;
}

/**
 * A throwing listener never stops the others. Its error goes to `onError`; without one, `emit` throws it after
 * every listener has run.
 */
export class Emitter<T = void> implements Disposable {
  #subscriptions: Set<Subscription<T>> | undefined;
  #emitted = 0;

  constructor(private readonly onError?: (error: unknown) => void) {}

  readonly event: Event<T> = (listener) => {
    const subscription = { listener, after: this.#emitted };
    this.#subscriptions ??= new Set();
    this.#subscriptions.add(subscription);
    return () => void this.#subscriptions?.delete(subscription);
  };

  get hasListeners(): boolean {
    return this.#subscriptions !== undefined && this.#subscriptions.size > 0;
  }

  emit(value: T): void {
    if (!this.#subscriptions?.size) return;
    const turn = ++this.#emitted;
    forEachDespiteErrors(this.#subscriptions, ({ listener, after }) => {
      if (after >= turn) return;
      try {
        listener(value);
      } catch (error) {
        if (!this.onError) throw error;
        this.onError(error);
      }
    });
  }

  dispose(): void {
    this.#subscriptions?.clear();
  }
}
