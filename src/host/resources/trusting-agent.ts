import { Agent, type RequestOptions } from "node:https";
import type { Duplex } from "node:stream";
import { connect, type TLSSocket } from "node:tls";
import { type Authority, distrust } from "../net/trust.ts";

/** An answer that asking again would not change. */
export class FinalError extends Error {}

/**
 * Accepts a server that the system trusts under its name, or that one of `authorities` vouches for under any name, as
 * the official client does. A request gets its socket only after that, so an impostor is sent nothing.
 */
export class TrustingAgent extends Agent {
  readonly #connecting = new Set<TLSSocket>();

  constructor(
    private readonly authorities: readonly Authority[],
    private readonly handshakeMilliseconds: number,
  ) {
    super({ keepAlive: true });
  }

  override createConnection(
    { host, port, servername }: RequestOptions,
    done: (error: Error | null, socket: Duplex) => void,
  ): undefined {
    const socket = connect({ host: host ?? undefined, port: Number(port), servername, rejectUnauthorized: false });
    const timer = setTimeout(() => socket.destroy(new Error("the server did not answer")), this.handshakeMilliseconds);
    const finish = (error: Error | null): void => {
      clearTimeout(timer);
      if (this.#connecting.delete(socket)) done(error, socket);
    };
    this.#connecting.add(socket);
    socket.on("error", finish).once("secureConnect", () => {
      const reason = socket.authorized ? undefined : distrust(socket, this.authorities);
      if (reason) socket.destroy(new FinalError(reason));
      else finish(null);
    });
  }

  override destroy(): void {
    for (const socket of this.#connecting) socket.destroy(new FinalError("the client is closing"));
    super.destroy();
  }
}
