import { WireError, Writer } from "../values/index.ts";
import { AttributeType, NO_DATA } from "./attributes.ts";
import { END_OF_DELTA, LONG_FORM, SHORT_TYPES } from "./layout.ts";

export const DeltaFlag = {
  /** The delta holds the object's whole state, and its init frame is its frame. */
  full: 1,
  virtual: 2,
  /** The attributes are not fresh events: animations start as already run. */
  old: 4,
  /** An init frame follows the frame. */
  initFrame: 8,
} as const;

export interface RawAttribute {
  readonly type: number;
  readonly payload: Uint8Array;
}

export interface DeltaHeader {
  readonly flags: number;
  readonly id: number;
  readonly frame: number;
  /** The frame at which this incarnation of the object began, or 0. */
  readonly initFrame: number;
  readonly removed: boolean;
}

/** What changed in one object. */
export interface Delta extends DeltaHeader {
  /** Without the attribute that marks a removal. */
  readonly attributes: readonly RawAttribute[];
}

/** The longest payload that a short header can give. It cannot give a length of 1. */
const SHORT_LENGTH = 16;

/** `initFrame` is written only if the flags say so. */
export function writeDelta(writer: Writer, delta: Delta): Writer {
  writer.int8(delta.flags).int32(delta.id).int32(delta.frame);
  if (delta.flags & DeltaFlag.initFrame) writer.int32(delta.initFrame);
  if (delta.removed) writeAttribute(writer, { type: AttributeType.remove, payload: NO_DATA });
  for (const attribute of delta.attributes) writeAttribute(writer, attribute);
  return writer.int8(END_OF_DELTA);
}

/** The body of an OBJDATA datagram. */
export function encodeDeltas(deltas: readonly Delta[]): Uint8Array<ArrayBuffer> {
  return deltas.reduce(writeDelta, new Writer()).finish();
}

function writeAttribute(writer: Writer, { type, payload }: RawAttribute): void {
  const { length } = payload;
  if (length > 0xffff || (type | LONG_FORM) >= END_OF_DELTA || type >= LONG_FORM) {
    throw new WireError("limit", `an object attribute of type ${type} and ${length} bytes cannot be sent`);
  }
  const short = SHORT_TYPES.indexOf(type);
  if (short >= 0 && length !== 1 && length <= SHORT_LENGTH) writer.int8(short | (Math.max(0, length - 1) << 3));
  else if (length < LONG_FORM) writer.int8(type | LONG_FORM).int8(length);
  else
    writer
      .int8(type | LONG_FORM)
      .int8(LONG_FORM)
      .int16(length);
  writer.bytes(payload);
}
