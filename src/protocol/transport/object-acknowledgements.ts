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
/** Far more objects than are ever in view. With this many pending, all are sent at once. */
const MAX_PENDING = 20_000;

interface Entry {
  frame: number;
  due: number;
  readonly latest: number;
}

/** Tells the server the highest frame received of each object. */
export class ObjectAcknowledger implements Disposable {
  readonly #pending = new Map<number, Entry>();
  #timer: Cancel | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly transmit: Transmit,
  ) {}

  /** Reading the clock costs more than the rest, so the deltas of one datagram share one `now`. */
  add(id: number, frame: number, now = this.clock.now()): void {
    const entry = this.#pending.get(id);
    if (!entry) this.#pending.set(id, { frame, due: now + QUIET, latest: now + LONGEST_HOLD });
    else if (frame > entry.frame) {
      entry.frame = frame;
      entry.due = Math.min(now + QUIET, entry.latest);
    }
    if (this.#pending.size >= MAX_PENDING) this.#sendDueBy(Number.POSITIVE_INFINITY);
    else if (!this.#timer) this.#wait(QUIET);
  }

  dispose(): void {
    this.#timer?.();
    this.#timer = undefined;
  }

  #sendDueBy(time: number): void {
    this.dispose();
    let nextDue = Number.POSITIVE_INFINITY;
    const due: [id: number, frame: number][] = [];
    for (const [id, entry] of this.#pending) {
      if (entry.due > time) nextDue = Math.min(nextDue, entry.due);
      else if (this.#pending.delete(id)) due.push([id, entry.frame]);
    }
    for (let start = 0; start < due.length; start += PER_DATAGRAM) {
      const pairs = due.slice(start, start + PER_DATAGRAM);
      const datagram = startDatagram(DatagramType.objectAcknowledgement, pairs.length * 8);
      for (const [id, frame] of pairs) datagram.int32(id).int32(frame);
      this.transmit(datagram.finish());
    }
    if (this.#pending.size === 0) return;
    this.#wait(Math.max(BATCHING, nextDue - time));
  }

  #wait(milliseconds: number): void {
    this.#timer = this.clock.after(milliseconds, () => this.#sendDueBy(this.clock.now()));
  }
}

export function readObjectAcknowledgements(body: Uint8Array, each: (id: number, frame: number) => void): void {
  const reader = new Reader(body);
  while (!reader.atEnd) each(reader.uint32(), reader.int32());
}
