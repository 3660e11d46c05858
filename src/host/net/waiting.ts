import { LoginError } from "../../protocol/link.ts";

export interface Limit {
  readonly milliseconds: number;
  /** What the player is told when the time is up. */
  readonly sentence: string;
}

/** Settles as `work` does, unless the time runs out or the signal aborts first. Stopping the work is the caller's job. */
export function within<T>(work: Promise<T>, limit: Limit, signal: AbortSignal | undefined): Promise<T> {
  return new Promise((resolve, reject) => {
    const fail = (error: unknown): void => {
      release();
      reject(error);
    };
    const abort = (): void => fail(signal?.reason);
    const timer = setTimeout(() => fail(new LoginError(limit.sentence)), limit.milliseconds);
    const release = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    };
    work.then(resolve, reject).then(release);
    if (signal?.aborted) abort();
    else signal?.addEventListener("abort", abort);
  });
}
