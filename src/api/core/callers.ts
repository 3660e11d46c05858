import type { ClientHost } from "./host.ts";
import type { Scope } from "./scope.ts";
import { Singles } from "./singles.ts";

const BY_CLIENT = new WeakMap<ClientHost, Callers>();

/** Everyone who calls the API of one client, and what they share. */
export class Callers {
  /** Those that have not been torn down, oldest first. */
  readonly scopes = new Set<Scope>();
  readonly shared: Singles<ClientHost>;
  /** Whose callback is running. */
  running: Scope | undefined;
  /** When the outermost of the running callbacks began. */
  runningSince = 0;
  /** Milliseconds spent so far in the callbacks that the running one has caused, which are not its own cost. */
  nestedTime = 0;
  /** Told whenever a callback has run. */
  onActivity: (() => void) | undefined;

  private constructor(client: ClientHost) {
    this.shared = new Singles(client);
  }

  static of(client: ClientHost): Callers {
    const callers = BY_CLIENT.get(client) ?? new Callers(client);
    BY_CLIENT.set(client, callers);
    return callers;
  }
}
