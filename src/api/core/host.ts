import type { Clock } from "../../base/clock.ts";
import type { Event } from "../../base/emitter.ts";
import type { Fault } from "../../base/faults.ts";
import type { Game } from "../../game/game.ts";
import type { Screen, Tree } from "../../ui/index.ts";

/** What the API needs of one logged-in account. */
export interface SessionHost {
  readonly user: string;
  /** Both are replaced when the server hands the session over to another. */
  readonly game: Game;
  readonly tree: Tree;
  /** Why it ended, once it has. */
  readonly endedBecause: string | undefined;
  close(): Promise<void>;
}

/** What the API needs of the client. */
export interface ClientHost {
  readonly clock: Clock;
  readonly screen: Screen;
  readonly sessions: readonly SessionHost[];
  /** The session on screen. */
  readonly current: SessionHost | undefined;
  /** Fires after each tick of the game. Ticks keep coming for as long as anything listens. */
  readonly onTick: Event<void>;
  readonly faults: { list(): Fault[] };
  /** `undefined` shows the login screen. */
  show(session: SessionHost | undefined): void;
  log(line: string): void;
}
