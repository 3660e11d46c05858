import type { Rgba } from "../../base/color.ts";
import type { Point } from "../../base/geometry.ts";
import { FLOAT8, FLOAT16 } from "./small-floats.ts";
import { WireError } from "./wire-error.ts";

const UTF8 = new TextEncoder();

/** Writes untagged little-endian fields into a buffer that grows. Integers wrap to their width. */
export class Writer {
  #data: Uint8Array<ArrayBuffer>;
  #view: DataView;
  length = 0;

  constructor(capacity = 64) {
    this.#data = new Uint8Array(capacity);
    this.#view = new DataView(this.#data.buffer);
  }

  /** Makes room for `count` bytes and gives their offset. It may replace the buffer, so call it first. */
  #reserve(count: number): number {
    const start = this.length;
    this.length += count;
    if (this.length > this.#data.length) {
      const grown = new Uint8Array(Math.max(this.length, this.#data.length * 2));
      grown.set(this.#data);
      this.#data = grown;
      this.#view = new DataView(grown.buffer);
    }
    return start;
  }

  /** Signed or unsigned, as are the other integer widths. */
  int8(value: number): this {
    const at = this.#reserve(1);
    this.#data[at] = value;
    return this;
  }

  int16(value: number): this {
    const at = this.#reserve(2);
    this.#view.setInt16(at, value, true);
    return this;
  }

  int32(value: number): this {
    const at = this.#reserve(4);
    this.#view.setInt32(at, value, true);
    return this;
  }

  int64(value: bigint): this {
    const at = this.#reserve(8);
    this.#view.setBigInt64(at, value, true);
    return this;
  }

  integer(bits: 8 | 16 | 32, value: number): this {
    return bits === 8 ? this.int8(value) : bits === 16 ? this.int16(value) : this.int32(value);
  }

  float8(value: number): this {
    return this.int8(FLOAT8.encode(value));
  }

  float16(value: number): this {
    return this.int16(FLOAT16.encode(value));
  }

  float32(value: number): this {
    const at = this.#reserve(4);
    this.#view.setFloat32(at, value, true);
    return this;
  }

  float64(value: number): this {
    const at = this.#reserve(8);
    this.#view.setFloat64(at, value, true);
    return this;
  }

  /** UTF-8 and a zero byte. */
  string(text: string): this {
    if (text.includes("\0")) throw new WireError("format", "a string that holds U+0000 cannot be sent");
    return this.text(text).int8(0);
  }

  /** UTF-8 with no terminator. */
  text(text: string): this {
    return this.bytes(UTF8.encode(text));
  }

  coord(point: Point): this {
    return this.int32(point.x).int32(point.y);
  }

  color(color: Rgba): this {
    return this.int8(color.r).int8(color.g).int8(color.b).int8(color.a);
  }

  bytes(bytes: Uint8Array): this {
    const at = this.#reserve(bytes.length);
    this.#data.set(bytes, at);
    return this;
  }

  /** The counterpart of `Reader.sizedBytes`. */
  sizedBytes(bytes: Uint8Array): this {
    if (bytes.length < 0x80) this.int8(bytes.length);
    else this.int8(0x80).int32(bytes.length);
    return this.bytes(bytes);
  }

  /** A view of what has been written. */
  finish(): Uint8Array<ArrayBuffer> {
    return this.#data.subarray(0, this.length);
  }
}
