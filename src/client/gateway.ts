import type { Link } from "../protocol/link.ts";
import type { ResourceSource } from "../resources/pool.ts";

/** The set of resources that the host offers for a replay. */
export const REPLAY_RESOURCES = "replay";

/** `server` is `host` or `host:port`, as the player typed it. */
export interface Account {
  readonly server: string;
  readonly user: string;
}

export type LoginRequest =
  /** The next free account of the practice world. */
  | { readonly kind: "practice" }
  /** The server, account and secret that the command line gave. */
  | { readonly kind: "launch" }
  | ({ readonly kind: "remembered" } & Account)
  | ({ readonly kind: "password"; readonly password: string; readonly remember: boolean } & Account);

export interface Connection {
  readonly link: Link;
  /** Names the server's set of resources. Sessions with the same one share what they load. */
  readonly resourceSet: string;
  /** Names the server from one run to the next, for its explored map. Without it, the map is not saved. */
  readonly server?: string;
}

export interface LoginProgress {
  readonly signal: AbortSignal;
  /** Gets a sentence for the player at each stage. */
  onProgress(sentence: string): void;
}

/** The way to game servers. Tokens, certificates and sockets stay behind it, in the host. */
export interface Gateway {
  /** Fails with a `LoginError`. */
  logIn(request: LoginRequest, progress: LoginProgress): Promise<Connection>;
  /** The source of a set that a `Connection` named. */
  resources(resourceSet: string): ResourceSource;
  remembered(): Promise<Account[]>;
  forget(account: Account): Promise<void>;
}
