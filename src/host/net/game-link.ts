import { randomBytes } from "node:crypto";
import { systemClock } from "../../base/clock.ts";
import { messageOf, type Report } from "../../base/errors.ts";
import type { Point } from "../../base/geometry.ts";
import { Deferred } from "../../base/pending.ts";
import { type Link, type LinkListener, LoginError, type Message } from "../../protocol/link.ts";
import { encodeMessage, MessageType } from "../../protocol/session/index.ts";
import type { SessionCipher } from "../../protocol/transport/cipher.ts";
import { ClientChannel } from "../../protocol/transport/client-channel.ts";
import { type HandoverOffer, HandoverOffers } from "../../protocol/transport/handover.ts";
import { Handshake } from "../../protocol/transport/handshake.ts";
import { type Hello, PROTOCOL_VERSION, SALT_SIZE } from "../../protocol/transport/hello.ts";
import { SessionCode, sessionError } from "../../protocol/transport/session-code.ts";
import type { Value } from "../../protocol/values/index.ts";
import type { Admission } from "./authenticate.ts";
import { Backlog } from "./backlog.ts";
import { GameSocket } from "./game-socket.ts";
import { resolveGameServers } from "./resolve.ts";
import { SigningKey } from "./signing-key.ts";

const CLIENT_NAME = "Hafen/stenness";
const CLOCK = systemClock(globalThis);

/** What a session keeps when it is handed over to another server. */
interface LinkSettings {
  readonly encrypt: boolean;
  /** The user agent's messages. */
  readonly introductions: readonly Message[];
  readonly report: Report;
}

/** Tries the admission's servers in turn. Only one that cannot be reached gives way to the next. */
export async function openLink(
  admission: Admission,
  args: readonly Value[],
  settings: LinkSettings,
  signal: AbortSignal | undefined,
): Promise<Link> {
  const { account, alias, cookie } = admission;
  for (const address of await resolveGameServers(admission.gameServers, admission.preferredIp, signal)) {
    const salt = settings.encrypt ? { salt: randomBytes(SALT_SIZE) } : {};
    const hello = { clientName: CLIENT_NAME, version: PROTOCOL_VERSION, user: alias ?? account, cookie, args, ...salt };
    const socket = new GameSocket(address);
    try {
      await socket.connect().catch(() => Promise.reject(sessionError(SessionCode.cannotConnect)));
      signal?.throwIfAborted();
      return await greet(socket, hello, signal, (cipher) => new GameLink(account, socket, cipher, settings));
    } catch (error) {
      await socket.close();
      if (!(error instanceof LoginError && error.code === SessionCode.cannotConnect)) throw error;
    }
  }
  throw sessionError(SessionCode.cannotConnect);
}

/** `accepted` takes the socket over before its next datagram is read. */
function greet(
  socket: GameSocket,
  hello: Hello,
  signal: AbortSignal | undefined,
  accepted: (cipher: SessionCipher | undefined) => Link,
): Promise<Link> {
  return new Promise((resolve, reject) => {
    const abort = (): void => {
      handshake.abandon();
      reject(signal?.reason);
    };
    const handshake: Handshake = new Handshake(hello, CLOCK, socket.transmit, (refusal) => {
      signal?.removeEventListener("abort", abort);
      if (refusal) reject(refusal);
      else resolve(accepted(handshake.cipher));
    });
    socket.listener = handshake;
    signal?.addEventListener("abort", abort, { once: true });
  });
}

class GameLink implements Link {
  readonly signingKey = new SigningKey();
  readonly #channel: ClientChannel;
  readonly #backlog: Backlog;
  readonly #offers = new HandoverOffers();
  readonly #closed = new Deferred<void>();
  /** Ends a handover that is under way when this session ends. */
  readonly #handovers = new AbortController();

  constructor(
    readonly account: string,
    private readonly socket: GameSocket,
    cipher: SessionCipher | undefined,
    private readonly settings: LinkSettings,
  ) {
    const { report } = settings;
    const backlog = new Backlog(report, () => channel.abandon("backlog"));
    const channel: ClientChannel = new ClientChannel(
      { clock: CLOCK, transmit: socket.transmit, cipher, report },
      {
        message: (message) => this.#receive(message),
        objects: (body) => backlog.objects(body),
        mapPiece: (body) => backlog.mapPiece(body),
        ended: (ending) => {
          this.#handovers.abort(new LoginError(ending.reason, SessionCode.cannotConnect));
          socket.close().then(() => this.#closed.resolve());
          backlog.ended(ending);
        },
      },
    );
    this.#backlog = backlog;
    this.#channel = channel;
    socket.listener = { receive: (data) => channel.receive(data), unreachable: () => channel.abandon("unreachable") };
    channel.send(encodeMessage({ kind: "sessionKey", key: this.signingKey.announcement }));
    for (const message of settings.introductions) channel.send(message);
  }

  get counters(): Link["counters"] {
    return this.#channel.counters;
  }

  listen(listener: LinkListener): void {
    this.#backlog.listen(listener);
  }

  send(message: Message): void {
    this.#channel.send(message);
  }

  requestGrid(grid: Point): void {
    this.#channel.requestGrid(grid);
  }

  async handOver(widgetId: number): Promise<Link> {
    let offer: HandoverOffer;
    try {
      offer = this.#offers.take(widgetId);
    } catch (error) {
      throw new LoginError(`The move to another server failed: ${messageOf(error)}.`, SessionCode.cannotConnect);
    }
    const admission = {
      account: this.account,
      cookie: offer.cookie,
      gameServers: [offer],
      preferredIp: this.socket.address.host,
    };
    return openLink(admission, offer.args, this.settings, this.#handovers.signal);
  }

  close(): Promise<void> {
    this.#channel.close();
    return this.#closed.promise;
  }

  #receive(message: Message): void {
    // The key is a secret, so it stays here and reaches neither the page nor a recording.
    if (message.type === MessageType.sessionKey) this.signingKey.replace(message.payload);
    else {
      this.#offers.watch(message);
      this.#backlog.message(message);
    }
  }
}
