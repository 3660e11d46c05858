import { Owner } from "../../base/owner.ts";
import { check, optional } from "./checks.ts";
import { ApiError } from "./handle.ts";
import type { ClientHost } from "./host.ts";
import type { Parameter } from "./verbs.ts";

/** The last argument of every verb that waits. Ending a wait does not take back what was already sent. */
export interface WaitOptions {
  /** Seconds until the wait fails. */
  readonly timeout?: number;
  readonly signal?: AbortSignal;
}

const DEFAULT_TIMEOUT_SECONDS = 30;
/** A day. Timers overflow at 24 days. */
export const MAX_TIMEOUT_SECONDS = 86_400;

export const WAIT_OPTIONS: Parameter<WaitOptions | undefined> = [
  "options",
  {
    form: "typescript",
    ...optional(
      check<WaitOptions>(`an object with a timeout of 0 to ${MAX_TIMEOUT_SECONDS} seconds, or a signal`, (value) => {
        if (typeof value !== "object" || value === null) return false;
        const { timeout = 0 } = value as WaitOptions;
        return typeof timeout === "number" && timeout >= 0 && timeout <= MAX_TIMEOUT_SECONDS;
      }),
    ),
  },
];

export type Truthy<T> = Exclude<T, false | 0 | "" | null | undefined>;

/** Asks `condition` now and after every tick, until it gives something truthy. `what` is what a timeout says was awaited. */
export function waitUntil<T>(client: ClientHost, what: string, condition: () => T, options: WaitOptions = {}) {
  const { timeout = DEFAULT_TIMEOUT_SECONDS, signal } = options;
  const wait = new Owner();
  return new Promise<Truthy<T>>((resolve, reject) => {
    const fail = (error: unknown): void => {
      wait.dispose();
      reject(error);
    };
    const ask = (): void => {
      try {
        signal?.throwIfAborted();
        const result = condition();
        if (!result) return;
        wait.dispose();
        resolve(result as Truthy<T>);
      } catch (error) {
        fail(error);
      }
    };
    const giveUp = (): void => fail(new ApiError(`Gave up after ${timeout} s of waiting for ${what}.`));
    signal?.addEventListener("abort", ask);
    wait.own(() => signal?.removeEventListener("abort", ask));
    wait.own(client.clock.after(timeout * 1000, giveUp));
    wait.own(client.onQuit(() => fail(new ApiError(`The client quit while waiting for ${what}.`))));
    wait.own(client.onTick(ask));
    ask();
  });
}
