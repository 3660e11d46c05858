import { Handle } from "../../core/handle.ts";
import { declareVerbs } from "../../core/verbs.ts";
import type { Connection } from "./websocket.ts";

/** Something that happened on a connection. */
export class ConnectionEvent<Detail> extends Handle {
  readonly #connection: Connection;
  readonly #detail: Detail;

  constructor(connection: Connection, detail: Detail) {
    super(Handle.scopeOf(connection));
    this.#connection = connection;
    this.#detail = detail;
  }

  protected get detail(): Detail {
    return this.#detail;
  }

  /** The connection that it happened on. */
  connection(): Connection {
    return this.#connection;
  }
}

declareVerbs(ConnectionEvent, "ConnectionEvent", {});

/** A whole text message from the peer. */
export class ConnectionMessage extends ConnectionEvent<string> {
  /** The message. */
  text(): string {
    return this.detail;
  }
}

declareVerbs(ConnectionMessage, "ConnectionMessage", {});

/** A connection was closed, by either side. */
export class ConnectionClose extends ConnectionEvent<{ readonly code: number; readonly reason: string }> {
  /** The status of whoever closed first. It is 1006 if the peer went without one. */
  code(): number {
    return this.detail.code;
  }

  /** Empty if none was given. */
  reason(): string {
    return this.detail.reason;
  }
}

declareVerbs(ConnectionClose, "ConnectionClose", {});

/** A connection failed, or never opened. */
export class ConnectionError extends ConnectionEvent<string> {
  /** Why, in one line. */
  error(): string {
    return this.detail;
  }
}

declareVerbs(ConnectionError, "ConnectionError", {});

export interface ConnectionEvents {
  /** The handshake is done, and `send` works. */
  Open(connection: Connection): void;
  /** A whole text message has come. */
  Message(event: ConnectionMessage): void;
  /** It was closed. Either this or `Error` ends a connection, and nothing follows. */
  Close(event: ConnectionClose): void;
  /** It failed, or never opened. */
  Error(event: ConnectionError): void;
}
