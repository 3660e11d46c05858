import { type Clock, every } from "../../base/clock.ts";
import type { Cancel } from "../../base/owner.ts";
import type { LoginError } from "../link.ts";
import { WireError } from "../values/index.ts";
import type { SessionCipher } from "./cipher.ts";
import { DatagramType, type Transmit } from "./datagram.ts";
import { encodeHello, type Hello } from "./hello.ts";
import { decodeHelloReply, SessionCode, sessionError } from "./session-code.ts";

const HELLO_INTERVAL = 2000;
const HELLO_TRIES = 5;

/** A client's hello, repeated until the server answers. `done` is called once, with the refusal if there is one. */
export class Handshake {
  /** The session goes on with this, if it is encrypted. */
  readonly cipher: SessionCipher | undefined;
  #timer: Cancel | undefined;

  constructor(
    hello: Hello,
    clock: Clock,
    private readonly transmit: Transmit,
    private readonly done: (refusal?: LoginError) => void,
  ) {
    const { datagram, cipher } = encodeHello(hello);
    this.cipher = cipher;
    let tries = 1;
    this.#timer = every(clock, HELLO_INTERVAL, () => (++tries > HELLO_TRIES ? this.unreachable() : transmit(datagram)));
    transmit(datagram);
  }

  receive(datagram: Uint8Array): void {
    const opened = this.cipher?.openDatagram(datagram);
    const reply = opened ?? datagram;
    if (reply[0] !== DatagramType.session) return;
    let refusal: LoginError | undefined;
    try {
      refusal = decodeHelloReply(reply.subarray(1));
    } catch (error) {
      if (error instanceof WireError) return;
      throw error;
    }
    // A server that lacks the cookie cannot seal its refusal, but anyone could forge an unsealed acceptance.
    if (refusal || opened || !this.cipher) this.#finish(refusal);
  }

  /** The network says that nothing is listening there. */
  unreachable(): void {
    this.#finish(sessionError(SessionCode.cannotConnect));
  }

  /** Gives up without calling `done`. The server may have accepted already, so it is told. */
  abandon(): void {
    const goodbye = Uint8Array.of(DatagramType.close);
    if (this.#stop()) this.transmit(this.cipher?.seal(goodbye) ?? goodbye);
  }

  #finish(refusal?: LoginError): void {
    if (this.#stop()) this.done(refusal);
  }

  /** False if it had stopped before. */
  #stop(): boolean {
    const timer = this.#timer;
    this.#timer = undefined;
    timer?.();
    return timer !== undefined;
  }
}
