import type { Game } from "../../game/game.ts";
import type { MapViewModel } from "../../game/models/map-view.ts";
import { ApiError } from "../core/handle.ts";
import type { SessionHost } from "../core/host.ts";
import type { Scope } from "../core/scope.ts";
import { type Truthy, type WaitOptions, waitUntil } from "../core/waiting.ts";

/** What the handles that hang off one session share. */
export class SessionScope {
  constructor(
    readonly scope: Scope,
    readonly session: SessionHost,
  ) {}

  /** Once the session has ended, it is empty. */
  get game(): Game {
    return this.session.game;
  }

  /** For verbs that act in the world. */
  requireMapView(verb: string): MapViewModel {
    this.#requireOpen(verb);
    const view = this.game.screen?.mapView;
    if (!view) throw new ApiError(`${verb}: ${this.session.user} is not in the world.`);
    return view;
  }

  /** Fails at once if the session ends, since the widgets that it takes along would look like an answer. */
  waitUntil<T>(what: string, condition: () => T, options?: WaitOptions): Promise<Truthy<T>> {
    const whileOpen = (): T => {
      this.#requireOpen(`Waiting for ${what}`);
      return condition();
    };
    return waitUntil(this.scope.client, what, whileOpen, options);
  }

  /** Sends a request, unless the wait is cancelled already, and waits for its effect if the caller can await. */
  act(what: string, request: () => void, done: () => unknown, options?: WaitOptions): Promise<void> {
    if (options?.signal?.aborted) return Promise.reject(options.signal.reason);
    request();
    return this.scope.language.awaits ? this.waitUntil(what, done, options).then(() => {}) : Promise.resolve();
  }

  #requireOpen(doing: string): void {
    const { endedBecause, user } = this.session;
    if (endedBecause !== undefined) throw new ApiError(`${doing}: the session of ${user} has ended. ${endedBecause}`);
  }
}
