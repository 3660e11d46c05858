import type { Point } from "../../base/geometry.ts";
import { Reader, WireError, Writer } from "../values/index.ts";

/** The length of a transfer is 16 bits wide. */
const MAX_GRID_BYTES = 0xffff;
/** With its headers a piece then fits any path's MTU. */
const PIECE_BYTES = 1100;
/** A transfer that has had no piece for this long is given up. */
const TRANSFER_SECONDS = 10;
/** A teleport opens nine at once. Past this the stalest is dropped, which bounds them to 16 MB. */
export const MAX_TRANSFERS = 128;

/** The body of a MAPREQ datagram. */
export function encodeGridRequest(grid: Point): Uint8Array<ArrayBuffer> {
  return new Writer().coord(grid).finish();
}

export function decodeGridRequest(body: Uint8Array): Point {
  return new Reader(body).coord();
}

/** The bodies of the MAPDATA datagrams that carry a grid message. One `transfer` must never name different bytes. */
export function splitGrid(transfer: number, message: Uint8Array): Uint8Array[] {
  if (message.length > MAX_GRID_BYTES) {
    throw new WireError("limit", `a grid of ${message.length} bytes is more than ${MAX_GRID_BYTES}`);
  }
  return Array.from({ length: Math.ceil(message.length / PIECE_BYTES) }, (_, index) => {
    const offset = index * PIECE_BYTES;
    const writer = new Writer().int32(transfer).int16(offset).int16(message.length);
    return writer.bytes(message.subarray(offset, offset + PIECE_BYTES)).finish();
  });
}

interface Transfer {
  readonly bytes: Uint8Array;
  /** 1 for each byte that has arrived. */
  readonly covered: Uint8Array;
  firstGap: number;
  lastPiece: number;
}

/** Joins MAPDATA pieces, which may come in any order, repeat or overlap. Times are in seconds. */
export class GridAssembler {
  /** Stalest first. */
  readonly #transfers = new Map<number, Transfer>();

  /** Gives the grid message if this piece completes it. Throws a `WireError` for a piece that does not fit. */
  add(body: Uint8Array, now: number): Uint8Array | undefined {
    const reader = new Reader(body);
    const id = reader.int32();
    const offset = reader.uint16();
    const total = reader.uint16();
    const piece = reader.rest();
    const end = offset + piece.length;
    if (end > total) throw new WireError("format", `a map piece ends at ${end}, past its total of ${total}`);

    this.expire(now);
    const known = this.#transfers.get(id);
    this.#transfers.delete(id);
    const transfer = known?.bytes.length === total ? known : emptyTransfer(total);
    transfer.bytes.set(piece, offset);
    transfer.firstGap = transfer.covered.fill(1, offset, end).indexOf(0, transfer.firstGap);
    if (transfer.firstGap < 0) return transfer.bytes;
    transfer.lastPiece = now;
    this.#transfers.set(id, transfer);
    return undefined;
  }

  expire(now: number): void {
    for (const [id, { lastPiece }] of this.#transfers) {
      if (now - lastPiece <= TRANSFER_SECONDS && this.#transfers.size <= MAX_TRANSFERS) break;
      this.#transfers.delete(id);
    }
  }
}

function emptyTransfer(total: number): Transfer {
  return { bytes: new Uint8Array(total), covered: new Uint8Array(total), firstGap: 0, lastPiece: 0 };
}
