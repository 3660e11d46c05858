import type { Message } from "../../protocol/link.ts";
import type { PeerListener } from "../../protocol/transport/server-channel.ts";
import type { Value } from "../../protocol/values/index.ts";

export type { PeerListener };

/** The server's end of an open game session. */
export interface Peer {
  readonly account: string;
  /** From the hello. A link that has none leads to our own client. */
  readonly clientName?: string;
  readonly helloArgs: readonly Value[];
  /** Reliable and in order. A long message is cut into fragments. */
  send(message: Message): void;
  /** One OBJDATA datagram with this body. It may be lost. */
  sendObjects(body: Uint8Array): void;
  /** One MAPDATA datagram with this body. It may be lost. */
  sendMapPiece(body: Uint8Array): void;
  /** Nothing more is delivered. `ended` follows once the client has had the last messages, or after 3.5 s. */
  close(): void;
}

/** Is called for each session that opens. */
export type Welcome = (peer: Peer) => PeerListener;
