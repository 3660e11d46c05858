import type { SessionHost } from "../api/core/host.ts";
import { Emitter } from "../base/emitter.ts";
import { Owner } from "../base/owner.ts";
import { Game, type GameEnd } from "../game/game.ts";
import { Hud } from "../hud/hud.ts";
import type { PictureCache } from "../hud/pictures.ts";
import type { Ending, Link } from "../protocol/link.ts";
import type { ResourcePool } from "../resources/pool.ts";
import { Tree } from "../ui/index.ts";
import type { Platform } from "./platform.ts";

export interface SessionContext {
  readonly platform: Platform;
  readonly pool: ResourcePool;
  readonly pictures: PictureCache;
  /** Asks for a frame. */
  wake(): void;
}

/** What belongs to one server. A handover replaces all of it. */
interface Stay {
  readonly owner: Owner;
  readonly link: Link;
  readonly game: Game;
  readonly tree: Tree;
  readonly hud: Hud;
}

/** One logged-in account: its game state, and the widgets that show it. */
export class Session implements SessionHost {
  readonly user: string;
  readonly #ended = new Emitter<Ending>();
  readonly #moved = new Emitter();
  readonly onEnd = this.#ended.event;
  /** The server handed the session over, so `game` and `tree` are new. */
  readonly onMove = this.#moved.event;
  #stay: Stay;
  #ending: Ending | undefined;

  constructor(
    private readonly context: SessionContext,
    link: Link,
  ) {
    this.user = link.account;
    this.#stay = this.#begin(link);
  }

  get game(): Game {
    return this.#stay.game;
  }

  get tree(): Tree {
    return this.#stay.tree;
  }

  get hud(): Hud {
    return this.#stay.hud;
  }

  get endedBecause(): string | undefined {
    return this.#ending?.reason;
  }

  /** Says goodbye to the server. The session ends in the tick after that. */
  close(): Promise<void> {
    return this.#stay.link.close();
  }

  #begin(link: Link): Stay {
    const { platform, pool, pictures, wake } = this.context;
    const { clock, screen, views } = platform;
    const { report } = platform.faults;
    const owner = new Owner();
    const tree = owner.own(new Tree({ report, toolkit: screen.layer.toolkit, size: screen.size }));
    const game = owner.own(new Game({ link, pool, clock, report, wake }));
    const hud = owner.own(new Hud({ game, tree, pictures, views, close: () => void this.close() }));
    game.onEnd((end) => this.#finish(end));
    game.listen();
    return { owner, link, game, tree, hud };
  }

  /** Runs at the end of the game's tick, which is never in the middle of a widget's work. */
  #finish(end: GameEnd): void {
    const { owner, link, hud } = this.#stay;
    try {
      if ("next" in end) {
        void link.close();
        this.#stay = this.#begin(end.next);
        this.#moved.emit();
      } else {
        // A server that throws a player out says why in a notice just before.
        const { clean, reason } = end.ending;
        this.#ending = hud.recentError ? { clean, reason: `${reason} ${hud.recentError}` } : end.ending;
        this.#ended.emit(this.#ending);
      }
    } finally {
      owner.dispose();
    }
  }
}
