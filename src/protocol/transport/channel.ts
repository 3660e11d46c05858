import { type Clock, every } from "../../base/clock.ts";
import type { Report } from "../../base/errors.ts";
import { type Cancel, Owner } from "../../base/owner.ts";
import type { Message } from "../link.ts";
import { Reader } from "../values/index.ts";
import type { SessionCipher } from "./cipher.ts";
import { DatagramType, sequenceDistance, startDatagram, type Transmit } from "./datagram.ts";
import { ReliableReceiver } from "./reliable-receiver.ts";
import { type Packing, ReliableSender } from "./reliable-sender.ts";

export interface ChannelOptions {
  readonly clock: Clock;
  readonly transmit: Transmit;
  readonly cipher: SessionCipher | undefined;
  readonly report: Report;
}

export type EndCause = "closed here" | "closed there" | "silence" | "unreachable" | "backlog";

/** An acknowledgement waits this long for more to cover, unless so much has come that the sender's window may fill. */
const ACKNOWLEDGE_AFTER = 30;
const ACKNOWLEDGE_BYTES = 16 * 1024;
const ACKNOWLEDGE_MESSAGES = 32;
/** How long a close waits for the last messages to be confirmed. */
const DRAIN_LIMIT = 1000;
const CLOSE_INTERVAL = 500;
const CLOSE_TRIES = 5;
/** A stream of bad datagrams is reported only at its start, so that it cannot flood the log. */
const MAX_REPORTS = 100;

/** What both ends of an open session do alike: encryption, the reliable stream and the goodbye. */
export abstract class Channel {
  /** Disposed when the session ends. */
  protected readonly timers = new Owner();
  protected readonly sender: ReliableSender;
  /** When a datagram last came that the other end could have sent. */
  protected lastHeard: number;
  readonly #receiver: ReliableReceiver;
  readonly #traffic = { packetsTx: 0, packetsRx: 0, bytesTx: 0, bytesRx: 0 };
  #state: "open" | "draining" | "closing" | "ended" = "open";
  #flushQueued = false;
  #reports = 0;
  #acknowledged = -1;
  #toAcknowledge = -1;
  #unacknowledgedBytes = 0;
  #acknowledgeTimer: Cancel | undefined;

  constructor(
    protected readonly options: ChannelOptions,
    packing: Packing,
  ) {
    this.lastHeard = options.clock.now();
    this.sender = this.timers.own(new ReliableSender(options.clock, (datagram) => this.transmit(datagram), packing));
    this.timers.own(() => this.#acknowledgeTimer?.());
    this.#receiver = new ReliableReceiver({
      message: (message) => this.isOpen && this.onMessage(message),
      fault: (error) => this.#fault(error),
    });
  }

  protected abstract onMessage(message: Message): void;
  /** A datagram of a type that is not handled here. It may throw if the body is malformed. */
  protected abstract onDatagram(type: number, body: Uint8Array): void;
  /** Called once, last. */
  protected abstract onEnd(cause: EndCause): void;

  get isOpen(): boolean {
    return this.#state === "open";
  }

  get counters(): Readonly<Record<string, number>> {
    const { resent, roundTrip } = this.sender;
    const { repeated, early } = this.#receiver;
    return { ...this.#traffic, resentTx: resent, resentRx: repeated, reorderedRx: early, ...roundTrip };
  }

  /** Reliable and in order. What is sent in one turn of the event loop goes out together. */
  send(message: Message): void {
    if (!this.isOpen) return;
    if (!this.sender.enqueue(message)) this.abandon("backlog");
    if (this.#flushQueued) return;
    this.#flushQueued = true;
    queueMicrotask(() => {
      this.#flushQueued = false;
      this.sender.flush();
    });
  }

  /** Takes a datagram from the other end's address. A bad one is dropped. */
  receive(raw: Uint8Array): void {
    const { cipher, clock } = this.options;
    const datagram = cipher ? cipher.openDatagram(raw) : raw;
    const type = datagram?.[0];
    if (!datagram || type === undefined || this.#state === "ended") return;
    this.lastHeard = clock.now();
    this.#traffic.packetsRx++;
    this.#traffic.bytesRx += raw.length;
    try {
      this.#handle(type, datagram.subarray(1));
    } catch (error) {
      this.#fault(error);
    }
  }

  /** Stops delivering at once, lets the last messages through, and says goodbye. It ends within 3.5 s. */
  close(): void {
    if (!this.isOpen) return;
    this.#state = "draining";
    this.sender.flush();
    if (this.sender.idle) this.#sayGoodbye();
    else this.timers.own(this.options.clock.after(DRAIN_LIMIT, () => this.#sayGoodbye()));
  }

  /** Ends at once, with one goodbye that may be lost. */
  abandon(cause: EndCause): void {
    this.#transmitClose();
    this.#end(cause);
  }

  protected transmit(datagram: Uint8Array): void {
    if (this.#state === "ended") return;
    const raw = this.options.cipher?.seal(datagram) ?? datagram;
    this.#traffic.packetsTx++;
    this.#traffic.bytesTx += raw.length;
    this.options.transmit(raw);
  }

  #handle(type: number, body: Uint8Array): void {
    if (type === DatagramType.close) {
      if (this.#state === "closing") this.#end("closed there");
      else this.abandon("closed there");
    } else if (type === DatagramType.acknowledgement) {
      this.sender.confirm(new Reader(body).uint16());
      if (this.sender.idle) this.#sayGoodbye();
    } else if (this.isOpen) {
      if (type === DatagramType.reliable) this.#receiveReliable(body);
      else this.onDatagram(type, body);
    }
  }

  #receiveReliable(body: Uint8Array): void {
    const number = this.#receiver.receive(body);
    if (number === undefined || this.#state === "ended") return;
    this.#toAcknowledge = number;
    this.#unacknowledgedBytes += body.length;
    const messages = sequenceDistance(number, this.#acknowledged);
    if (messages >= ACKNOWLEDGE_MESSAGES || this.#unacknowledgedBytes >= ACKNOWLEDGE_BYTES) this.#acknowledge();
    else this.#acknowledgeTimer ??= this.options.clock.after(ACKNOWLEDGE_AFTER, () => this.#acknowledge());
  }

  #acknowledge(): void {
    this.#acknowledgeTimer?.();
    this.#acknowledgeTimer = undefined;
    this.#acknowledged = this.#toAcknowledge;
    this.#unacknowledgedBytes = 0;
    this.transmit(startDatagram(DatagramType.acknowledgement).int16(this.#acknowledged).finish());
  }

  /** Does nothing unless a close is waiting for its last messages. */
  #sayGoodbye(): void {
    if (this.#state !== "draining") return;
    this.#state = "closing";
    this.sender.dispose();
    let tries = 1;
    const repeat = (): void => (++tries > CLOSE_TRIES ? this.#end("closed here") : this.#transmitClose());
    this.timers.own(every(this.options.clock, CLOSE_INTERVAL, repeat));
    this.#transmitClose();
  }

  #transmitClose(): void {
    this.transmit(Uint8Array.of(DatagramType.close));
  }

  #end(cause: EndCause): void {
    if (this.#state === "ended") return;
    const wasOpen = this.isOpen;
    this.#state = "ended";
    this.timers.dispose();
    try {
      this.onEnd(wasOpen ? cause : "closed here");
    } catch (error) {
      this.#fault(error);
    }
  }

  #fault(error: unknown): void {
    if (++this.#reports <= MAX_REPORTS) this.options.report("transport", error);
  }
}
