import type { Clock } from "../../base/clock.ts";
import type { Cancel, Disposable } from "../../base/owner.ts";
import { Reader } from "../values/index.ts";
import { DatagramType, startDatagram, type Transmit } from "./datagram.ts";

/** An object is acknowledged once its frame has stood still this long, or else this long after it was first seen. */
const QUIET = 80;
const LONGEST_HOLD = 500;
/** Entries that fall due within this time go together, so that a busy world does not cost a datagram each. */
const BATCHING = 20;
/** As many as the official client puts in one datagram. */
const PER_DATAGRAM = 125;
/** Far more objects than are ever in view. With this many known, all that are pending are sent at once. */
const MAX_KNOWN = 20_000;
/**
 * An entry that has been sent is kept up to this long for the object's next move. A new one for each move would live
 * just long enough to reach the old heap, and in a crowd be half of its garbage.
 */
const FORGET_EVERY = 10_000;

interface Entry {
  readonly id: number;
  frame: number;
  due: number;
  latest: number;
  pending: boolean;
}

/** Tells the server the highest frame received of each object. */
export class ObjectAcknowledger implements Disposable {
  #known = new Map<number, Entry>();
  /** The first `#count` are pending. The array keeps its length, so that it need not grow again. */
  #entries: Entry[] = [];
  #count = 0;
  #forgotten = 0;
  #timer: Cancel | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly transmit: Transmit,
  ) {}

  /** Reading the clock costs more than the rest, so the deltas of one datagram share one `now`. */
  add(id: number, frame: number, now = this.clock.now()): void {
    let entry = this.#known.get(id);
    if (!entry) {
      entry = { id, frame, due: now, latest: now, pending: false };
      this.#known.set(id, entry);
    }
    if (entry.pending && frame <= entry.frame) return;
    if (!entry.pending) {
      entry.pending = true;
      entry.latest = now + LONGEST_HOLD;
      this.#entries[this.#count++] = entry;
    }
    entry.frame = frame;
    entry.due = Math.min(now + QUIET, entry.latest);
    if (this.#known.size >= MAX_KNOWN) this.#sendDueBy(Number.POSITIVE_INFINITY);
    else if (!this.#timer) this.#wait(QUIET);
  }

  dispose(): void {
    this.#timer?.();
    this.#timer = undefined;
  }

  #sendDueBy(time: number): void {
    this.dispose();
    let nextDue = Number.POSITIVE_INFINITY;
    const due: Entry[] = [];
    const pending = this.#entries.slice(0, this.#count);
    this.#count = 0;
    for (const entry of pending) {
      entry.pending = entry.due > time;
      if (entry.pending) {
        nextDue = Math.min(nextDue, entry.due);
        this.#entries[this.#count++] = entry;
      } else due.push(entry);
    }
    if (time >= this.#forgotten + FORGET_EVERY) this.#forgetSent();
    if (this.#count > 0) this.#wait(Math.max(BATCHING, nextDue - time));
    for (let start = 0; start < due.length; start += PER_DATAGRAM) {
      const batch = due.slice(start, start + PER_DATAGRAM);
      const datagram = startDatagram(DatagramType.objectAcknowledgement, batch.length * 8);
      for (const { id, frame } of batch) datagram.int32(id).int32(frame);
      this.transmit(datagram.finish());
    }
  }

  #forgetSent(): void {
    this.#forgotten = this.clock.now();
    this.#entries = this.#entries.slice(0, this.#count);
    this.#known = new Map(this.#entries.map((entry) => [entry.id, entry]));
  }

  #wait(milliseconds: number): void {
    this.#timer = this.clock.after(milliseconds, () => this.#sendDueBy(this.clock.now()));
  }
}

export function readObjectAcknowledgements(body: Uint8Array, each: (id: number, frame: number) => void): void {
  const reader = new Reader(body);
  while (!reader.atEnd) each(reader.uint32(), reader.int32());
}
