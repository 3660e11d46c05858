import type { Message } from "../link.ts";
import { MessageType } from "../session/index.ts";
import { WireError, Writer } from "../values/index.ts";

// A fragment's payload is a marker and a piece. The first piece's marker is the type of the whole message.
const MIDDLE = 0x80;
const LAST = 0x81;

/** Real messages are at most some hundreds of KiB, when they carry a picture. */
export const MAX_MESSAGE_SIZE = 8 * 1024 * 1024;

/** The message itself if its payload fits in `payloadSize` bytes, or else fragments whose payloads do. */
export function splitMessage(message: Message, payloadSize: number): Message[] {
  const { length } = message.payload;
  if (length <= payloadSize) return [message];
  if (length > MAX_MESSAGE_SIZE) throw tooLong();
  const fragments: Message[] = [];
  for (let start = 0; start < length; start += payloadSize - 1) {
    const piece = message.payload.subarray(start, start + payloadSize - 1);
    const marker = start === 0 ? message.type : start + piece.length === length ? LAST : MIDDLE;
    const payload = new Writer(1 + piece.length).int8(marker).bytes(piece).finish();
    fragments.push({ type: MessageType.fragment, payload });
  }
  return fragments;
}

export class FragmentJoiner {
  /** `pieces` is gone once the message is too long, so that the rest of it is skipped. */
  #open: { readonly type: number; pieces: Writer | undefined } | undefined;

  /** The message that this one is or completes, if any. After an error, the stream can go on. */
  add(message: Message): Message | undefined {
    if (message.type !== MessageType.fragment) return message;
    const marker = message.payload[0];
    const piece = message.payload.subarray(1);
    const open = this.#open;
    if (marker === undefined || marker > LAST) {
      this.#open = undefined;
      throw new WireError("format", `a fragment has the unknown marker ${marker}`);
    }
    if (marker < MIDDLE) {
      this.#open = { type: marker, pieces: new Writer().bytes(piece) };
      if (open) throw new WireError("format", "a fragmented message began before the last one ended");
      return undefined;
    }
    if (!open) throw new WireError("format", "a fragment continues a message that never began");
    if (marker === LAST) this.#open = undefined;
    if (!open.pieces) return undefined;
    if (open.pieces.length + piece.length > MAX_MESSAGE_SIZE) {
      open.pieces = undefined;
      throw tooLong();
    }
    open.pieces.bytes(piece);
    return marker === LAST ? { type: open.type, payload: open.pieces.finish() } : undefined;
  }
}

function tooLong(): WireError {
  return new WireError("limit", `a message is longer than ${MAX_MESSAGE_SIZE} bytes`);
}
