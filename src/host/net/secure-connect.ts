import { once } from "node:events";
import { connect as connectTcp, isIP, type Socket } from "node:net";
import { Duplex } from "node:stream";
import { connect as connectTls, type TLSSocket } from "node:tls";
import type { Address } from "../../protocol/auth/client.ts";
import { OBFUSCATION_KEY, obfuscate, obfuscationHeader } from "../../protocol/auth/obfuscation.ts";
import { LoginError } from "../../protocol/link.ts";
import { formatAddress } from "./address.ts";
import { resolveHost } from "./resolve.ts";
import { type Authority, distrust } from "./trust.ts";
import { within } from "./waiting.ts";

/** A host's next address joins the race after this long. */
const STAGGER = 250;
const CONNECT_LIMIT = 5000;
const HANDSHAKE_LIMIT = 10_000;

interface SecureConnection {
  /** Its server has been verified, and nothing has been written to it. */
  readonly socket: TLSSocket;
  readonly ip: string;
  /** Drops the connection. */
  close(): void;
}

class UntrustedServerError extends LoginError {}

/** TLS to an auth server, and if that fails in any way, TLS inside obfuscation. */
export async function connectSecurely(
  server: Address,
  authorities: readonly Authority[],
  signal: AbortSignal | undefined,
): Promise<SecureConnection> {
  const ips = await resolveHost(server.host, signal);
  const attempt = async (wrap: (tcp: Socket) => Duplex): Promise<SecureConnection> => {
    const { tcp, ip } = await connectToFirst(ips, server, signal);
    const servername = isIP(server.host) ? undefined : server.host;
    // Node's own check cannot use a pinned key, and its verdict is replaced by `distrust` below. With no roots of its
    // own, it also reports the chain just as the server sent it.
    const socket = connectTls({ socket: wrap(tcp), servername, ca: [], rejectUnauthorized: false });
    const close = (): void => {
      socket.destroy();
      tcp.destroy();
    };
    // An error destroys the socket, which its reader notices.
    socket.on("error", close);
    try {
      await handshake(socket, server, signal);
      const reason = distrust(socket, authorities, server.host);
      if (reason)
        throw new UntrustedServerError(`${formatAddress(server)} is not trusted: ${reason}. Nothing was sent.`);
      return { socket, ip, close };
    } catch (error) {
      close();
      throw error;
    }
  };
  try {
    return await attempt((tcp) => tcp);
  } catch (first) {
    signal?.throwIfAborted();
    return attempt(obfuscated).catch((second) => {
      signal?.throwIfAborted();
      throw second instanceof UntrustedServerError ? second : first;
    });
  }
}

function handshake(socket: TLSSocket, server: Address, signal: AbortSignal | undefined): Promise<unknown> {
  const sentence = `A secure connection to ${formatAddress(server)} could not be made. Is that the login server's port?`;
  const secured = once(socket, "secureConnect").catch(() => Promise.reject(new LoginError(sentence)));
  return within(secured, { milliseconds: HANDSHAKE_LIMIT, sentence }, signal);
}

async function connectToFirst(
  ips: readonly string[],
  server: Address,
  signal: AbortSignal | undefined,
): Promise<{ tcp: Socket; ip: string }> {
  const sentence = `The login server ${formatAddress(server)} could not be reached. It may be down.`;
  const losers = new Set<Socket>();
  const timers: NodeJS.Timeout[] = [];
  const attempts = ips.map(async (ip, index) => {
    if (index > 0) await new Promise((resolve) => timers.push(setTimeout(resolve, index * STAGGER)));
    const tcp = connectTcp({ host: ip, port: server.port, noDelay: true });
    losers.add(tcp.on("error", () => tcp.destroy()));
    await once(tcp, "connect");
    return { tcp, ip };
  });
  try {
    const first = Promise.any(attempts).catch(() => Promise.reject(new LoginError(sentence)));
    const winner = await within(first, { milliseconds: CONNECT_LIMIT + (ips.length - 1) * STAGGER, sentence }, signal);
    losers.delete(winner.tcp);
    return winner;
  } finally {
    for (const timer of timers) clearTimeout(timer);
    for (const tcp of losers) tcp.destroy();
  }
}

function obfuscated(tcp: Socket): Duplex {
  tcp.write(obfuscationHeader(OBFUSCATION_KEY));
  const inner = new Duplex({
    read: () => tcp.resume(),
    write: (chunk: Buffer, _encoding, done) => tcp.write(obfuscate(chunk, OBFUSCATION_KEY), done),
  });
  tcp.on("data", (chunk: Buffer) => inner.push(obfuscate(chunk, OBFUSCATION_KEY)) || tcp.pause());
  tcp.on("close", () => inner.push(null));
  return inner;
}
