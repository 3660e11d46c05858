import type { Clock } from "../../base/clock.ts";
import { lerp } from "../../base/geometry.ts";
import type { Cancel, Disposable } from "../../base/owner.ts";
import type { Message } from "../link.ts";
import { bundledSize, encodeBundle } from "./bundle.ts";
import { sequenceDistance, type Transmit } from "./datagram.ts";
import { splitMessage } from "./fragments.ts";

/** How one side fills its datagrams, in bytes. */
export interface Packing {
  /** A longer message is cut into fragments. */
  readonly payloadSize: number;
  /** Messages share a datagram up to this size. With 0, each has its own. */
  readonly bundleSize: number;
}

/** What may be unconfirmed at once. It fits the default receive buffer of a socket. */
const WINDOW_MESSAGES = 128;
const WINDOW_BYTES = 64 * 1024;
/** Sequence numbers are only comparable within 32768. */
const MAX_IN_FLIGHT = 16384;
/** Twice the longest message. More than this waiting means that the other end is gone or cannot keep up. */
const MAX_BACKLOG_BYTES = 16 * 1024 * 1024;
/** What a waiting message costs in memory beside its payload. */
const MESSAGE_OVERHEAD = 128;

interface Entry {
  readonly message: Message;
  transmissions: number;
  /** When to send it again. */
  due: number;
  /** When it was first sent. */
  sent: number;
}

/** Numbers messages and repeats them until they are confirmed. */
export class ReliableSender implements Disposable {
  /** Messages that had to be sent again. */
  resent = 0;
  /** In milliseconds, with the time that the other end holds its acknowledgements back. */
  roundTrip: { readonly rtt: number; readonly rttVar: number } | undefined;
  /** From `#head` on: the messages in flight, then those that wait for room. */
  #entries: Entry[] = [];
  #head = 0;
  /** The sequence number of the entry at `#head`. */
  #oldest = 0;
  #inFlight = 0;
  #inFlightBytes = 0;
  #backlogBytes = 0;
  #timer: { readonly due: number; readonly cancel: Cancel } | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly transmit: Transmit,
    private readonly packing: Packing,
  ) {}

  /** Everything has been confirmed. */
  get idle(): boolean {
    return this.#head === this.#entries.length;
  }

  /** False if the backlog is full. Throws if the message is too long. Nothing is sent before `flush`. */
  enqueue(whole: Message): boolean {
    const messages = splitMessage(whole, this.packing.payloadSize);
    if (this.#backlogBytes + whole.payload.length > MAX_BACKLOG_BYTES) return false;
    for (const message of messages) {
      this.#entries.push({ message, transmissions: 0, due: 0, sent: 0 });
      this.#backlogBytes += MESSAGE_OVERHEAD + message.payload.length;
    }
    return true;
  }

  /** Sends the waiting messages for which there is room. */
  flush(): void {
    const start = this.#inFlight;
    while (this.#inFlight < WINDOW_MESSAGES && this.#inFlightBytes < WINDOW_BYTES && this.#admit());
    if (this.#inFlight > start) this.#sendDue(start);
  }

  /** Confirms everything up to and including this number. */
  confirm(number: number): void {
    const count = sequenceDistance(number, this.#oldest) + 1;
    if (count <= 0 || count > this.#inFlight) return;
    // From the first sending: on a line slower than the first resend, no message is sent only once.
    this.#time(this.clock.now() - this.#entries[this.#head + count - 1]!.sent);
    for (const { message } of this.#entries.slice(this.#head, this.#head + count)) {
      this.#inFlightBytes -= message.payload.length;
      this.#backlogBytes -= MESSAGE_OVERHEAD + message.payload.length;
    }
    this.#head += count;
    this.#inFlight -= count;
    this.#oldest = (this.#oldest + count) & 0xffff;
    if (this.#head * 2 >= this.#entries.length) {
      this.#entries = this.#entries.slice(this.#head);
      this.#head = 0;
    }
    this.flush();
  }

  /** Abandons whatever is unconfirmed. */
  dispose(): void {
    this.#timer?.cancel();
    this.#entries = [];
    this.#head = 0;
    this.#inFlight = 0;
  }

  /** Smooths as TCP does (RFC 6298). */
  #time(sample: number): void {
    const { rtt, rttVar } = this.roundTrip ?? { rtt: sample, rttVar: sample / 2 };
    this.roundTrip = { rtt: lerp(rtt, sample, 1 / 8), rttVar: lerp(rttVar, Math.abs(rtt - sample), 1 / 4) };
  }

  #admit(): boolean {
    const entry = this.#entries[this.#head + this.#inFlight];
    if (!entry || this.#inFlight >= MAX_IN_FLIGHT) return false;
    this.#inFlight++;
    this.#inFlightBytes += entry.message.payload.length;
    return true;
  }

  #resend(): void {
    this.#timer = undefined;
    // The official client does not acknowledge a repeat, so a full window whose last acknowledgement was lost would
    // stay full for ever. One message more draws a new acknowledgement.
    const oldest = this.#entries[this.#head];
    if (oldest && oldest.due <= this.clock.now()) this.#admit();
    this.#sendDue(0);
  }

  /** `start` counts from the oldest message in flight. */
  #sendDue(start: number): void {
    const now = this.clock.now();
    let nextDue = Number.POSITIVE_INFINITY;
    let bundle: Message[] = [];
    let size = 0;
    const sendBundle = (end: number): void => {
      if (bundle.length === 0) return;
      this.transmit(encodeBundle(this.#oldest + end - bundle.length, bundle));
      bundle = [];
      size = 0;
    };
    for (let index = start; index < this.#inFlight; index++) {
      const entry = this.#entries[this.#head + index]!;
      if (entry.due > now || size + bundledSize(entry.message) > this.packing.bundleSize) sendBundle(index);
      if (entry.due <= now) {
        bundle.push(entry.message);
        size += bundledSize(entry.message);
        if (entry.transmissions > 0) this.resent++;
        else entry.sent = now;
        entry.due = now + resendDelay(++entry.transmissions);
      }
      nextDue = Math.min(nextDue, entry.due);
    }
    sendBundle(this.#inFlight);
    if (nextDue >= (this.#timer?.due ?? Number.POSITIVE_INFINITY)) return;
    this.#timer?.cancel();
    this.#timer = { due: nextDue, cancel: this.clock.after(nextDue - now, () => this.#resend()) };
  }
}

/** The official client's schedule, in milliseconds. */
function resendDelay(transmissions: number): number {
  if (transmissions < 2) return 80;
  if (transmissions < 4) return 200;
  return transmissions < 10 ? 620 : 2000;
}
