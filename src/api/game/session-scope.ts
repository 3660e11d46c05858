import type { Game } from "../../game/game.ts";
import type { MapViewModel } from "../../game/models/map-view.ts";
import { ApiError } from "../core/handle.ts";
import type { SessionHost } from "../core/host.ts";
import type { Scope } from "../core/scope.ts";
import { Singles, WeakValues } from "../core/singles.ts";
import { type Truthy, type WaitOptions, waitUntil } from "../core/waiting.ts";

/** One caller's accounts. Those that have been logged in are kept, so that their handles stay the same. */
class Accounts {
  readonly byName: WeakValues<string, SessionScope>;
  readonly seen = new Set<SessionScope>();

  constructor(scope: Scope) {
    this.byName = new WeakValues((user) => new SessionScope(scope, user));
  }
}

/** What the handles that hang off one account share. It finds the account's session anew each time. */
export class SessionScope {
  readonly #singles = new Singles<SessionScope>(this);
  #seen = false;

  constructor(
    readonly scope: Scope,
    readonly user: string,
  ) {}

  static of(scope: Scope, account: SessionHost | string): SessionScope {
    return scope.single(Accounts).byName.get(typeof account === "string" ? account : account.user);
  }

  /** `undefined` while the account is logged out. */
  get session(): SessionHost | undefined {
    for (const session of this.scope.client.sessions) {
      if (session.user !== this.user || session.endedBecause !== undefined) continue;
      if (!this.#seen) this.scope.single(Accounts).seen.add(this);
      this.#seen = true;
      return session;
    }
    return undefined;
  }

  get game(): Game | undefined {
    return this.session?.game;
  }

  /** This account's one instance of a class. */
  single<T>(kind: new (within: SessionScope) => T): T {
    return this.#singles.get(kind);
  }

  require(verb: string): SessionHost {
    const { session } = this;
    if (!session) throw new ApiError(`${verb}: ${this.user} is not logged in.`);
    return session;
  }

  /** For verbs that act in the world. */
  requireMapView(verb: string): MapViewModel {
    const view = this.require(verb).game.screen?.mapView;
    if (!view) throw new ApiError(`${verb}: ${this.user} is not in the world.`);
    return view;
  }

  /** Fails at once if the session ends, since the widgets that it takes along would look like an answer. */
  waitUntil<T>(what: string, condition: () => T, options?: WaitOptions): Promise<Truthy<T>> {
    const session = this.require(`Waiting for ${what}`);
    const whileOpen = (): T => {
      if (session.endedBecause === undefined) return condition();
      throw new ApiError(`Waiting for ${what}: the session of ${this.user} has ended. ${session.endedBecause}`);
    };
    return waitUntil(this.scope.client, what, whileOpen, options);
  }

  /** Sends a request, unless the wait is cancelled already, and waits for its effect if the caller can await. */
  act(what: string, request: () => void, done: () => unknown, options?: WaitOptions): Promise<void> {
    if (options?.signal?.aborted) return Promise.reject(options.signal.reason);
    request();
    return this.scope.language.awaits ? this.waitUntil(what, done, options).then(() => {}) : Promise.resolve();
  }
}
