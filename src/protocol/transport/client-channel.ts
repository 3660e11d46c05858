import type { Point } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import type { Ending, LinkListener, Message } from "../link.ts";
import { encodeGridRequest } from "../map/index.ts";
import { DeltaReader } from "../objects/index.ts";
import { Channel, type ChannelOptions, type EndCause } from "./channel.ts";
import { DatagramType, datagramOf } from "./datagram.ts";
import { ObjectAcknowledger } from "./object-acknowledgements.ts";
import type { Packing } from "./reliable-sender.ts";

/**
 * The official client neither bundles nor fragments, so the live server may know neither. Only a message that no
 * datagram could hold is cut up.
 */
const PACKING: Packing = { payloadSize: 65_000, bundleSize: 0 };
const HEARTBEAT_AFTER = 5000;
/** A server need not speak while idle, so silence counts only while a message awaits its acknowledgement. */
const UNANSWERED_LIMIT = 60_000;

const ENDINGS: Readonly<Record<EndCause, Ending>> = {
  "closed here": { clean: true, reason: "You logged out." },
  "closed there": { clean: true, reason: "The server ended the session." },
  silence: { clean: false, reason: "The server stopped answering." },
  unreachable: { clean: false, reason: "The connection to the server was lost." },
  backlog: {
    clean: false,
    reason: "The session was closed because its messages piled up faster than they were taken.",
  },
};

/** The client's end of an open session. */
export class ClientChannel extends Channel {
  readonly #objects: ObjectAcknowledger;
  /** Room for the ids and frames of one datagram, in turn. */
  readonly #seen: number[] = [];
  #lastSent: number;
  #waitingSince = 0;
  #heartbeat: Cancel;

  constructor(
    options: ChannelOptions,
    private readonly listener: LinkListener,
  ) {
    super(options, PACKING);
    this.#objects = this.timers.own(new ObjectAcknowledger(options.clock, (datagram) => this.transmit(datagram)));
    this.#lastSent = options.clock.now();
    this.#heartbeat = options.clock.after(HEARTBEAT_AFTER, () => this.#beat());
    this.timers.own(() => this.#heartbeat());
  }

  override send(message: Message): void {
    if (this.sender.idle) this.#waitingSince = this.options.clock.now();
    super.send(message);
  }

  requestGrid(grid: Point): void {
    if (this.isOpen) this.transmit(datagramOf(DatagramType.mapRequest, encodeGridRequest(grid)));
  }

  protected override transmit(datagram: Uint8Array): void {
    if (datagram[0] !== DatagramType.mapRequest) this.#lastSent = this.options.clock.now();
    super.transmit(datagram);
  }

  protected onMessage(message: Message): void {
    this.listener.message(message);
  }

  protected onDatagram(type: number, body: Uint8Array): void {
    if (type === DatagramType.mapData) this.listener.mapPiece(body);
    if (type !== DatagramType.objectData) return;
    // A malformed datagram is dropped whole, so none of it may be acknowledged before all of it has been read.
    const seen = this.#seen;
    let count = 0;
    for (const deltas = new DeltaReader(body); deltas.next(); ) {
      seen[count++] = deltas.id;
      seen[count++] = deltas.frame;
    }
    for (let at = 0; at < count; at += 2) this.#objects.add(seen[at]!, seen[at + 1]!, this.lastHeard);
    this.listener.objects(body);
  }

  protected onEnd(cause: EndCause): void {
    this.listener.ended(ENDINGS[cause]);
  }

  #beat(): void {
    const { clock } = this.options;
    const now = clock.now();
    if (now >= this.#lastSent + HEARTBEAT_AFTER) this.transmit(Uint8Array.of(DatagramType.heartbeat));
    this.#heartbeat = clock.after(this.#lastSent + HEARTBEAT_AFTER - now, () => this.#beat());
    const unanswered = now - Math.max(this.lastHeard, this.#waitingSince);
    if (!this.sender.idle && unanswered >= UNANSWERED_LIMIT) this.abandon("silence");
  }
}
