import { Emitter } from "./emitter.ts";
import type { Cancel } from "./owner.ts";

/** Higher goes first. */
export const Priority = { background: -10, normal: 0, urgent: 10 } as const;

/** A promise with a synchronous peek. A failure that nobody awaits is not an unhandled rejection. */
export interface Pending<T> {
  readonly state: "waiting" | "ready" | "failed";
  /** Set once ready. */
  readonly value: T | undefined;
  /** Set once failed. */
  readonly error: unknown;
  readonly promise: Promise<T>;
  /** Calls `listener` once, when no longer waiting: at once if that is so already. */
  whenSettled(listener: () => void): Cancel;
  /** Raises the priority of the load or task behind this. */
  boost(priority: number): void;
}

/** The settling side of a `Pending`. Only the first `resolve` or `reject` counts. */
export class Deferred<T> implements Pending<T> {
  state: Pending<T>["state"] = "waiting";
  value: T | undefined;
  error: unknown;
  #settled: Emitter | undefined;
  #promise: Promise<T> | undefined;
  #priority = Number.NEGATIVE_INFINITY;

  constructor(private onBoost?: (priority: number) => void) {}

  get promise(): Promise<T> {
    this.#promise ??= new Promise((resolve, reject) => {
      this.whenSettled(() => (this.state === "ready" ? resolve(this.value as T) : reject(this.error)));
    });
    return this.#promise;
  }

  whenSettled(listener: () => void): Cancel {
    if (this.state !== "waiting") {
      listener();
      return () => {};
    }
    this.#settled ??= new Emitter();
    return this.#settled.event(listener);
  }

  boost(priority: number): void {
    if (this.state !== "waiting" || priority <= this.#priority) return;
    this.#priority = priority;
    this.onBoost?.(priority);
  }

  resolve(value: T): void {
    if (this.state !== "waiting") return;
    this.value = value;
    this.#settle("ready");
  }

  reject(error: unknown): void {
    if (this.state !== "waiting") return;
    this.error = error;
    this.#settle("failed");
  }

  settleAs(outcome: PromiseSettledResult<T>): void {
    if (outcome.status === "fulfilled") this.resolve(outcome.value);
    else this.reject(outcome.reason);
  }

  /** Settles as `source` does. Boosts, past and future, pass on to it. */
  follow(source: Pending<T>): void {
    this.onBoost = (priority) => source.boost(priority);
    if (this.#priority > Number.NEGATIVE_INFINITY) source.boost(this.#priority);
    source.whenSettled(() => (source.state === "ready" ? this.resolve(source.value as T) : this.reject(source.error)));
  }

  #settle(state: "ready" | "failed"): void {
    const settled = this.#settled;
    this.state = state;
    this.onBoost = undefined;
    this.#settled = undefined;
    settled?.emit();
  }
}

export function ready<T>(value: T): Pending<T> {
  const pending = new Deferred<T>();
  pending.resolve(value);
  return pending;
}

export function failed<T>(error: unknown): Pending<T> {
  const pending = new Deferred<T>();
  pending.reject(error);
  return pending;
}

export function fromPromise<T>(promise: Promise<T>): Pending<T> {
  const pending = new Deferred<T>();
  promise.then(
    (value) => pending.resolve(value),
    (error) => pending.reject(error),
  );
  return pending;
}

/** Goes on with `next` once `source` is ready. A failure of either, or a throw, fails the result. */
export function chain<A, B>(source: Pending<A>, next: (value: A) => Pending<B>): Pending<B> {
  const result = new Deferred<B>((priority) => source.boost(priority));
  source.whenSettled(() => {
    let following: Pending<B>;
    try {
      following = source.state === "ready" ? next(source.value as A) : failed(source.error);
    } catch (error) {
      following = failed(error);
    }
    result.follow(following);
  });
  return result;
}

export function mapPending<A, B>(source: Pending<A>, convert: (value: A) => B): Pending<B> {
  return chain(source, (value) => ready(convert(value)));
}

/** Ready once all are, and failed as soon as one fails. A boost passes to all. */
export function allOf<T>(sources: readonly Pending<T>[]): Pending<T[]> {
  const result = boosting<T[]>(sources);
  let left = sources.length;
  if (left === 0) result.resolve([]);
  for (const source of sources) {
    const stop = source.whenSettled(() => {
      if (source.state === "failed") result.reject(source.error);
      else if (--left === 0) result.resolve(sources.map(({ value }) => value as T));
    });
    result.whenSettled(stop);
  }
  return result;
}

/** Settles as the first to settle does, and then no longer listens to the others. A boost passes to all. */
export function firstOf<T>(sources: readonly Pending<T>[]): Pending<T> {
  const result = boosting<T>(sources);
  for (const source of sources) result.whenSettled(source.whenSettled(() => result.follow(source)));
  return result;
}

function boosting<T>(sources: readonly Pending<unknown>[]): Deferred<T> {
  return new Deferred<T>((priority) => {
    for (const source of sources) source.boost(priority);
  });
}
