import type { SessionEvent, SessionHost } from "../../api/core/host.ts";
import { Emitter } from "../../base/emitter.ts";
import { Owner } from "../../base/owner.ts";
import { type Explorer, type ExplorerContext, Explorers } from "../../game/explored/explorer.ts";
import { Game, type GameEnd } from "../../game/game.ts";
import { Hud, type HudOptions } from "../../hud/hud.ts";
import type { Ending, Link } from "../../protocol/link.ts";
import type { ResourcePool } from "../../resources/pool.ts";
import { Tree } from "../../ui/index.ts";
import type { Platform } from "../platform.ts";

export interface SessionContext
  extends Pick<HudOptions, "pictures" | "settings" | "macros" | "menu" | "mapPictures" | "mapFiles">,
    Pick<ExplorerContext, "maps" | "server"> {
  readonly platform: Platform;
  readonly pool: ResourcePool;
  /** For a replay: is given the seconds that have passed, and answers how many pass in the game. */
  readonly pace?: (seconds: number) => number;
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
  readonly explorers: Explorers;
}

/** One logged-in account: its game state, and the widgets that show it. */
export class Session implements SessionHost {
  readonly user: string;
  readonly #happened: Emitter<Extract<SessionEvent["kind"], "entered" | "moved">>;
  readonly #ended: Emitter<Ending>;
  #stay: Stay;
  #ending: Ending | undefined;
  #wasInWorld = false;

  constructor(
    private readonly context: SessionContext,
    link: Link,
  ) {
    const failed = (error: unknown): void => context.platform.faults.report("a listener of a session", error);
    this.#happened = new Emitter(failed);
    this.#ended = new Emitter(failed);
    this.user = link.account;
    this.#stay = this.#begin(link);
  }

  get onEvent() {
    return this.#happened.event;
  }

  get onEnd() {
    return this.#ended.event;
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

  get explorer(): Explorer | undefined {
    return this.#stay.explorers.current;
  }

  get endedBecause(): string | undefined {
    return this.#ending?.reason;
  }

  /** A session ends, and a handover happens, only in here: never in the middle of a widget's work. */
  tick(seconds: number): void {
    const { game } = this;
    const end = game.tick(this.context.pace?.(seconds) ?? seconds);
    if (game.inWorld !== this.#wasInWorld) {
      this.#wasInWorld = game.inWorld;
      if (game.inWorld) this.#happened.emit("entered");
    }
    if (end && !this.#ending) this.#finish(end);
  }

  /** Says goodbye to the server, and ends. Having waited, it is not in the middle of a frame. */
  async close(): Promise<void> {
    await this.#stay.link.close();
    if (!this.#ending) this.tick(0);
  }

  #begin(link: Link): Stay {
    const { platform, pool, pace, wake, maps, server, ...shared } = this.context;
    const { clock, screen, views, audio } = platform;
    const { report } = platform.faults;
    const owner = new Owner();
    const game = owner.own(new Game({ link, pool, clock, report, wake, acceptEveryGrid: pace !== undefined }));
    const pictures = (name: string) => shared.pictures.of(pool.load(name));
    const tree = owner.own(new Tree({ report, toolkit: screen.layer.toolkit, size: screen.size, pictures }));
    const explorers = new Explorers({ game, maps, server, preferences: platform.host.preferences });
    const hud = owner.own(new Hud({ ...shared, game, tree, explorers, views, audio, close: () => void this.close() }));
    game.listen();
    return { owner, link, game, tree, hud, explorers };
  }

  #finish(end: GameEnd): void {
    const { owner, link, hud } = this.#stay;
    if ("next" in end) {
      void link.close();
      this.#stay = this.#begin(end.next);
      this.#wasInWorld = false;
      this.#happened.emit("moved");
    } else {
      // A server that throws a player out says why in a notice just before.
      const { clean, reason } = end.ending;
      this.#ending = hud.recentError ? { clean, reason: `${reason} ${hud.recentError}` } : end.ending;
      this.#ended.emit(this.#ending);
      this.#happened.dispose();
      this.#ended.dispose();
    }
    owner.dispose();
  }
}
