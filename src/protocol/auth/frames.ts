import { Reader, readValue, type Value, WireError, Writer, writeValue } from "../values/index.ts";

const MAX_BODY = 0xffff;

/** The size of a cookie and of a token, in bytes. */
export const SECRET_SIZE = 32;

/** A big-endian u16 length, then the body. */
function frame(body: Writer): Uint8Array {
  const { length } = body;
  if (length > MAX_BODY) throw new WireError("limit", `a login message of ${length} bytes is too long to send`);
  return new Writer(length + 2)
    .int8(length >> 8)
    .int8(length)
    .bytes(body.finish())
    .finish();
}

/** Cuts a byte stream into the bodies of its frames. It holds less than one frame between calls. */
export class FrameSplitter {
  #pending = new Writer();

  push(chunk: Uint8Array): Uint8Array[] {
    const bodies: Uint8Array[] = [];
    let rest = this.#pending.bytes(chunk).finish();
    while (rest.length >= 2) {
      const end = 2 + ((rest[0]! << 8) | rest[1]!);
      if (rest.length < end) break;
      bodies.push(rest.subarray(2, end));
      rest = rest.subarray(end);
    }
    if (bodies.length > 0) this.#pending = new Writer().bytes(rest);
    return bodies;
  }
}

export interface AuthRequest {
  readonly command: string;
  readonly fields: ReadonlyMap<string, Value>;
}

export type RequestFields = Readonly<Record<string, Value | undefined>>;

/** A whole frame. Fields that are `undefined` are left out. */
export function encodeRequest(command: string, fields: RequestFields): Uint8Array {
  const body = new Writer().string(`${command}*`);
  for (const [key, value] of Object.entries(fields)) {
    if (value !== undefined) writeValue(body.string(key), value);
  }
  return frame(body);
}

export function decodeRequest(body: Uint8Array): AuthRequest {
  const reader = new Reader(body);
  const name = reader.string();
  if (!name.endsWith("*")) throw new WireError("format", "a login command must end in *");
  const fields = new Map<string, Value>();
  while (!reader.atEnd) fields.set(reader.string(), readValue(reader));
  return { command: name.slice(0, -1), fields };
}

/** The status `no`. The message is the server's own, meant for the player. */
export class AuthRefusal extends Error {
  override readonly name = "AuthRefusal";
}

/** A whole frame: `ok` and these fields, or `no` and the reason. */
export function encodeReply(reply: Uint8Array | AuthRefusal): Uint8Array {
  const body = new Writer();
  return frame(reply instanceof AuthRefusal ? body.string("no").string(reply.message) : body.string("ok").bytes(reply));
}

/** A reader at the fields after `ok`. Throws an `AuthRefusal` for `no`. */
export function decodeReply(body: Uint8Array): Reader {
  const reader = new Reader(body);
  const status = reader.string();
  if (status === "ok") return reader;
  if (status === "no") throw new AuthRefusal(reader.atEnd ? "" : reader.string());
  throw new WireError("format", "the reply is neither ok nor no");
}
