import type { ClientHost, SessionHost } from "../api/core/host.ts";
import { waitUntil } from "../api/core/waiting.ts";
import type { Clock } from "../base/clock.ts";
import { Emitter, type Event } from "../base/emitter.ts";
import type { FaultLog } from "../base/faults.ts";
import { Owner } from "../base/owner.ts";
import { PictureCache } from "../hud/pictures.ts";
import type { Ending } from "../protocol/link.ts";
import { ResourcePool } from "../resources/pool.ts";
import { KeyMatch, type Screen, Tree } from "../ui/index.ts";
import { clientCommands } from "./console/commands.ts";
import { Console } from "./console/console.ts";
import { ConsoleLine } from "./console/console-line.ts";
import { FrameLoop } from "./frame-loop.ts";
import type { LoginProgress, LoginRequest } from "./gateway.ts";
import { LoginScreen } from "./login/login-screen.ts";
import type { Platform } from "./platform.ts";
import { Session } from "./session.ts";

const TITLE = "Stenness";
/** A picture that has not come by then is left out of a screenshot. */
const PICTURES_SECONDS = 5;

/** The client: its sessions, the login screen between them, and the frames that drive both. */
export class Application implements ClientHost {
  readonly clock: Clock;
  readonly faults: FaultLog;
  readonly screen: Screen;
  readonly #owner = new Owner();
  readonly #loop: FrameLoop;
  readonly #pictures: PictureCache;
  readonly #pools = new Map<string, ResourcePool>();
  readonly #consoleLine: ConsoleLine;
  readonly #ticked = new Emitter();
  readonly #quit = new Emitter();
  /** Fires once, when every session has been closed. */
  readonly onQuit = this.#quit.event;
  #sessions: readonly Session[] = [];
  #current: Session | undefined;
  #login: LoginScreen | undefined;
  #quitting: Promise<void> | undefined;

  constructor(readonly platform: Platform) {
    const { clock, faults, screen, graphics } = platform;
    this.clock = clock;
    this.faults = faults;
    this.screen = screen;
    this.#pictures = new PictureCache(graphics);
    this.#owner.own(screen);
    this.#consoleLine = screen.layer.root.add(new ConsoleLine(screen.layer, new Console(clientCommands(this))));
    this.#loop = new FrameLoop(platform, {
      phases: {
        layer: (seconds) => screen.layer.tick(seconds),
        game: (seconds) => this.#current?.game.tick(seconds),
        widgets: (seconds) => screen.shown?.tick(seconds),
        sessions: (seconds) => this.#tickOthers(seconds),
        scripts: () => this.#ticked.emit(),
        world: (seconds, visible) => visible && this.#current?.hud.drawWorld(seconds),
        interface: (_, visible) => visible && screen.draw(),
      },
      busy: (visible) => this.#sessions.length > 0 || this.#ticked.hasListeners || (visible && screen.wantsFrame),
    });
    this.#owner.own(this.#loop);
    screen.onFrameWanted(this.#loop.wake);
  }

  get sessions(): readonly Session[] {
    return this.#sessions;
  }

  get current(): Session | undefined {
    return this.#current;
  }

  readonly onTick: Event<void> = (listener) => {
    this.#loop.wake();
    return this.#ticked.event(listener);
  };

  /** Shows the login screen, and logs in if the command line said to. */
  start(): void {
    this.show(undefined);
    if (this.platform.host.launch.logIn) void this.#login?.attempt({ kind: "launch" });
  }

  /** The new session takes the screen. */
  async logIn(request: LoginRequest, progress: LoginProgress): Promise<Session> {
    const { link, resourceSet } = await this.platform.host.gateway.logIn(request, progress);
    if (this.#quitting || progress.signal.aborted) {
      await link.close();
      throw new Error("The login was cancelled.");
    }
    const context = { platform: this.platform, pool: this.#poolOf(resourceSet), pictures: this.#pictures };
    const session = new Session({ ...context, wake: this.#loop.wake }, link);
    this.#sessions = [...this.#sessions, session];
    this.#bindKeys(session.tree);
    session.onMove(() => {
      this.#bindKeys(session.tree);
      if (session === this.#current) this.show(session);
    });
    session.onEnd((ending) => this.#remove(session, ending));
    this.show(session);
    return session;
  }

  show(wanted: SessionHost | undefined, ending?: Ending): void {
    const session = this.#sessions.find((candidate) => candidate === wanted);
    if (session !== this.#current) this.#current?.hud.hideWorld();
    this.#current = session;
    this.screen.show(session?.tree ?? this.#loginScreen().tree);
    this.platform.setTitle(session ? `${session.user} - ${TITLE}` : TITLE);
    if (!session) this.#loginScreen().arrive(ending && { text: ending.reason, isError: !ending.clean });
    this.#loop.wake();
  }

  log(line: string): void {
    this.platform.host.log(line);
  }

  /** Draws a frame, once the pictures that it shows have been decoded. */
  async drawSettled(): Promise<void> {
    const draw = (): void => {
      this.#current?.hud.drawWorld(0);
      this.screen.draw();
    };
    if (!this.screen.shown) this.show(undefined);
    draw();
    await Promise.allSettled([waitUntil(this, "pictures", () => !this.#pictures.busy, { timeout: PICTURES_SECONDS })]);
    draw();
  }

  /** Closes every session properly, and then stops. Safe to repeat. */
  quit(): Promise<void> {
    this.#quitting ??= Promise.all(this.#sessions.map((session) => session.close())).then(() => {
      this.#current = undefined;
      this.#tickOthers(0);
      this.#ticked.emit();
      this.#owner.dispose();
      this.#quit.emit();
    });
    return this.#quitting;
  }

  #tickOthers(seconds: number): void {
    for (const session of this.#sessions) {
      try {
        if (session !== this.#current) session.game.tick(seconds);
      } catch (error) {
        this.faults.report("frame.sessions", error);
      }
    }
  }

  #remove(session: Session, ending: Ending): void {
    this.#sessions = this.#sessions.filter((other) => other !== session);
    if (session === this.#current && !this.#quitting) this.show(this.#sessions[0], ending);
  }

  #poolOf(resourceSet: string): ResourcePool {
    let pool = this.#pools.get(resourceSet);
    if (!pool) {
      pool = this.#owner.own(new ResourcePool(this.platform.host.gateway.resources(resourceSet), this.faults.report));
      this.#pools.set(resourceSet, pool);
    }
    return pool;
  }

  /** Built when first shown, which a headless client may never do. */
  #loginScreen(): LoginScreen {
    if (!this.#login) {
      const { screen, host } = this.platform;
      const tree = this.#owner.own(
        new Tree({ report: this.faults.report, toolkit: screen.layer.toolkit, size: screen.size }),
      );
      this.#login = tree.root.add(new LoginScreen(tree, host, (request, progress) => this.logIn(request, progress)));
      this.#bindKeys(tree);
    }
    return this.#login;
  }

  #bindKeys(tree: Tree): void {
    tree.root.bindKey(new KeyMatch(":"), () => this.#consoleLine.open());
  }
}
