import { handleOf, optional } from "./core/checks.ts";
import { Collection } from "./core/collection.ts";
import { ApiError, Handle } from "./core/handle.ts";
import type { SessionHost } from "./core/host.ts";
import type { Scope } from "./core/scope.ts";
import { declareVerbs } from "./core/verbs.ts";
import { type Channel, channelsOf } from "./game/chat.ts";
import { FlowerMenu } from "./game/flower-menu.ts";
import { Player } from "./game/player.ts";
import { SessionScope } from "./game/session-scope.ts";
import { World } from "./game/world.ts";
import { SessionUi } from "./ui/session-ui.ts";

/** One logged-in account. */
export class Session extends Handle {
  readonly #host: SessionHost;
  readonly #world: World;
  readonly #player: Player;
  readonly #flowerMenu: FlowerMenu;
  readonly #channels: Collection<Channel>;
  readonly #ui: SessionUi;

  constructor(scope: Scope, host: SessionHost) {
    super(scope);
    const within = new SessionScope(scope, host);
    this.#host = host;
    this.#world = new World(within);
    this.#player = new Player(within, this.#world.gob());
    this.#flowerMenu = new FlowerMenu(within);
    this.#channels = channelsOf(within);
    this.#ui = new SessionUi(within);
  }

  static of(scope: Scope, host: SessionHost): Session {
    return scope.intern(Session, host, () => new Session(scope, host));
  }

  exists(): boolean {
    return this.#host.endedBecause === undefined;
  }

  /** The account's name. */
  user(): string {
    return this.#host.user;
  }

  /** The name of the character being played. */
  character(): string | undefined {
    return this.#host.game.screen?.character;
  }

  world(): World {
    return this.#world;
  }

  player(): Player {
    return this.#player;
  }

  /** The radial menu that a right click opens. */
  flowermenu(): FlowerMenu {
    return this.#flowerMenu;
  }

  /** The chat channels, in tab order. A string filter matches a part of the name. */
  chat(): Collection<Channel> {
    return this.#channels;
  }

  /** This session's widgets. */
  ui(): SessionUi {
    return this.#ui;
  }

  /** Logs out. */
  close(): Promise<void> {
    return this.#host.close();
  }
}

declareVerbs(Session, "Session", { close: { permission: "session.close", args: [] } });

/** The accounts that are logged in. A string filter matches a part of the account's name. */
export class Sessions extends Collection<Session> {
  constructor(scope: Scope) {
    super(
      scope,
      () => scope.client.sessions.map((host) => Session.of(scope, host)),
      (session) => session.user(),
    );
  }

  /** The session on screen. Given a session, it puts that one on screen first. */
  current(session?: Session): Session | undefined {
    const { client } = this.scope;
    if (session) {
      const host = client.sessions.find((candidate) => Session.of(this.scope, candidate) === session);
      if (!host) throw new ApiError(`Sessions.current: the session of ${session.user()} has ended.`);
      client.show(host);
    }
    return client.current && Session.of(this.scope, client.current);
  }
}

declareVerbs(Sessions, "Sessions", { current: { args: [["session", optional(handleOf(Session, "a Session"))]] } });
