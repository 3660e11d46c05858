import type { Message } from "../link.ts";
import { decodeBundle } from "./bundle.ts";
import { sequenceDistance } from "./datagram.ts";
import { FragmentJoiner } from "./fragments.ts";

/** Messages that came early are held up to this many bytes. Further ones are dropped, and the sender repeats them. */
const MAX_HELD_BYTES = 4 * 1024 * 1024;

interface ReceiverListener {
  message(message: Message): void;
  /** A message was lost to bad fragments, or `message` threw. The stream goes on. */
  fault(error: unknown): void;
}

/** Puts numbered messages in order, drops repeats and joins fragments. */
export class ReliableReceiver {
  /** Messages that came again. */
  repeated = 0;
  /** Messages that came before their turn. */
  early = 0;
  readonly #held = new Map<number, Message>();
  readonly #joiner = new FragmentJoiner();
  #heldBytes = 0;

  constructor(
    private readonly listener: ReceiverListener,
    private expected = 0,
  ) {}

  /**
   * Takes the body of a reliable datagram, and gives the number to acknowledge, if any. A repeat is acknowledged again,
   * since the first acknowledgement may have been lost. A malformed body throws and changes nothing.
   */
  receive(body: Uint8Array): number | undefined {
    const { first, messages } = decodeBundle(body);
    let acknowledge = false;
    for (const [index, message] of messages.entries()) {
      const number = (first + index) & 0xffff;
      const ahead = sequenceDistance(number, this.expected);
      if (ahead < 0 || (ahead > 0 && this.#held.has(number))) this.repeated++;
      else if (ahead > 0) this.early++;
      if (ahead > 0) this.#hold(number, message);
      else acknowledge = true;
      if (ahead === 0) this.#deliverFrom(message);
    }
    return acknowledge ? (this.expected - 1) & 0xffff : undefined;
  }

  #hold(number: number, { type, payload }: Message): void {
    if (this.#held.has(number) || this.#heldBytes + payload.length > MAX_HELD_BYTES) return;
    this.#heldBytes += payload.length;
    // A view would keep its whole datagram alive.
    this.#held.set(number, { type, payload: new Uint8Array(payload) });
  }

  #deliverFrom(first: Message): void {
    for (let next: Message | undefined = first; next; next = this.#takeExpected()) {
      this.expected = (this.expected + 1) & 0xffff;
      try {
        const whole = this.#joiner.add(next);
        if (whole) this.listener.message(whole);
      } catch (error) {
        this.listener.fault(error);
      }
    }
  }

  #takeExpected(): Message | undefined {
    const message = this.#held.get(this.expected);
    if (!message) return undefined;
    this.#held.delete(this.expected);
    this.#heldBytes -= message.payload.length;
    return message;
  }
}
