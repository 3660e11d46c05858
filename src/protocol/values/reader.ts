import type { Point } from "../../base/geometry.ts";
import { FLOAT8, FLOAT16 } from "./small-floats.ts";
import { Color, Coord } from "./value.ts";
import { WireError } from "./wire-error.ts";

const UTF8 = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * The names of messages, widgets and resources come again and again, and decoding one costs ten times as much as
 * recognising it. They are kept by hash, each with a character for a byte. No result depends on what is in here.
 */
const RECENT_NAMES = new Array<string>(1024).fill("");
const MAX_NAME_LENGTH = 64;

/** Reads untagged little-endian fields. A short read throws a `WireError` that names the offset. */
export class Reader {
  readonly #view: DataView;
  /** Kept, because asking `data` for them is a call into the engine, and views are made from them all the time. */
  readonly #buffer: ArrayBufferLike;
  readonly #origin: number;
  readonly #length: number = 0;
  offset = 0;
  /** The typed values that have been read from it, for their limit. */
  valueCount = 0;

  constructor(readonly data: Uint8Array) {
    this.#buffer = data.buffer;
    this.#origin = data.byteOffset;
    this.#length = data.length;
    this.#view = new DataView(this.#buffer, this.#origin, data.length);
  }

  get remaining(): number {
    return this.#length - this.offset;
  }

  get atEnd(): boolean {
    return this.offset >= this.#length;
  }

  /** Moves past `count` bytes and gives the offset of the first. */
  skip(count: number): number {
    const start = this.offset;
    if (!(count >= 0 && count <= this.#length - start)) this.#refuse(count);
    this.offset = start + count;
    return start;
  }

  #refuse(count: number): never {
    if (count < 0) throw new WireError("format", `negative length ${count} before offset ${this.offset}`);
    throw new WireError("truncated", `${count} bytes wanted at offset ${this.offset}, but ${this.remaining} are left`);
  }

  uint8(): number {
    return this.data[this.skip(1)]!;
  }

  int8(): number {
    return this.#view.getInt8(this.skip(1));
  }

  uint16(): number {
    return this.#view.getUint16(this.skip(2), true);
  }

  int16(): number {
    return this.#view.getInt16(this.skip(2), true);
  }

  uint32(): number {
    return this.#view.getUint32(this.skip(4), true);
  }

  int32(): number {
    return this.#view.getInt32(this.skip(4), true);
  }

  uint64(): bigint {
    return this.#view.getBigUint64(this.skip(8), true);
  }

  int64(): bigint {
    return this.#view.getBigInt64(this.skip(8), true);
  }

  float8(): number {
    return FLOAT8.decode(this.uint8());
  }

  float16(): number {
    return FLOAT16.decode(this.uint16());
  }

  float32(): number {
    return this.#view.getFloat32(this.skip(4), true);
  }

  float64(): number {
    return this.#view.getFloat64(this.skip(8), true);
  }

  /** The five-byte float of resource files: an exponent, then a sign bit and 31 bits of fraction. */
  cpfloat(): number {
    const exponent = this.int8();
    const word = this.uint32();
    const fraction = word & 0x7fffffff;
    if (exponent === -128) {
      if (fraction === 0) return 0;
      throw new WireError("format", `invalid five-byte float at offset ${this.offset - 5}`);
    }
    return (word >>> 31 ? -1 : 1) * (1 + fraction / 2 ** 31) * 2 ** exponent;
  }

  /** -1..1. Below 32 bits the three norms are rounded to float32, as in the official client. */
  snorm(bits: 8 | 16 | 32): number {
    const raw = bits === 8 ? this.int8() : bits === 16 ? this.int16() : this.int32();
    return narrow(bits, Math.max(-1, raw / (2 ** (bits - 1) - 1)));
  }

  /** 0..1, both included. */
  unorm(bits: 8 | 16 | 32): number {
    return narrow(bits, this.unsigned(bits) / (2 ** bits - 1));
  }

  /** 0..1, 1 excluded: turns and phases. */
  mnorm(bits: 8 | 16 | 32): number {
    return narrow(bits, this.unsigned(bits) / 2 ** bits);
  }

  unsigned(bits: 8 | 16 | 32): number {
    return bits === 8 ? this.uint8() : bits === 16 ? this.uint16() : this.uint32();
  }

  /** UTF-8 up to a zero byte. */
  string(): string {
    const { data, offset: start } = this;
    let end = start;
    let hash = 0;
    for (; end < this.#length && data[end] !== 0; end++) hash = (hash * 31 + data[end]!) | 0;
    if (end >= this.#length) throw new WireError("truncated", `the string at offset ${start} has no end`);
    this.offset = end + 1;
    const slot = hash & (RECENT_NAMES.length - 1);
    if (spells(RECENT_NAMES[slot]!, data, start, end)) return RECENT_NAMES[slot]!;
    const text = UTF8.decode(new Uint8Array(this.#buffer, this.#origin + start, end - start));
    if (text.length === end - start && text.length <= MAX_NAME_LENGTH) RECENT_NAMES[slot] = text;
    return text;
  }

  coord(): Coord {
    return new Coord(this.int32(), this.int32());
  }

  /** Two signed 16-bit numbers. */
  shortPoint(): Point {
    return { x: this.int16(), y: this.int16() };
  }

  color(): Color {
    return new Color(this.uint8(), this.uint8(), this.uint8(), this.uint8());
  }

  /** A view, not a copy. */
  bytes(count: number): Uint8Array {
    return new Uint8Array(this.#buffer, this.#origin + this.skip(count), count);
  }

  /** Bytes after a one-byte length or, if that has its top bit set, after a further 32-bit length. */
  sizedBytes(): Uint8Array {
    const short = this.uint8();
    return this.bytes(short < 0x80 ? short : this.int32());
  }

  rest(): Uint8Array {
    return this.bytes(this.remaining);
  }

  /** UTF-8 to the end, with no terminator. */
  restAsText(): string {
    return UTF8.decode(this.rest());
  }
}

function spells(name: string, data: Uint8Array, start: number, end: number): boolean {
  if (name.length !== end - start) return false;
  for (let at = 0; at < name.length; at++) if (name.charCodeAt(at) !== data[start + at]) return false;
  return true;
}

function narrow(bits: number, value: number): number {
  return bits === 32 ? value : Math.fround(value);
}
