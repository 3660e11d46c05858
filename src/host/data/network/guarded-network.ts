import type { Destination, HttpAnswer, Network, Socket } from "../../../api/data/network/services.ts";
import { SYSTEM_WIRE, type Wire } from "./wire.ts";

/** Requests and connections that one caller may start in a burst, and then in each second: far above a polling addon. */
const BURST = 256;
const STARTS_PER_SECOND = 10;

/** Holds each call to its rate and its deadline. The code that dials is loaded with the first call. */
export class GuardedNetwork implements Network {
  /** When each caller will have its whole burst again. */
  readonly #restedAt = new Map<string, number>();

  constructor(private readonly wire = SYSTEM_WIRE) {}

  fetch(to: Destination, body: Uint8Array | undefined, signal: AbortSignal): Promise<HttpAnswer> {
    return this.#limited(to, signal, async (wire, limit) =>
      (await import("./exchange.ts")).exchange(wire, to, body, limit),
    );
  }

  connect(to: Destination, protocol: string | undefined, signal: AbortSignal): Promise<Socket> {
    return this.#limited(to, signal, async (wire, limit) =>
      (await import("./web-socket.ts")).openSocket(wire, to, protocol, limit),
    );
  }

  async #limited<T>(to: Destination, signal: AbortSignal, work: (wire: Wire, limit: AbortSignal) => Promise<T>) {
    signal.throwIfAborted();
    this.#countStart(to.caller);
    const limit = new AbortController();
    const cancel = (): void => limit.abort(new Error("cancelled"));
    const deadline = setTimeout(() => limit.abort(new Error(`timeout after ${to.timeout} ms`)), to.timeout);
    signal.addEventListener("abort", cancel);
    try {
      return await work(this.wire, limit.signal);
    } catch (error) {
      throw limit.signal.reason ?? error;
    } finally {
      clearTimeout(deadline);
      signal.removeEventListener("abort", cancel);
    }
  }

  #countStart(caller: string): void {
    const now = performance.now() / 1000;
    const restedAt = Math.max(now, this.#restedAt.get(caller) ?? now) + 1 / STARTS_PER_SECOND;
    if (restedAt - now > BURST / STARTS_PER_SECOND) {
      throw new Error(`too many calls: after a burst of ${BURST}, at most ${STARTS_PER_SECOND} a second are started`);
    }
    this.#restedAt.set(caller, restedAt);
  }
}
