import { createSocket } from "node:dgram";
import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import type { Clock } from "../../base/clock.ts";
import type { Report } from "../../base/errors.ts";
import { DatagramType, SOCKET_BUFFERS } from "../../protocol/transport/datagram.ts";
import { decodeHello, type Greeting, PROTOCOL_VERSION } from "../../protocol/transport/hello.ts";
import { ServerChannel } from "../../protocol/transport/server-channel.ts";
import { encodeHelloReply, SessionCode } from "../../protocol/transport/session-code.ts";
import { WireError } from "../../protocol/values/index.ts";
import type { Account, Accounts } from "./accounts.ts";
import { LOOPBACK, type Service, whenListening } from "./listening.ts";
import type { PeerListener, Welcome } from "./peer.ts";

export interface GameServerOptions {
  readonly accounts: Accounts;
  readonly welcome: Welcome;
  readonly clock: Clock;
  readonly report: Report;
}

interface Session {
  readonly account: Account;
  readonly hello: Buffer;
  readonly channel: ServerChannel;
}

/** One client's address, and the way back to it. */
interface Origin {
  readonly key: string;
  transmit(datagram: Uint8Array): void;
}

export async function serveGame(port: number, options: GameServerOptions): Promise<Service> {
  const sessions = new Sessions(options);
  // With no name to look up, a datagram leaves during the call that sends it.
  const socket = createSocket({ type: "udp4", ...SOCKET_BUFFERS, lookup: (ip, _family, found) => found(null, ip, 4) });
  const listening = whenListening(socket, "game", port, options.report);
  socket.bind(port, LOOPBACK);
  await listening.catch((error) => {
    socket.close();
    throw error;
  });
  socket.on("message", (data, from) => {
    sessions.receive(new Uint8Array(data.buffer, data.byteOffset, data.length), {
      key: `${from.address}:${from.port}`,
      // Node drops a datagram that it cannot send, like any network.
      transmit: (datagram) => socket.send(datagram, from.port, from.address),
    });
  });
  return {
    port: socket.address().port,
    async close() {
      socket.removeAllListeners("message");
      sessions.endAll();
      await setImmediate();
      await once(socket.close(), "close");
    },
  };
}

/** The open sessions, by their clients' addresses. An account has at most one. */
class Sessions {
  readonly #open = new Map<string, Session>();

  constructor(private readonly options: GameServerOptions) {}

  receive(datagram: Uint8Array, origin: Origin): void {
    const session = this.#open.get(origin.key);
    if (datagram[0] !== DatagramType.session) session?.channel.receive(datagram);
    else if (session?.hello.equals(datagram)) session.channel.accept();
    else {
      try {
        const refusal = this.#admit(datagram, origin);
        if (refusal !== undefined) origin.transmit(encodeHelloReply(refusal));
      } catch (error) {
        // A malformed hello gets no answer.
        if (!(error instanceof WireError)) this.options.report("practice game server", error);
      }
    }
  }

  endAll(): void {
    for (const { channel } of this.#open.values()) channel.abandon("closed here");
  }

  /** Opens a session, or gives the code that refuses it. */
  #admit(datagram: Uint8Array, origin: Origin): SessionCode | undefined {
    const hello = decodeHello(datagram);
    if (!hello) return SessionCode.wrongVersion;
    const account = this.options.accounts.find(hello.user);
    if (!account) return SessionCode.invalidCookie;
    for (const cookie of account.cookies) {
      const greeting = hello.openWith(cookie.bytes);
      if (!greeting) continue;
      if (greeting.version !== PROTOCOL_VERSION) return SessionCode.wrongVersion;
      if (this.options.clock.now() > cookie.expires) return SessionCode.expiredCookie;
      // A new client on an old one's port means that the old one is gone.
      this.#open.get(origin.key)?.channel.abandon("silence");
      // A session that is saying goodbye does not hold its account.
      const earlier = [...this.#open.values()].find((session) => session.account === account);
      if (earlier?.channel.isOpen) return SessionCode.alreadyLoggedIn;
      earlier?.channel.abandon("closed here");
      account.spend(cookie);
      this.#start(account, greeting, Buffer.from(datagram), origin);
      return undefined;
    }
    return SessionCode.invalidCookie;
  }

  #start(account: Account, greeting: Greeting, hello: Buffer, origin: Origin): void {
    const { clock, report, welcome } = this.options;
    let listener: PeerListener | undefined;
    const channel = new ServerChannel(
      { clock, report, cipher: greeting.cipher, transmit: origin.transmit },
      {
        message: (message) => listener?.message(message),
        gridRequested: (grid) => listener?.gridRequested(grid),
        objectAcknowledged: (id, frame) => listener?.objectAcknowledged(id, frame),
        ended: () => {
          this.#open.delete(origin.key);
          listener?.ended();
        },
      },
    );
    this.#open.set(origin.key, { account, hello, channel });
    channel.accept();
    try {
      listener = welcome({
        account: account.name,
        clientName: greeting.clientName,
        helloArgs: greeting.args,
        send: (message) => channel.send(message),
        sendObjects: (body) => channel.sendUnreliable(DatagramType.objectData, body),
        sendMapPiece: (body) => channel.sendUnreliable(DatagramType.mapData, body),
        close: () => channel.close(),
      });
    } catch (error) {
      report("practice game server", error);
      channel.close();
    }
  }
}
