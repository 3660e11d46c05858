import type { Gateway } from "../gateway.ts";
import type { ObservedPreferences } from "../preferences.ts";

/** The path of the page's WebSocket, and the subprotocol that it offers beside the launch's secret. */
export const SOCKET_PATH = "/socket";
export const SOCKET_PROTOCOL = "stenness";

/** What the first screen needs to know. */
export interface Launch {
  readonly officialServer: string;
  /** Fills in the login screen's server. */
  readonly server?: string;
  /** Log in at once with the `launch` request. */
  readonly logIn: boolean;
}

/** What a page gets from its host. */
export interface HostServices {
  readonly gateway: Gateway;
  readonly preferences: ObservedPreferences;
  readonly launch: Launch;
  /** Writes a line to the terminal that started the host. */
  log(line: string): void;
}
