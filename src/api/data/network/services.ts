/** Who asks for what. The host checks all of it again, and everything that only it can know. */
export interface Destination {
  /** The caller's name, by which its rate is counted. */
  readonly caller: string;
  /** The approved `network.hosts` entries. Without a list, any public host will do. */
  readonly hosts: readonly string[] | undefined;
  readonly url: string;
  readonly headers: readonly (readonly [name: string, value: string])[];
  /** Milliseconds for a whole exchange, or for a connection's handshake. */
  readonly timeout: number;
}

export interface HttpAnswer {
  readonly status: number;
  /** By lower-case name. */
  readonly headers: readonly (readonly [name: string, value: string])[];
  readonly body: string;
}

export type SocketEnding = { readonly code: number; readonly reason: string } | { readonly error: string };

export interface SocketNews {
  readonly messages: readonly string[];
  readonly ending?: SocketEnding;
}

/** An open WebSocket. */
export interface Socket {
  /** Empty if none was agreed. */
  readonly protocol: string;
  /** Waits for what has happened since the last call. A peer that outruns these calls is made to wait. */
  receive(): Promise<SocketNews>;
  /** Settles once the wire has taken the message, or the connection has failed. */
  send(text: Uint8Array): Promise<void>;
  close(code: number, reason: string): void;
}

/** The way out to other servers. A failure is a rejection whose message says why. */
export interface Network {
  /** A POST if there is a body, else a GET. */
  fetch(destination: Destination, body: Uint8Array | undefined, signal: AbortSignal): Promise<HttpAnswer>;
  /** The signal only abandons the handshake. */
  connect(destination: Destination, protocol: string | undefined, signal: AbortSignal): Promise<Socket>;
}

/** For a request and for a response. */
export const MAX_BODY_BYTES = 8 * 1024 * 1024;
export const MAX_MESSAGE_BYTES = 1024 * 1024;

/** The WebSocket status of a client that is quitting or reloading. */
export const GOING_AWAY = 1001;
