import { Reader, WireError } from "../values/index.ts";
import { type Attribute, AttributeType } from "./attributes.ts";
import { type Delta, DeltaFlag, type DeltaHeader, type RawAttribute } from "./delta.ts";
import { END_OF_DELTA, LONG_FORM, SHORT_TYPES } from "./layout.ts";
import { readAttribute } from "./read-attribute.ts";

/** Steps through the body of an OBJDATA datagram. It stands on one delta at a time, and allocates nothing for it. */
export class DeltaReader implements DeltaHeader {
  flags = 0;
  id = 0;
  frame = 0;
  initFrame = 0;
  removed = false;
  /** Of the attribute that `nextAttribute` moved to. */
  attributeType = 0;

  /** Only made if an attribute is decoded. Acknowledging needs none. */
  #reader: Reader | undefined;
  #nextDelta = 0;
  #nextAttribute = 0;
  #payloadStart = 0;

  // Headers are read straight from the bytes: this is the client's busiest loop.
  constructor(private readonly body: Uint8Array) {}

  /** Moves to the next delta, or gives false at the end. Throws a `WireError` if that delta is cut short. */
  next(): boolean {
    const { body } = this;
    let at = this.#nextDelta;
    if (at >= body.length) return false;
    const flags = body[at]!;
    const explicit = (flags & DeltaFlag.initFrame) !== 0;
    const firstAttribute = at + (explicit ? 13 : 9);
    if (firstAttribute >= body.length) throw this.#cutShort();
    this.flags = flags;
    this.id = int32At(body, at + 1) >>> 0;
    this.frame = int32At(body, at + 5);
    this.initFrame = explicit ? int32At(body, at + 9) : flags & DeltaFlag.full ? this.frame : 0;

    let removed = false;
    for (at = firstAttribute; body[at] !== END_OF_DELTA; ) {
      at = this.#readHeader(at);
      if (this.attributeType === AttributeType.remove) removed = true;
    }
    this.removed = removed;
    this.#nextDelta = at + 1;
    this.#nextAttribute = firstAttribute;
    return true;
  }

  /** Moves to this delta's next attribute, or gives false after the last. */
  nextAttribute(): boolean {
    if (this.#nextAttribute === this.#nextDelta - 1) return false;
    this.#nextAttribute = this.#readHeader(this.#nextAttribute);
    return true;
  }

  /** Decodes the current attribute. If that throws, the following ones can still be read. */
  attribute(): Attribute {
    this.#reader ??= new Reader(this.body);
    this.#reader.offset = this.#payloadStart;
    return readAttribute(this.attributeType, this.#reader, this.#nextAttribute - this.#payloadStart);
  }

  /** A view of the current attribute's bytes. */
  payload(): Uint8Array {
    return this.body.subarray(this.#payloadStart, this.#nextAttribute);
  }

  /** Gives the end of the attribute's payload, after which there is at least one more byte. */
  #readHeader(start: number): number {
    const { body } = this;
    const head = body[start]!;
    let at = start + 1;
    let length: number;
    if (head & LONG_FORM) {
      this.attributeType = head & ~LONG_FORM;
      length = body[at++]!;
      if (length & LONG_FORM) length = body[at++]! | (body[at++]! << 8);
    } else {
      this.attributeType = SHORT_TYPES[head & 7]!;
      length = head >> 3 === 0 ? 0 : (head >> 3) + 1;
    }
    if (!(at + length < body.length)) throw this.#cutShort();
    this.#payloadStart = at;
    return at + length;
  }

  #cutShort(): WireError {
    return new WireError(
      "truncated",
      `the delta at offset ${this.#nextDelta} runs past the ${this.body.length} bytes of its datagram`,
    );
  }
}

function int32At(bytes: Uint8Array, at: number): number {
  return bytes[at]! | (bytes[at + 1]! << 8) | (bytes[at + 2]! << 16) | (bytes[at + 3]! << 24);
}

/** Splits the body of an OBJDATA datagram, leaving the attributes as bytes. */
export function decodeDeltas(body: Uint8Array): Delta[] {
  const deltas: Delta[] = [];
  const reader = new DeltaReader(body);
  while (reader.next()) {
    const attributes: RawAttribute[] = [];
    while (reader.nextAttribute()) {
      const type = reader.attributeType;
      if (type !== AttributeType.remove) attributes.push({ type, payload: reader.payload() });
    }
    const { flags, id, frame, initFrame, removed } = reader;
    deltas.push({ flags, id, frame, initFrame, removed, attributes });
  }
  return deltas;
}
