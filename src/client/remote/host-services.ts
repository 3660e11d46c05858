import type { DataServices } from "../../addons/data/services.ts";
import type { AddonSource } from "../../addons/source.ts";
import type { Gateway } from "../gateway.ts";
import type { MapService } from "../map/line.ts";
import type { ObservedPreferences } from "../preferences.ts";

/** The path of the page's WebSocket, and the subprotocol that it offers beside the launch's secret. */
export const SOCKET_PATH = "/socket";
export const SOCKET_PROTOCOL = "stenness";

/** The preference in which a page leaves its window's x, y, width and height, for the next launch. */
export const WINDOW_BOUNDS = "window-bounds";

/** What the first screen needs to know. */
interface Launch {
  readonly officialServer: string;
  /** Fills in the login screen's server. */
  readonly server?: string;
  /** Log in at once with the `launch` request. */
  readonly logIn: boolean;
  /** A recording to play instead of showing the login screen. */
  readonly replay?: { readonly recording: Uint8Array; readonly speed: number };
}

/** What a page gets from its host. */
export interface HostServices {
  readonly gateway: Gateway;
  readonly addons: AddonSource;
  readonly data: DataServices;
  /** Without it, no explored map is saved. */
  readonly maps?: MapService;
  readonly preferences: ObservedPreferences;
  readonly launch: Launch;
  /** The build and what it runs on: version, git revision, runtime, OS, memory and cores. */
  readonly about: Readonly<Record<string, string>>;
  /** Saves a file for the user in the data folder, and gives its path. */
  saveFile(name: string, bytes: Uint8Array): Promise<string>;
  /** Writes a line to the terminal that started the host. */
  log(line: string): void;
}
