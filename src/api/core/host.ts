import type { Clock } from "../../base/clock.ts";
import type { Event } from "../../base/emitter.ts";
import type { FaultLog } from "../../base/faults.ts";
import type { Cancel } from "../../base/owner.ts";
import type { Profiler } from "../../base/profiler.ts";
import type { Explorer } from "../../game/explored/explorer.ts";
import type { ExploredMaps } from "../../game/explored/maps.ts";
import type { Game } from "../../game/game.ts";
import type { Hud } from "../../hud/hud.ts";
import type { MapPictures } from "../../hud/map/pictures/map-pictures.ts";
import type { Macros } from "../../hud/menus/macros.ts";
import type { OptionPages } from "../../hud/options/pages.ts";
import type { Settings } from "../../hud/options/settings.ts";
import type { PictureCache } from "../../hud/pictures.ts";
import type { Sounds } from "../../hud/sounds.ts";
import type { Views } from "../../hud/world/views.ts";
import type { ResourceEdits } from "../../resources/edits.ts";
import type { ResourcePool } from "../../resources/pool.ts";
import type { Screen, Tree } from "../../ui/index.ts";
import type { DataHost } from "../data/host.ts";

// What the API needs of the client above it.

/** One logged-in account. */
export interface SessionHost {
  readonly user: string;
  /** These three are replaced when the server hands the session over to another. */
  readonly game: Game;
  readonly tree: Tree;
  readonly hud: Pick<Hud, "sounds" | "pick">;
  /** There is one while a character is being played. */
  readonly explorer: Explorer | undefined;
  /** Why it ended, once it has. */
  readonly endedBecause: string | undefined;
  close(): Promise<void>;
}

export interface SessionEvent {
  /**
   * `entered` comes each time a character reaches the world. `moved` says that `game` and `tree` are new.
   * At `removed` the session is off the list, and its game and tree are not yet disposed.
   */
  readonly kind: "added" | "entered" | "selected" | "moved" | "removed";
  readonly session: SessionHost;
}

export interface AccountsHost {
  /** The names of the remembered accounts, as last read. */
  readonly saved: readonly string[];
  /** Logs a remembered account in, in the background, and plays its first character. */
  add(user: string): Promise<SessionHost>;
  forget(user: string): Promise<void>;
}

export interface CommandCall {
  /** What follows the command's name, as it was typed. */
  readonly rest: string;
  /** The session that it was run for: the one on screen, unless a script chose another. */
  readonly session: SessionHost | undefined;
}

export interface ConsoleCommand {
  readonly summary: string;
  /** What may follow the name, such as `on|off`. */
  readonly usage?: string;
  /** Gets the words after the name. What it returns is shown, and so is the message of what it throws. */
  run(words: readonly string[], call: CommandCall): string | undefined | Promise<string | undefined>;
  /** What the next word may be, after these. */
  complete?(words: readonly string[]): readonly string[];
}

export interface ConsoleAnswer {
  readonly text: string;
  readonly isError: boolean;
}

export interface ConsoleHost {
  /** Throws if the name is taken. */
  register(name: string, command: ConsoleCommand): Cancel;
  has(name: string): boolean;
  /** Takes a line without its colon. The command starts during this call. The answer is not shown. */
  run(line: string, session?: SessionHost): Promise<ConsoleAnswer | undefined>;
}

/** Of the JavaScript heap, in bytes. */
export interface Memory {
  readonly used: number;
  readonly total: number;
  readonly limit: number;
}

export interface ClientHost {
  readonly clock: Clock;
  readonly screen: Screen;
  readonly faults: FaultLog;
  readonly profiler: Profiler;
  readonly pictures: PictureCache;
  readonly data: DataHost;
  readonly maps: ExploredMaps;
  readonly mapPictures: MapPictures;
  /** They apply to every pool. */
  readonly resourceEdits: ResourceEdits;
  /** One for each server that has been logged in to, oldest first. */
  readonly pools: readonly ResourcePool[];
  /** Absent where there is no 3D, and until it has loaded. */
  readonly views: Views | undefined;
  readonly sessions: readonly SessionHost[];
  /** The session on screen. */
  readonly current: SessionHost | undefined;
  readonly accounts: AccountsHost;
  readonly console: ConsoleHost;
  readonly settings: Settings;
  readonly macros: Macros;
  /** They are heard whichever session is on screen. */
  readonly sounds: Sounds;
  readonly optionPages: OptionPages;
  readonly onSession: Event<SessionEvent>;
  /** Fires with the seconds since the last frame, in the layer's tick. Frames keep coming while anything listens. */
  readonly onStep: Event<number>;
  /** Fires after every session has been ticked. Frames keep coming while anything listens. */
  readonly onTick: Event<void>;
  /** Fires once, last of all. */
  readonly onQuit: Event<void>;
  /** `undefined` shows the login screen, with everyone still online. */
  show(session: SessionHost | undefined): void;
  /** `undefined` where the platform does not tell. */
  memory(): Memory | undefined;
  /** Writes a line to the terminal. */
  log(line: string): void;
  /** Shows a line to the player: in the console's panel or, headless, in the terminal. */
  notify(text: string, isError?: boolean): void;
  /** The hook starts when the client quits, while every session is still open. It is waited for, but not for long. */
  beforeQuit(hook: () => unknown): Cancel;
}
