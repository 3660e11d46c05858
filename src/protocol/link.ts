import type { Point } from "../base/geometry.ts";

/** One message of the reliable stream, in order and with its fragments joined. */
export interface Message {
  readonly type: number;
  readonly payload: Uint8Array;
}

/** Why a session ended. */
export interface Ending {
  /** True if either side closed it on purpose. */
  readonly clean: boolean;
  /** A sentence for the player. */
  readonly reason: string;
}

export interface LinkListener {
  message(message: Message): void;
  /** The body of an OBJDATA datagram. The link has already seen to its acknowledgement. */
  objects(body: Uint8Array): void;
  /** The body of a MAPDATA datagram: one piece of a grid. */
  mapPiece(body: Uint8Array): void;
  /** Called once, last. */
  ended(ending: Ending): void;
}

/** The client's end of an open game session. Acknowledgements, resends, heartbeats and encryption lie beneath it. */
export interface Link {
  /** The account's name, as the server spells it. */
  readonly account: string;
  /** The transport's running totals and round-trip time, where there is a transport. They may be as old as the last read. */
  readonly counters?: Readonly<Record<string, number>> | undefined;
  /** What arrived before this call is delivered during it. */
  listen(listener: LinkListener): void;
  send(message: Message): void;
  /** Sends one MAPREQ. The caller repeats it. */
  requestGrid(grid: Point): void;
  /**
   * Opens the session that the server offered by creating the `sess` widget with this id. The link reads the address
   * and cookie from the server's own message, so a caller cannot choose where it connects.
   */
  handOver(widgetId: number): Promise<Link>;
  /** Takes bounded time, and is safe to repeat. */
  close(): Promise<void>;
}

/** A login or a session that did not come about. The message is a sentence for the player. */
export class LoginError extends Error {
  override readonly name = "LoginError";

  constructor(
    message: string,
    /** The server's session error code, where it was the game server that refused or stayed silent. */
    readonly code?: number,
  ) {
    super(message);
  }
}
