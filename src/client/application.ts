import { ClientData } from "../addons/data/client-data.ts";
import type { ClientHost, Memory, SessionEvent, SessionHost } from "../api/core/host.ts";
import type { Clock } from "../base/clock.ts";
import { Emitter, type Event } from "../base/emitter.ts";
import type { FaultLog } from "../base/faults.ts";
import { type Cancel, Owner } from "../base/owner.ts";
import { fromPromise } from "../base/pending.ts";
import type { Profiler } from "../base/profiler.ts";
import { ExploredMaps } from "../game/explored/maps.ts";
import { MapPictures } from "../hud/map/pictures/map-pictures.ts";
import { Macros } from "../hud/menus/macros.ts";
import { OptionPages } from "../hud/options/pages.ts";
import { defineSettings, type Settings } from "../hud/options/settings.ts";
import { PictureCache } from "../hud/pictures.ts";
import { Sounds } from "../hud/sounds.ts";
import type { Views } from "../hud/world/views.ts";
import type { Ending } from "../protocol/link.ts";
import { ResourceEdits } from "../resources/edits.ts";
import { ResourcePool } from "../resources/pool.ts";
import type { Screen } from "../ui/index.ts";
import { applySettings } from "./apply-settings.ts";
import { clientCommands } from "./console/commands.ts";
import { Console } from "./console/console.ts";
import { soundCommands } from "./console/sound-commands.ts";
import { Departure } from "./departure.ts";
import { FrameLoop, type FrameStep } from "./frame-loop.ts";
import type { Connection, LoginProgress, LoginRequest } from "./gateway.ts";
import { mapCommands } from "./map/commands.ts";
import { MapStores } from "./map/stores.ts";
import { MapTransfers } from "./map/transfers.ts";
import type { Platform, SessionCode } from "./platform.ts";
import { playReplay } from "./recording/play-replay.ts";
import { Accounts } from "./sessions/accounts.ts";
import type { Session, SessionContext } from "./sessions/session.ts";
import { titleOf } from "./sessions/status.ts";
import { Shell } from "./shell.ts";

const TITLE = "Stenness";

/** The client: its sessions, the login screen between them, and the frames that drive both. */
export class Application implements ClientHost {
  readonly clock: Clock;
  readonly screen: Screen;
  readonly faults: FaultLog;
  readonly profiler: Profiler;
  readonly pictures: PictureCache;
  readonly data: ClientData;
  readonly maps: ExploredMaps;
  readonly mapPictures: MapPictures;
  readonly mapFiles = new MapTransfers(this);
  readonly resourceEdits = new ResourceEdits();
  readonly settings: Settings;
  readonly macros: Macros;
  /** The client's own, which are heard whichever session is on screen. */
  readonly sounds: Sounds;
  readonly optionPages: OptionPages;
  readonly accounts = new Accounts(this);
  readonly console = new Console(() => this.#current);
  /** Fires once, when every session has been closed. */
  readonly onQuit: Event<void>;

  readonly #owner = new Owner();
  readonly #shell = new Shell(this);
  readonly #loop: FrameLoop;
  readonly #departure: Departure;
  readonly #pools = new Map<string, ResourcePool>();
  readonly #stepped = this.#emitter<number>("the step");
  readonly #ticked = this.#emitter<void>("the tick");
  readonly #happened = this.#emitter<SessionEvent>("the sessions");
  readonly #shown = this.#emitter<void>("the screen");
  /** Another tree has come on screen. */
  readonly onShow = this.#shown.event;
  readonly onSession = this.#happened.event;
  readonly onStep = this.#keepingFrames(this.#stepped);
  readonly onTick = this.#keepingFrames(this.#ticked);
  #sessions: readonly Session[] = [];
  #current: Session | undefined;
  #loginsHeld: Promise<unknown> | undefined;

  constructor(readonly platform: Platform) {
    const { clock, faults, screen } = platform;
    this.clock = clock;
    this.screen = this.#owner.own(screen);
    this.faults = faults;
    this.profiler = platform.profiler;
    this.data = new ClientData(platform.host.data);
    this.console.register("store", this.data.command);
    this.pictures = new PictureCache(platform.graphics);
    const stores = platform.host.maps && this.#owner.own(new MapStores(platform.host.maps, faults.report));
    const notify = (text: string, isError: boolean): void => this.notify(text, isError);
    this.maps = new ExploredMaps({ clock, report: faults.report, notify }, stores?.open);
    this.mapPictures = this.#owner.own(new MapPictures(this.pictures, clock));
    this.settings = defineSettings(platform.host.preferences);
    this.macros = new Macros(platform.host.preferences);
    this.sounds = this.#owner.own(new Sounds(platform.audio, this.settings, faults.report));
    this.sounds.audible = true;
    this.optionPages = new OptionPages(this.settings, this.sounds);
    this.#owner.own(this.#shell);
    this.#departure = new Departure(platform, () => this.#closeSessions());
    this.onQuit = this.#departure.onDone;

    const busy = (visible: boolean): boolean =>
      this.#sessions.length > 0 ||
      this.#stepped.hasListeners ||
      this.#ticked.hasListeners ||
      ((visible || platform.headless) && screen.wantsFrame);
    this.#loop = this.#owner.own(new FrameLoop(platform, this.settings, { steps: this.#steps(), busy }));
    screen.onFrameWanted(this.#loop.wake);
    const commands = { ...clientCommands(this), ...mapCommands(this), ...soundCommands(this) };
    for (const [name, command] of Object.entries(commands)) this.console.register(name, command);
    applySettings(this.settings, platform);
  }

  get sessions(): readonly Session[] {
    return this.#sessions;
  }

  get current(): Session | undefined {
    return this.#current;
  }

  get pools(): ResourcePool[] {
    return [...this.#pools.values()];
  }

  get views(): Views | undefined {
    return this.platform.views?.value;
  }

  memory(): Memory | undefined {
    return this.platform.memory();
  }

  /** Shows the login screen, or does what the command line said to. */
  async start(): Promise<void> {
    const { logIn, replay } = this.platform.host.launch;
    if (replay) await playReplay(this, replay.recording, replay.speed);
    else this.show(undefined);
    this.platform.views?.whenSettled(() => void this.#warm().catch((error) => this.faults.report("warming", error)));
    if (logIn) void this.#shell.login.attempt({ kind: "launch" });
  }

  /** The new session stays in the background until it is shown. */
  logIn(request: LoginRequest, progress?: Partial<LoginProgress>): Promise<Session> {
    return this.connect((watched) => this.platform.host.gateway.logIn(request, watched), progress);
  }

  /** No session starts before this work has ended, well or badly. */
  holdLogins(work: Promise<unknown>): void {
    this.#loginsHeld = Promise.allSettled([this.#loginsHeld, work]);
  }

  /** A login by any means. One that is cancelled, or overtaken by a quit, is closed again. */
  async connect(open: (progress: LoginProgress) => Promise<Connection>, progress: Partial<LoginProgress> = {}) {
    const { signal = new AbortController().signal, onProgress = () => {} } = progress;
    const loading = fromPromise(this.platform.loadSessionCode());
    const connection = await open({ signal, onProgress });
    await this.#loginsHeld;
    const code = await loading.promise;
    if (!this.#departure.begun && !signal.aborted) return this.#add(code, connection);
    await connection.link.close();
    throw new Error("The login was cancelled.");
  }

  async adopt(connection: Connection, pace?: SessionContext["pace"]): Promise<Session> {
    return this.#add(await this.platform.loadSessionCode(), connection, pace);
  }

  #add(code: SessionCode, { link, resourceSet, server = "" }: Connection, pace?: SessionContext["pace"]): Session {
    const session = new code.Session({ ...this.#shared(), server, pace, pool: this.#poolOf(resourceSet) }, link);
    this.#sessions = [...this.#sessions, session];
    this.#shell.bindKeys(session.tree);
    session.onEvent((kind) => {
      if (kind === "moved") this.#shell.bindKeys(session.tree);
      if (session === this.#current) this.#present();
      this.#happened.emit({ kind, session });
    });
    session.onEnd((ending) => this.#remove(session, ending));
    this.#loop.wake();
    this.#happened.emit({ kind: "added", session });
    return session;
  }

  show(wanted: SessionHost | undefined, ending?: Ending): void {
    const session = this.#sessions.find((candidate) => candidate === wanted);
    if (session && session === this.#current) return;
    this.#current?.hud.leaveScreen();
    this.#current = session;
    this.#present();
    if (session) this.#happened.emit({ kind: "selected", session });
    else this.#shell.login.arrive(ending && { text: ending.reason, isError: !ending.clean });
    if (!session && this.#sessions.length > 0) this.#shell.showSwitcher();
  }

  log(line: string): void {
    this.platform.host.log(line);
  }

  notify(text: string, isError = false): void {
    if (this.platform.headless || this.screen.disposed) this.log(text);
    else this.#shell.print({ text, isError });
  }

  beforeQuit(hook: () => unknown): Cancel {
    return this.#departure.addHook(hook);
  }

  /** The one way out: runs the hooks, closes every session properly, and stops. It takes bounded time. */
  quit(): Promise<void> {
    return this.#departure.begin();
  }

  async #warm(): Promise<void> {
    const { rehearse } = await this.platform.loadSessionCode();
    if (this.#sessions.length > 0 || this.#departure.begun) return;
    this.views?.warm();
    if (this.platform.graphics) await rehearse(this.#shared());
  }

  #shared(): Omit<SessionContext, "pool" | "server"> {
    const { platform, pictures, settings, macros, maps, mapPictures, mapFiles } = this;
    const [{ menu }, { wake }] = [this.#shell, this.#loop];
    return { platform, pictures, settings, macros, maps, mapPictures, mapFiles, menu, wake };
  }

  #steps(): FrameStep[] {
    const { screen } = this;
    return [
      ["ltick", () => this.#fitRoots()],
      ["ltick", (seconds) => this.#stepped.emit(seconds)],
      ["ltick", (seconds) => screen.layer.tick(seconds)],
      ["stick", (seconds) => this.#current?.tick(seconds)],
      ["utick", (seconds) => screen.shown?.tick(seconds)],
      ["sessions", (seconds) => this.#tickOthers(seconds)],
      ["sessions", () => this.#ticked.emit()],
      ["draw", (seconds, visible) => visible && this.#current?.hud.drawWorld(seconds)],
      ["draw", (_, visible) => (visible || this.platform.headless) && this.#drawInterface()],
    ];
  }

  #drawInterface(): void {
    if (this.#current?.game.flooded && !this.platform.headless) this.screen.spreadDrawing();
    this.profiler.measure("ui2d", () => this.screen.draw());
  }

  /** The screen resizes the trees that it shows, and the others follow here. */
  #fitRoots(): void {
    const { size } = this.screen;
    for (const session of this.#sessions) session.tree.root.resize(size);
    this.#shell.loginTree?.root.resize(size);
  }

  #tickOthers(seconds: number): void {
    const drawn = this.#current;
    for (const session of this.#sessions) {
      if (session === drawn) continue;
      try {
        session.tick(seconds);
        session.tree.tick(seconds);
      } catch (error) {
        this.faults.report("frame.sessions", error);
      }
    }
  }

  #present(): void {
    const session = this.#current;
    session?.hud.takeScreen();
    this.screen.show(session?.tree ?? this.#shell.login.tree);
    this.platform.setTitle(session ? `${titleOf(session)} - ${TITLE}` : TITLE);
    this.#shown.emit();
    this.#loop.wake();
  }

  #remove(session: Session, ending: Ending): void {
    const index = this.#sessions.indexOf(session);
    this.#sessions = this.#sessions.toSpliced(index, 1);
    const heir = this.#sessions[index] ?? this.#sessions.at(-1);
    const goesToLogin = session === this.#current && !heir;
    if (this.#departure.begun) this.#current = undefined;
    else if (session === this.#current) this.show(heir, ending);
    if (!this.#departure.begun && !goesToLogin && !this.platform.headless)
      this.notify(`${session.user}: ${ending.reason}`, !ending.clean);
    this.#happened.emit({ kind: "removed", session });
  }

  async #closeSessions(): Promise<void> {
    await Promise.allSettled(this.#sessions.map((session) => session.close()));
    // Whoever is still waiting hears that the sessions have ended.
    this.#ticked.emit();
    this.mapFiles.cancel();
    await this.maps.close();
    this.#owner.dispose();
  }

  #poolOf(resourceSet: string): ResourcePool {
    let pool = this.#pools.get(resourceSet);
    if (!pool) {
      pool = this.#owner.own(
        new ResourcePool(this.platform.host.gateway.resources(resourceSet), this.faults.report, this.resourceEdits),
      );
      this.#pools.set(resourceSet, pool);
    }
    return pool;
  }

  #emitter<T>(of: string): Emitter<T> {
    return new Emitter<T>((error) => this.faults.report(`a listener of ${of}`, error));
  }

  #keepingFrames<T>(emitter: Emitter<T>): Event<T> {
    return (listener) => {
      this.#loop.wake();
      return emitter.event(listener);
    };
  }
}
