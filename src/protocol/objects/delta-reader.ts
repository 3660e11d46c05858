import { Reader } from "../values/index.ts";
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

  readonly #reader: Reader;
  #nextDelta = 0;
  #nextAttribute = 0;
  #payloadStart = 0;

  constructor(body: Uint8Array) {
    this.#reader = new Reader(body);
  }

  /** Moves to the next delta, or gives false at the end. Throws a `WireError` if that delta is cut short. */
  next(): boolean {
    const reader = this.#reader;
    reader.offset = this.#nextDelta;
    if (reader.atEnd) return false;
    this.flags = reader.uint8();
    this.id = reader.uint32();
    this.frame = reader.int32();
    if (this.flags & DeltaFlag.initFrame) this.initFrame = reader.int32();
    else this.initFrame = this.flags & DeltaFlag.full ? this.frame : 0;

    const firstAttribute = reader.offset;
    this.#nextAttribute = firstAttribute;
    this.removed = false;
    while (this.nextAttribute()) if (this.attributeType === AttributeType.remove) this.removed = true;
    this.#nextDelta = reader.offset;
    this.#nextAttribute = firstAttribute;
    return true;
  }

  /** Moves to this delta's next attribute, or gives false after the last. */
  nextAttribute(): boolean {
    const reader = this.#reader;
    reader.offset = this.#nextAttribute;
    const head = reader.uint8();
    if (head === END_OF_DELTA) return false;
    let length: number;
    if (head & LONG_FORM) {
      this.attributeType = head & ~LONG_FORM;
      length = reader.uint8();
      if (length & LONG_FORM) length = reader.uint16();
    } else {
      this.attributeType = SHORT_TYPES[head & 7]!;
      length = head >> 3 === 0 ? 0 : (head >> 3) + 1;
    }
    this.#payloadStart = reader.skip(length);
    this.#nextAttribute = reader.offset;
    return true;
  }

  /** Decodes the current attribute. If that throws, the following ones can still be read. */
  attribute(): Attribute {
    this.#reader.offset = this.#payloadStart;
    return readAttribute(this.attributeType, this.#reader, this.#nextAttribute - this.#payloadStart);
  }

  /** A view of the current attribute's bytes. */
  payload(): Uint8Array {
    return this.#reader.data.subarray(this.#payloadStart, this.#nextAttribute);
  }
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
