import { Reader } from "../../protocol/values/index.ts";
import { expectBytes, malformed, readPackedVector, readVersion, unfold, unknown, type Vector } from "./fields.ts";
import { readSkin, type Skin } from "./skin.ts";

/** Components to a vertex. `tex` and `otex` are the two sets of texture coordinates; `bit` is the bitangent. */
export const ATTRIBUTE_SIZES = { pos: 3, nrm: 3, tan: 3, bit: 3, tex: 2, otex: 2, col: 4 } as const;

export type AttributeName = keyof typeof ATTRIBUTE_SIZES;

/** Model space has z up and 11 units to a tile, and its y is the negative of the map's. */
export interface VerticesLayer {
  readonly type: "vbuf2";
  readonly id: number;
  readonly count: number;
  /** Each holds its components vertex by vertex. */
  readonly attributes: Readonly<Partial<Record<AttributeName, Float32Array>>>;
  readonly skin: Skin | undefined;
}

/** Formats that hold a whole vector in one piece: its length in bytes, and how to read it. */
const VECTOR_FORMATS = new Map<string, readonly [number, (reader: Reader) => Vector]>([
  ["sf9995", [4, readPackedVector]],
  ["uvec2", [4, (reader) => unfold(reader.int16() / 32767, reader.int16() / 32767)]],
  ["uvec1", [2, (reader) => unfold(reader.int8() / 127, reader.int8() / 127)]],
  ["uvech", [1, (reader) => unfoldNibbles(reader.int8())]],
]);

export function readVertices(reader: Reader): VerticesLayer {
  const framed = readVersion(reader, 0, 1) === 1;
  const id = framed ? reader.int16() : 0;
  const count = reader.uint16();
  // Positions take at least a byte each, so this bounds the skin too, whose weights may be few.
  expectBytes(reader, count);
  const attributes: Partial<Record<AttributeName, Float32Array>> = {};
  let skin: Skin | undefined;
  while (!reader.atEnd) {
    const label = reader.string();
    const body = framed ? new Reader(reader.bytes(reader.int32())) : reader;
    const name = label.replace(/2$/, "");
    if (name !== "bones" && !isAttribute(name)) throw unknown("attribute", label);
    const format = name === label ? "f4" : readFormat(body);
    if (name !== "bones") attributes[name] = readAttribute(body, format, count, ATTRIBUTE_SIZES[name]);
    else if (skin) throw malformed("it has two sets of skin weights");
    else skin = readSkin(body, format, count);
  }
  return { type: "vbuf2", id, count, attributes, skin };
}

function isAttribute(name: string): name is AttributeName {
  return Object.hasOwn(ATTRIBUTE_SIZES, name);
}

function readFormat(reader: Reader): string {
  readVersion(reader, 1);
  return reader.string();
}

function readAttribute(reader: Reader, format: string, count: number, size: number): Float32Array {
  const vectors = VECTOR_FORMATS.get(format);
  if (!vectors) return readComponents(reader, format, count * size);
  if (size !== 3) throw malformed(`the format ${format} cannot hold ${size} components`);
  const [bytes, read] = vectors;
  expectBytes(reader, count * bytes);
  const values = new Float32Array(count * 3);
  for (let at = 0; at < values.length; at += 3) values.set(read(reader), at);
  return values;
}

/** A format's name is its kind (float, signed, unsigned or ranged) and then a component's length in bytes. */
function readComponents(reader: Reader, format: string, total: number): Float32Array {
  const [, kind, length] = /^(f|sn|un|rn)([124])$/.exec(format) ?? [];
  if (!kind) throw unknown("attribute format", format);
  const bits = length === "1" ? 8 : length === "2" ? 16 : 32;
  const least = kind === "rn" ? reader.float32() : 0;
  const range = kind === "f" ? 1 : reader.float32();
  expectBytes(reader, (total * bits) / 8);
  const read = reader[kind === "f" ? (`float${bits}` as const) : (`${kind === "sn" ? "" : "u"}int${bits}` as const)];
  const step = kind === "f" ? 1 : range / (2 ** (kind === "sn" ? bits - 1 : bits) - 1);
  const values = new Float32Array(total);
  for (let at = 0; at < total; at++) values[at] = least + read.call(reader) * step;
  return values;
}

function unfoldNibbles(byte: number): Vector {
  return unfold((byte >> 4) / 7, ((byte << 28) >> 28) / 7);
}
