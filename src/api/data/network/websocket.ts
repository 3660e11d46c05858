import { messageOf } from "../../../base/errors.ts";
import type { Cancel } from "../../../base/owner.ts";
import { check, optional, text } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { ON, Sub } from "../../core/events.ts";
import { ApiError } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { refusing } from "../refusing.ts";
import { payloadOf, textOrTable } from "./body.ts";
import { token } from "./headers.ts";
import { Listeners } from "./listeners.ts";
import { parseUrl } from "./origins.ts";
import { Outgoing } from "./outgoing.ts";
import { type Destination, GOING_AWAY, MAX_MESSAGE_BYTES, type Socket, type SocketEnding } from "./services.ts";
import { ConnectionClose, ConnectionError, type ConnectionEvents, ConnectionMessage } from "./socket-events.ts";

/** For each addon. One relay needs one. */
const MAX_CONNECTIONS = 8;
/** For each connection. More means that the peer is not reading. */
const MAX_UNSENT = 64;
const NORMAL_CLOSE = 1000;
/** What fits in a Close frame beside the status. */
const MAX_REASON_BYTES = 123;

class Live {
  readonly connections = new Set<Connection>();
}

/** A WebSocket that carries text. Set it up, subscribe, and `connect`. Its handlers run on the step. */
export class Connection extends Outgoing {
  readonly #listeners = new Listeners<ConnectionEvents>(this.scope, "Connection.on", [
    "Open",
    "Message",
    "Close",
    "Error",
  ]);
  readonly #handshake = new AbortController();
  #state: "new" | "connecting" | "open" | "closing" | "closed" = "new";
  #protocol: string | undefined;
  #socket: Socket | undefined;
  #unsent = 0;
  /** What the caller closed it with, which is then what `Close` says. */
  #closedWith: SocketEnding | undefined;
  #release: Cancel | undefined;

  protected override get identity(): string {
    return `${this.url()}, ${this.#state}`;
  }

  /** Where it stands. */
  state(): "new" | "connecting" | "open" | "closing" | "closed" {
    return this.#state;
  }

  /** The subprotocol to ask for. From `Open` on, the one that was agreed. */
  get protocol() {
    return this.property(
      () => this.#protocol,
      (name: string) => {
        Outgoing.requireUnsettled(this, "Connection.protocol");
        this.#protocol = name;
      },
    );
  }

  /** Subscribes, before or after `connect`. */
  on<Key extends keyof ConnectionEvents>(key: Key, handler: ConnectionEvents[Key]): ConnectionSub {
    return this.#listeners.add(key, handler, (cancel) => new ConnectionSub(this.scope, key, cancel, this));
  }

  /** Opens it. The host has to be approved. An addon has at most 8 connections. */
  connect(): this {
    const { connections } = this.scope.single(Live);
    const to = Outgoing.destinationOf(this, "Connection.connect", "websocket.connect");
    if (connections.size >= MAX_CONNECTIONS)
      throw new ApiError(`Connection.connect: ${MAX_CONNECTIONS} are live already.`);
    Outgoing.settle(this);
    this.#state = "connecting";
    connections.add(this);
    this.#release = this.scope.own(() => {
      this.#state = "closed";
      connections.delete(this);
      this.#handshake.abort();
      this.#socket?.close(GOING_AWAY, "");
    });
    this.#converse(to).catch((error) => this.#endOnStep({ error: messageOf(error) }));
    return this;
  }

  /** Sends a string as it is, or a table as JSON, while the connection is open. At most 1 MB, and 64 may be pending. */
  send(message: string | object): this {
    if (this.#state !== "open") throw new ApiError(`Connection.send: its state() is ${this.#state}, not open.`);
    if (this.#unsent >= MAX_UNSENT) throw new ApiError(`Connection.send: ${MAX_UNSENT} messages are pending already.`);
    const { text } = refusing("Connection.send", () => payloadOf(this.scope.language, message, MAX_MESSAGE_BYTES));
    this.#unsent++;
    // Encoded afresh, since a text frame has to be valid UTF-8 and a Lua string need not be.
    void this.#socket?.send(new TextEncoder().encode(text)).then(() => this.#unsent--);
    return this;
  }

  /** How many messages `send` has taken and the wire has not. */
  pending(): number {
    return this.#unsent;
  }

  /** Ends it, after what was sent. The code is 1000, or from 3000 to 4999. It may be called in any state. */
  close(code: number = NORMAL_CLOSE, reason = ""): this {
    if (this.#state === "new") {
      Outgoing.settle(this);
      this.#state = "closed";
      this.#listeners.dispose();
    } else if (this.#state === "connecting" || this.#state === "open") {
      this.#closedWith = { code, reason };
      this.#socket?.close(code, reason);
      this.#handshake.abort();
      if (this.#state === "connecting") this.#endOnStep(this.#closedWith);
      this.#state = "closing";
    }
    return this;
  }

  /** Reads on only once a step has handed over what was read before. At teardown it is left waiting for that step. */
  async #converse(to: Destination): Promise<void> {
    const socket = await this.scope.client.data.network.connect(to, this.#protocol, this.#handshake.signal);
    this.#socket = socket;
    if (this.#state !== "connecting") socket.close(GOING_AWAY, "");
    await this.#onStep(() => {
      if (this.#state !== "connecting") return;
      this.#state = "open";
      this.#protocol = socket.protocol || undefined;
      this.#listeners.emit("Open", this);
    });
    while (this.#state !== "closed") {
      const { messages, ending } = await socket.receive();
      await this.#onStep(() => {
        for (const message of messages) this.#listeners.emit("Message", new ConnectionMessage(this, message));
        if (ending) this.#end(ending);
      });
    }
  }

  #onStep(task: () => void): Promise<void> {
    return new Promise((done) => this.scope.onNextStep(() => done(task())));
  }

  #endOnStep(ending: SocketEnding): void {
    this.scope.onNextStep(() => this.#end(ending));
  }

  #end(cause: SocketEnding): void {
    if (this.#state === "closed") return;
    const ending = this.#closedWith ?? cause;
    this.#release?.();
    if ("error" in ending) this.#listeners.emit("Error", new ConnectionError(this, ending.error));
    else this.#listeners.emit("Close", new ConnectionClose(this, ending));
    this.#listeners.dispose();
  }
}

const closeCode = check<number>(
  `${NORMAL_CLOSE}, or a whole number from 3000 to 4999`,
  (code) => code === NORMAL_CLOSE || (Number.isInteger(code) && (code as number) >= 3000 && (code as number) <= 4999),
);
const closeReason = check<string>(
  `a string of at most ${MAX_REASON_BYTES} bytes`,
  (reason) => typeof reason === "string" && new TextEncoder().encode(reason).length <= MAX_REASON_BYTES,
);

declareVerbs(Connection, "Connection", {
  protocol: { args: [["name", token]] },
  on: ON,
  connect: { permission: "websocket.connect", args: [] },
  send: { args: [["message", textOrTable]] },
  close: {
    args: [
      ["code", optional(closeCode)],
      ["reason", optional(closeReason)],
    ],
  },
});

/** A subscription to a connection, through which a chain can go on to `on` and `connect`. */
export class ConnectionSub extends Sub {
  readonly #connection: Connection;

  constructor(scope: Scope, key: string, cancel: Cancel, connection: Connection) {
    super(scope, key, cancel);
    this.#connection = connection;
  }

  /** Subscribes to the same connection again. */
  on<Key extends keyof ConnectionEvents>(key: Key, handler: ConnectionEvents[Key]): ConnectionSub {
    return this.#connection.on(key, handler);
  }

  /** Opens the connection, and gives it. */
  connect(): Connection {
    return this.#connection.connect();
  }
}

declareVerbs(ConnectionSub, "ConnectionSub", { on: ON, connect: { permission: "websocket.connect", args: [] } });

/** Connections to approved hosts. It is the collection of the live ones; a string filter matches a part of the URL. */
export class WebSockets extends Collection<Connection> {
  constructor(scope: Scope) {
    super(
      scope,
      () => [...scope.single(Live).connections],
      (connection) => connection.url(),
    );
  }

  /** A connection to a `wss://` address, not yet opened. */
  connection(url: string): Connection {
    if (url.includes("#")) throw new ApiError(`WebSockets.connection: "${url}" has a fragment, which it cannot.`);
    return new Connection(
      this.scope,
      url,
      refusing("WebSockets.connection", () => parseUrl(url, ["wss"])),
    );
  }
}

declareVerbs(WebSockets, "WebSockets", { connection: { args: [["url", text]] } });
