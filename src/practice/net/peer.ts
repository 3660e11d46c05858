import type { Point } from "../../base/geometry.ts";
import type { Message } from "../../protocol/link.ts";
import type { Value } from "../../protocol/values/index.ts";

export interface PeerListener {
  message(message: Message): void;
  gridRequested(grid: Point): void;
  objectAcknowledged(id: number, frame: number): void;
  /** Called once, last: the client said goodbye, fell silent or was closed by the server. */
  ended(): void;
}

/** The server's end of an open game session. */
export interface Peer {
  readonly account: string;
  readonly helloArgs: readonly Value[];
  /** Reliable and in order. A long message is cut into fragments. */
  send(message: Message): void;
  /** One OBJDATA datagram with this body. It may be lost. */
  sendObjects(body: Uint8Array): void;
  /** One MAPDATA datagram with this body. It may be lost. */
  sendMapPiece(body: Uint8Array): void;
  close(): void;
}

/** Is called for each session that opens. */
export type Welcome = (peer: Peer) => PeerListener;
