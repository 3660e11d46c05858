import { once } from "node:events";
import { WebSocket } from "ws";
import { parseUrl } from "../../../api/data/network/origins.ts";
import {
  type Destination,
  MAX_MESSAGE_BYTES,
  type Socket,
  type SocketEnding,
  type SocketNews,
} from "../../../api/data/network/services.ts";
import { dial, headersFor } from "./dial.ts";
import type { Wire } from "./wire.ts";

/** With this many messages or characters unread, the connection is not read either, and the peer has to wait. */
const MAX_UNREAD_MESSAGES = 64;
const MAX_UNREAD_LENGTH = 4 * MAX_MESSAGE_BYTES;
/** A peer has this long to answer a Close. */
const CLOSE_MILLISECONDS = 5000;
const POLICY_VIOLATION = 1008;
const TOO_LONG = { code: POLICY_VIOLATION, reason: `a message is at most ${MAX_MESSAGE_BYTES >> 20} MB` };

export async function openSocket(wire: Wire, to: Destination, protocol: string | undefined, signal: AbortSignal) {
  const url = parseUrl(to.url, ["wss"]);
  const stream = await dial(wire, url, to.hosts, signal);
  try {
    const socket = new WebSocket(url, protocol ?? [], {
      createConnection: () => stream,
      headers: headersFor(url, to.headers),
      followRedirects: false,
      perMessageDeflate: false,
      // Past this the library itself closes, with a status of its own choosing.
      maxPayload: 2 * MAX_MESSAGE_BYTES,
    });
    const connection = new OpenSocket(socket);
    await once(socket, "open", { signal });
    return connection;
  } catch (error) {
    stream.destroy();
    throw error;
  }
}

class OpenSocket implements Socket {
  #messages: string[] = [];
  #unreadLength = 0;
  /** Why it is ending. The first cause stands. */
  #ending: SocketEnding | undefined;
  #ended = false;
  #refusing = false;
  #wake: (() => void) | undefined;
  #impatience: NodeJS.Timeout | undefined;

  constructor(private readonly socket: WebSocket) {
    socket.on("message", (data: Buffer, isBinary) => this.#take(data, isBinary));
    socket.on("error", (error: NodeJS.ErrnoException) => {
      this.#ending ??= error.code === "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH" ? TOO_LONG : { error: error.message };
      this.#cutOffSoon();
    });
    socket.on("close", (code, reason) => {
      clearTimeout(this.#impatience);
      this.#ending ??= { code, reason: reason.toString() };
      this.#ended = true;
      this.#wake?.();
    });
  }

  get protocol(): string {
    return this.socket.protocol;
  }

  async receive(): Promise<SocketNews> {
    if (this.#messages.length === 0 && !this.#ended) {
      await new Promise<void>((wake) => {
        this.#wake = wake;
      });
    }
    const messages = this.#messages.splice(0, MAX_UNREAD_MESSAGES);
    for (const { length } of messages) this.#unreadLength -= length;
    if (this.#messages.length > 0) return { messages };
    this.socket.resume();
    return { messages, ending: this.#ended ? this.#ending : undefined };
  }

  send(text: Uint8Array): Promise<void> {
    return new Promise((sent) => this.socket.send(text, { binary: false }, () => sent()));
  }

  close(code: number, reason: string): void {
    if (this.#ending) return;
    this.#ending = { code, reason };
    this.socket.close(code, reason);
    this.#cutOffSoon();
  }

  #cutOffSoon(): void {
    this.#impatience ??= setTimeout(() => this.socket.terminate(), CLOSE_MILLISECONDS).unref();
  }

  #take(data: Buffer, isBinary: boolean): void {
    if (this.#refusing) return;
    if (isBinary || data.length > MAX_MESSAGE_BYTES) {
      this.#refusing = true;
      this.close(POLICY_VIOLATION, isBinary ? "only text messages are taken" : TOO_LONG.reason);
      return;
    }
    const text = data.toString();
    this.#unreadLength += text.length;
    if (this.#messages.push(text) >= MAX_UNREAD_MESSAGES || this.#unreadLength > MAX_UNREAD_LENGTH) this.socket.pause();
    this.#wake?.();
  }
}
