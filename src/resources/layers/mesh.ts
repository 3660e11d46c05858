import type { Reader, Value } from "../../protocol/values/index.ts";
import { expectBytes, malformed, type Properties, readProperties, unknown } from "./fields.ts";
import { NamedArguments } from "./named-arguments.ts";

export interface MeshLayer {
  readonly type: "mesh";
  /** Negative for a mesh that is always shown; otherwise a bit of the object's state. */
  readonly id: number;
  /** The id of a `vbuf2` of the same resource. */
  readonly verticesId: number;
  /** The id of a `mat2` of the same resource, or negative for none. */
  readonly materialId: number;
  /** Three to a triangle. */
  readonly indices: Uint16Array;
  /** `cz` is the drawing order in a composite, and `vm` a slot for a variable material. */
  readonly properties: Properties;
}

interface Header {
  readonly id: number;
  readonly verticesId: number;
  readonly properties: Properties;
  readonly strips: boolean;
  readonly triangles: number;
}

const NAMED_FORM = 129;
const Flag = { id: 2, ref: 4, properties: 8, verticesId: 16, strips: 32, limit: 64 } as const;

export function readMesh(reader: Reader): MeshLayer {
  const form = reader.uint8();
  if (form >= Flag.limit && form !== NAMED_FORM) throw unknown("form", form);
  const { id, verticesId, properties, strips, triangles } =
    form === NAMED_FORM ? readNamedHeader(reader) : readFlaggedHeader(reader, form);
  expectBytes(reader, strips ? triangles : triangles * 6);
  const indices = new Uint16Array(triangles * 3);
  if (strips) readStrips(reader, indices);
  else for (let at = 0; at < indices.length; at++) indices[at] = reader.uint16();
  const materialId = new NamedArguments(properties).integer("mat", -1);
  return { type: "mesh", id, verticesId, materialId, indices, properties };
}

function readNamedHeader(reader: Reader): Header {
  const id = reader.int16();
  const verticesId = reader.int16();
  const properties = readProperties(reader);
  const format = reader.string();
  if (format !== "" && format !== "strips") throw unknown("index format", format);
  return { id, verticesId, properties, strips: format === "strips", triangles: reader.uint16() };
}

function readFlaggedHeader(reader: Reader, flags: number): Header {
  const triangles = reader.uint16();
  const properties = new Map<string, Value>();
  const materialId = reader.int16();
  if (materialId >= 0) properties.set("mat", materialId);
  const id = flags & Flag.id ? reader.int16() : -1;
  if (flags & Flag.ref) properties.set("ref", reader.int16());
  if (flags & Flag.properties) {
    for (const [key, value] of readProperties(reader, () => integerOrText(reader.string()))) properties.set(key, value);
  }
  const verticesId = flags & Flag.verticesId ? reader.int16() : 0;
  return { id, verticesId, properties, strips: (flags & Flag.strips) !== 0, triangles };
}

function integerOrText(text: string): Value {
  return /^[+-]?\d+$/.test(text) && Number(text) === (Number(text) | 0) ? Number(text) : text;
}

/** After a strip's first triangle, each step adds one vertex and says which of two edges it builds on. */
function readStrips(reader: Reader, indices: Uint16Array): void {
  for (let at = 0; at < indices.length; ) {
    let a = reader.uint16();
    let b = a + readStep(reader).delta;
    let c = b + readStep(reader).delta;
    const end = at + 3 * (1 + reader.uint8());
    if (end > indices.length) throw malformed("a strip runs past the last triangle");
    for (;;) {
      indices[at++] = a;
      indices[at++] = b;
      indices[at++] = c;
      if (at === end) break;
      const { delta, otherEdge } = readStep(reader);
      if (otherEdge) a = c;
      else b = c;
      c += delta;
    }
  }
}

/** Six bits and then seven to a byte, signed. Zero cannot occur, so the values from 0 up stand for one more. */
function readStep(reader: Reader): { delta: number; otherEdge: boolean } {
  const first = reader.uint8();
  let value = first & 0x3f;
  let bits = 6;
  for (let more = first & 0x40; more; bits += 7) {
    if (bits > 20) throw malformed("a step in a strip is longer than any index");
    const byte = reader.uint8();
    value |= (byte & 0x7f) << bits;
    more = byte & 0x80;
  }
  const signed = (value << (32 - bits)) >> (32 - bits);
  return { delta: signed < 0 ? signed : signed + 1, otherEdge: first >= 0x80 };
}
