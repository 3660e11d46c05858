import { ClientSection } from "./client/client-section.ts";
import { Commands } from "./console.ts";
import { callback, opaque } from "./core/checks.ts";
import { Handle } from "./core/handle.ts";
import type { ClientHost } from "./core/host.ts";
import { type Language, TYPESCRIPT } from "./core/language.ts";
import type { Caller } from "./core/permissions.ts";
import { Scope } from "./core/scope.ts";
import { declareVerbs } from "./core/verbs.ts";
import { type Truthy, WAIT_OPTIONS, type WaitOptions, waitUntil } from "./core/waiting.ts";
import { Assets, Fonts, Http, Json, Locale, Resources, Store, WebSockets } from "./data/index.ts";
import { Bus } from "./events/bus.ts";
import { GameTime } from "./game/time.ts";
import { ExploredMap } from "./map/map.ts";
import { Session, Sessions } from "./session.ts";
import { Sounds } from "./sound/sounds.ts";
import { Timers } from "./timers.ts";
import { ClientUi } from "./ui/client-ui.ts";
import { declareUnavailable, Steam } from "./unavailable.ts";
import { Virtual } from "./virtual/virtual.ts";

/** A failure that was contained, or something from the server that is not understood. */
export interface Problem {
  readonly where: string;
  readonly message: string;
  readonly count: number;
}

/** Keeps an endless loop of writes to some ten thousand lines. */
const LINE_STEPS = 500;

/** Lines for the player. */
export class Log extends Handle {
  /** Shows a line in the console, tagged with who wrote it. Any value but nil is turned into text. */
  write(value: unknown): this {
    const { language } = this.scope;
    const line = language.describe(value);
    language.charge(LINE_STEPS + line.length);
    this.scope.log(line);
    return this;
  }
}

declareVerbs(Log, "Log", { write: { args: [["value", opaque]] } });

/** The top of the API: what a script's default export is given. */
export class Client extends Handle {
  constructor(host: ClientHost, caller: Caller, language: Language = TYPESCRIPT) {
    super(new Scope(host, caller, language, Session.of));
  }

  /** The accounts that are logged in. */
  session(): Sessions {
    return this.scope.single(Sessions);
  }

  /** The screen as a whole. */
  ui(): ClientUi {
    return this.scope.single(ClientUi);
  }

  /** Lines for the player. */
  log(): Log {
    return this.scope.single(Log);
  }

  /** What happens in the client, and the messages between its widgets and the server. */
  event(): Bus {
    return this.scope.single(Bus);
  }

  /** The client's options, its addons and its speed. */
  client(): ClientSection {
    return this.scope.single(ClientSection);
  }

  /** Work for later. */
  timer(): Timers {
    return this.scope.single(Timers);
  }

  /** The caller's console commands. */
  console(): Commands {
    return this.scope.single(Commands);
  }

  /** Says that Steam is unavailable. */
  steam(): Steam {
    return this.scope.single(Steam);
  }

  /** The addon's own database: saved vars, typed tables and SQL. */
  store(): Store {
    return this.scope.single(Store);
  }

  /** Reads and writes JSON. */
  json(): Json {
    return this.scope.single(Json);
  }

  /** HTTP requests to approved hosts. */
  http(): Http {
    return this.scope.single(Http);
  }

  /** Live connections to approved hosts. */
  websocket(): WebSockets {
    return this.scope.single(WebSockets);
  }

  /** The files that the addon ships. */
  asset(): Assets {
    return this.scope.single(Assets);
  }

  /** The client's own fonts. */
  font(): Fonts {
    return this.scope.single(Fonts);
  }

  /** The game's resources. */
  resource(): Resources {
    return this.scope.single(Resources);
  }

  /** Translations of what the client shows. */
  locale(): Locale {
    return this.scope.single(Locale);
  }

  /** The ground that has been explored, and its markers. */
  map(): ExploredMap {
    return this.scope.single(ExploredMap);
  }

  /** The game's sound clips. */
  sound(): Sounds {
    return this.scope.single(Sounds);
  }

  /** The game's clock and calendar. */
  time(): GameTime {
    return this.scope.single(GameTime);
  }

  /** Things of your own that stand in the world. */
  virtual(): Virtual {
    return this.scope.single(Virtual);
  }

  /** Each source of trouble so far, once. */
  problems(): Problem[] {
    return this.scope.client.faults.list().map(({ where, message, count }) => ({ where, message, count }));
  }

  /** Asks `condition` after every tick until it gives something truthy, and gives that. */
  waitFor<T>(condition: () => T, options?: WaitOptions): Promise<Truthy<T>> {
    return waitUntil(this.scope.client, String(condition).slice(0, 200), condition, options);
  }
}

declareUnavailable(Client, "hafen", "voice");
declareVerbs(Client, "Client", {
  problems: { args: [], typescriptOnly: true },
  waitFor: { args: [["condition", callback<() => unknown>()], WAIT_OPTIONS], typescriptOnly: true },
});
