import { Reader } from "./reader.ts";
import { FLOAT8, FLOAT16 } from "./small-floats.ts";
import {
  Color,
  Coord,
  FloatColor,
  FloatCoord,
  isList,
  type PackedKind,
  Real,
  ResourceId,
  ResourceRef,
  Uid,
  type Value,
  ValueMap,
} from "./value.ts";
import { WireError } from "./wire-error.ts";
import { Writer } from "./writer.ts";

enum Tag {
  end = 0,
  int32 = 1,
  string = 2,
  coord = 3,
  uint8 = 4,
  uint16 = 5,
  color = 6,
  floatColor = 7,
  list = 8,
  int8 = 9,
  int16 = 10,
  nil = 12,
  uid = 13,
  bytes = 14,
  float32 = 15,
  float64 = 16,
  floatCoord32 = 18,
  floatCoord64 = 19,
  firstPacked = 21,
  map = 32,
  int64 = 33,
  resourceRef = 34,
  resourceId = 35,
}

/** In tag order from `Tag.firstPacked`. */
const PACKED: readonly { readonly kind: PackedKind; readonly bits: 8 | 16 | 32 }[] = [
  { kind: "f8", bits: 8 },
  { kind: "f16", bits: 16 },
  ...([8, 16, 32] as const).flatMap((bits) =>
    (["s", "u", "m"] as const).map((form) => ({ kind: `${form}norm${bits}` as const, bits })),
  ),
];

/** Real messages nest about five deep. The limit keeps a hostile one from overflowing the stack. */
export const MAX_NESTING = 64;

/** Real messages hold some thousands at most. A value of two bytes can take a hundred in memory. */
const MAX_VALUES = 1_000_000;

export const NO_RESOURCE = 0xffff;

/** Reads values up to an end tag or the end of the data. */
export function readList(reader: Reader, depth = 0): Value[] {
  if (depth > MAX_NESTING) {
    throw new WireError("limit", `lists nest more than ${MAX_NESTING} deep at offset ${reader.offset}`);
  }
  const values: Value[] = [];
  while (!reader.atEnd) {
    const tag = reader.uint8();
    if (tag === Tag.end) break;
    if (++reader.valueCount > MAX_VALUES) throw new WireError("limit", `lists hold more than ${MAX_VALUES} values`);
    values.push(readPayload(reader, tag, depth));
  }
  return values;
}

export function readValue(reader: Reader): Value {
  return readPayload(reader, reader.uint8(), 0);
}

export function decodeList(bytes: Uint8Array): Value[] {
  return readList(new Reader(bytes));
}

function readPayload(reader: Reader, tag: number, depth: number): Value {
  switch (tag) {
    case Tag.int32:
      return reader.int32();
    case Tag.string:
      return reader.string();
    case Tag.coord:
      return reader.coord();
    case Tag.uint8:
      return reader.uint8();
    case Tag.uint16:
      return reader.uint16();
    case Tag.color:
      return reader.color();
    case Tag.floatColor:
      return new FloatColor(reader.float32(), reader.float32(), reader.float32(), reader.float32());
    case Tag.list:
      return readList(reader, depth + 1);
    case Tag.int8:
      return reader.int8();
    case Tag.int16:
      return reader.int16();
    case Tag.nil:
      return null;
    case Tag.uid:
      return new Uid(reader.uint64());
    case Tag.bytes:
      return reader.sizedBytes();
    case Tag.float32:
      return new Real("f32", reader.float32());
    case Tag.float64:
      return new Real("f64", reader.float64());
    case Tag.floatCoord32:
      return new FloatCoord(reader.float32(), reader.float32());
    case Tag.floatCoord64:
      return new FloatCoord(reader.float64(), reader.float64());
    case Tag.map:
      return pairUp(readList(reader, depth + 1), reader.offset);
    case Tag.int64:
      return reader.int64();
    case Tag.resourceRef:
      return new ResourceRef(reader.string(), reader.uint16());
    case Tag.resourceId: {
      const id = reader.uint16();
      return id === NO_RESOURCE ? null : new ResourceId(id);
    }
    default:
      return readPacked(reader, tag);
  }
}

function readPacked(reader: Reader, tag: number): Real {
  const packed = PACKED[tag - Tag.firstPacked];
  if (!packed) throw new WireError("format", `unknown value tag ${tag} at offset ${reader.offset - 1}`);
  const { kind, bits } = packed;
  const raw = reader.unsigned(bits);
  if (kind === "f8") return new Real(kind, FLOAT8.decode(raw), raw);
  if (kind === "f16") return new Real(kind, FLOAT16.decode(raw), raw);
  // Multiplying by the reciprocal, not dividing, gives the official client's last bit.
  const range = 2 ** bits;
  if (kind.startsWith("u")) return new Real(kind, raw * (1 / (range - 1)), raw);
  if (kind.startsWith("m")) return new Real(kind, raw * (1 / range), raw);
  const half = range / 2;
  if (raw === 2 ** 31) throw new WireError("format", `snorm32 out of range at offset ${reader.offset - 4}`);
  const clamped = raw === half ? half + 1 : raw;
  return new Real(kind, (clamped < half ? clamped : clamped - range) * (1 / (half - 1)), clamped);
}

function pairUp(items: readonly Value[], end: number): ValueMap {
  if (items.length % 2 !== 0) throw new WireError("format", `the map before offset ${end} has a key with no value`);
  const pairs = new Map<unknown, [Value, Value]>();
  for (let index = 0; index < items.length; index += 2) {
    const key = items[index]!;
    pairs.set(identityOf(key), [key, items[index + 1]!]);
  }
  return new ValueMap([...pairs.values()]);
}

/** Equal for equal keys. Lists, maps and bytes never equal one another, as in the official client. */
function identityOf(key: Value): unknown {
  if (key === null || typeof key === "number" || typeof key === "bigint") return key;
  if (typeof key === "string") return `"${key}`;
  if (isList(key) || key instanceof ValueMap || key instanceof Uint8Array) return key;
  return encodeList([key]).join();
}

/** Writes the values with no end tag, which suits the last field of a message. */
export function writeList(writer: Writer, values: readonly Value[]): Writer {
  for (const value of values) writeValue(writer, value);
  return writer;
}

/** Writes the values and an end tag. */
export function writeClosedList(writer: Writer, values: readonly Value[]): Writer {
  return writeList(writer, values).int8(Tag.end);
}

export function encodeList(values: readonly Value[]): Uint8Array<ArrayBuffer> {
  return writeList(new Writer(), values).finish();
}

/** Picks the tags that the official client picks. */
export function writeValue(writer: Writer, value: Value): Writer {
  if (typeof value === "number" || typeof value === "bigint") return writeInteger(writer, value);
  if (typeof value === "string") return writer.int8(Tag.string).string(value);
  if (value === null) return writer.int8(Tag.nil);
  if (isList(value)) return writeClosedList(writer.int8(Tag.list), value);
  if (value instanceof Coord) return writer.int8(Tag.coord).coord(value);
  if (value instanceof Real) return writeReal(writer, value);
  if (value instanceof Uint8Array) return writer.int8(Tag.bytes).sizedBytes(value);
  if (value instanceof ResourceId) return writer.int8(Tag.resourceId).int16(value.id);
  if (value instanceof ResourceRef) return writer.int8(Tag.resourceRef).string(value.name).int16(value.version);
  if (value instanceof Color) return writer.int8(Tag.color).color(value);
  if (value instanceof FloatCoord) return writer.int8(Tag.floatCoord64).float64(value.x).float64(value.y);
  if (value instanceof Uid) return writer.int8(Tag.uid).int64(value.value);
  if (value instanceof FloatColor) {
    return writer.int8(Tag.floatColor).float32(value.r).float32(value.g).float32(value.b).float32(value.a);
  }
  if (value instanceof ValueMap) return writeClosedList(writer.int8(Tag.map), value.entries.flat());
  throw new WireError("format", `${typeof value} ${String(value)} is not a value that can be sent`);
}

function writeInteger(writer: Writer, whole: number | bigint): Writer {
  if (typeof whole === "number" && !Number.isSafeInteger(whole)) {
    throw new WireError("format", `${whole} is not an integer: send it as float32() or float64()`);
  }
  const value = Number(whole);
  if (value >= 0 && value <= 0xff) return writer.int8(Tag.uint8).int8(value);
  if (value >= 0 && value <= 0xffff) return writer.int8(Tag.uint16).int16(value);
  if (value < 0 && value >= -0x80) return writer.int8(Tag.int8).int8(value);
  if (value < 0 && value >= -0x8000) return writer.int8(Tag.int16).int16(value);
  if (value === (value | 0)) return writer.int8(Tag.int32).int32(value);
  const long = BigInt(whole);
  if (long !== BigInt.asIntN(64, long)) throw new WireError("format", `${long} does not fit in 64 bits`);
  return writer.int8(Tag.int64).int64(long);
}

function writeReal(writer: Writer, real: Real): Writer {
  if (real.kind === "f32") return writer.int8(Tag.float32).float32(real.value);
  if (real.kind === "f64") return writer.int8(Tag.float64).float64(real.value);
  const index = PACKED.findIndex(({ kind }) => kind === real.kind);
  return writer.int8(Tag.firstPacked + index).integer(PACKED[index]!.bits, real.raw);
}

/** The same for equal values, and so fit to be the key of a `Map`. */
export function keyOfValues(values: readonly Value[]): string {
  return encodeList(values).join();
}
