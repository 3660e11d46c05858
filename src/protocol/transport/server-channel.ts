import { every } from "../../base/clock.ts";
import type { Point } from "../../base/geometry.ts";
import type { Message } from "../link.ts";
import { decodeGridRequest } from "../map/index.ts";
import { Channel, type ChannelOptions } from "./channel.ts";
import { DatagramType, datagramOf } from "./datagram.ts";
import { readObjectAcknowledgements } from "./object-acknowledgements.ts";
import type { Packing } from "./reliable-sender.ts";
import { encodeHelloReply, SessionCode } from "./session-code.ts";

/** With headers and encryption a datagram stays within 1200 bytes, which no network has to cut up. */
const PACKING: Packing = { payloadSize: 1170, bundleSize: 1175 };
/** A client that is there speaks at least every 5 s. */
const SILENCE_LIMIT = 30_000;
const SILENCE_CHECK_INTERVAL = 2000;

export interface PeerListener {
  message(message: Message): void;
  gridRequested(grid: Point): void;
  objectAcknowledged(id: number, frame: number): void;
  /** Called once, last: the client said goodbye, fell silent or was closed by the server. */
  ended(): void;
}

/** The server's end of an open session. */
export class ServerChannel extends Channel {
  constructor(
    options: ChannelOptions,
    private readonly listener: PeerListener,
  ) {
    super(options, PACKING);
    const checkSilence = (): void => {
      if (options.clock.now() - this.lastHeard >= SILENCE_LIMIT) this.abandon("silence");
    };
    this.timers.own(every(options.clock, SILENCE_CHECK_INTERVAL, checkSilence));
  }

  /** Answers the hello, the first time or again. */
  accept(): void {
    this.transmit(encodeHelloReply(SessionCode.accepted));
  }

  sendUnreliable(type: DatagramType.objectData | DatagramType.mapData, body: Uint8Array): void {
    if (!this.isOpen) return;
    // The resource bindings that it may name go first.
    this.sender.flush();
    this.transmit(datagramOf(type, body));
  }

  protected onMessage(message: Message): void {
    this.listener.message(message);
  }

  protected onDatagram(type: number, body: Uint8Array): void {
    if (type === DatagramType.mapRequest) this.listener.gridRequested(decodeGridRequest(body));
    if (type !== DatagramType.objectAcknowledgement) return;
    readObjectAcknowledgements(body, (id, frame) => this.isOpen && this.listener.objectAcknowledged(id, frame));
  }

  protected onEnd(): void {
    this.listener.ended();
  }
}
