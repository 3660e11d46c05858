import { createSocket, type Socket } from "node:dgram";
import { isIPv6 } from "node:net";
import type { Address } from "../../protocol/auth/client.ts";
import { SOCKET_BUFFERS } from "../../protocol/transport/datagram.ts";

interface DatagramListener {
  receive(datagram: Uint8Array): void;
  /** The network says that nothing is listening at the other end. */
  unreachable(): void;
}

/** How the systems report an ICMP "port unreachable". Other errors, such as a lost route, may pass and count as loss. */
const NOBODY_LISTENS = ["ECONNREFUSED", "ECONNRESET"];

/** A UDP socket that speaks to, and hears, one address only. */
export class GameSocket {
  listener: DatagramListener | undefined;
  readonly #socket: Socket;
  #sending = 0;
  #onSent: (() => void) | undefined;

  /** `address.host` is an IP address. */
  constructor(readonly address: Address) {
    this.#socket = createSocket({ type: isIPv6(address.host) ? "udp6" : "udp4", ...SOCKET_BUFFERS });
    this.#socket.on("error", (error) => this.#failed(error));
    // Not a Buffer, whose `slice` does not copy.
    this.#socket.on("message", (data) =>
      this.listener?.receive(new Uint8Array(data.buffer, data.byteOffset, data.length)),
    );
  }

  connect(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#socket.once("error", reject).once("connect", resolve).connect(this.address.port, this.address.host);
    });
  }

  readonly transmit = (datagram: Uint8Array): void => {
    this.#sending++;
    this.#socket.send(datagram, (error) => {
      if (--this.#sending === 0) this.#onSent?.();
      if (error) this.#failed(error);
    });
  };

  /** Lets what was transmitted leave first. Call it once. */
  close(): Promise<void> {
    this.listener = undefined;
    return new Promise((resolve) => {
      this.#onSent = () => this.#socket.close(resolve);
      if (this.#sending === 0) this.#onSent();
    });
  }

  #failed(error: NodeJS.ErrnoException): void {
    if (NOBODY_LISTENS.includes(error.code ?? "")) this.listener?.unreachable();
  }
}
