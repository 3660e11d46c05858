import { WireError, Writer, writeValue } from "../../protocol/values/index.ts";
import type { RawLayer } from "../container.ts";
import { BONES_PER_VERTEX } from "../layers/skin.ts";
import { ATTRIBUTE_SIZES, type AttributeName } from "../layers/vertices.ts";
import { rawLayer, within } from "./fields.ts";

export interface Vertices {
  readonly id: number;
  readonly count: number;
  /** Each holds its components vertex by vertex. */
  readonly attributes: Readonly<Partial<Record<AttributeName, readonly number[]>>>;
  /** For each bone, its weight on each vertex that it moves. */
  readonly skin?: ReadonlyMap<string, ReadonlyMap<number, number>>;
}

export interface Mesh {
  readonly id: number;
  readonly verticesId: number;
  readonly materialId: number;
  /** Which of the object's variable materials takes the place of its own. */
  readonly materialSlot?: number | undefined;
  /** Three to a triangle. */
  readonly indices: readonly number[];
}

export function verticesLayer({ id, count, attributes, skin }: Vertices): RawLayer {
  const writer = new Writer()
    .int8(1)
    .int16(id)
    .int16(within(0xffff, count, "the number of vertices"));
  const add = (name: string, body: Writer): Writer => writer.string(`${name}2`).int32(body.length).bytes(body.finish());
  const floats = (): Writer => new Writer(16 * (count + 1)).int8(1).string("f4");
  for (const [name, values] of Object.entries(attributes)) {
    const wanted = count * ATTRIBUTE_SIZES[name as AttributeName];
    if (values.length !== wanted) throw new WireError("format", `${name} has ${values.length} numbers, not ${wanted}`);
    const body = floats();
    for (const value of values) body.float32(value);
    add(name, body);
  }
  if (skin?.size) add("bones", writeSkin(floats(), skin, count));
  return rawLayer("vbuf2", writer);
}

function writeSkin(writer: Writer, skin: NonNullable<Vertices["skin"]>, count: number): Writer {
  writer.int8(BONES_PER_VERTEX);
  for (const [bone, weights] of skin) {
    writer.string(bone);
    for (const first of weights.keys()) {
      if (weights.has(within(count - 1, first, "a weighted vertex") - 1)) continue;
      let end = first;
      while (weights.has(end)) end++;
      writer.int16(end - first).int16(first);
      for (let vertex = first; vertex < end; vertex++) writer.float32(weights.get(vertex)!);
    }
    writer.int16(0).int16(0);
  }
  return writer.string("");
}

export function meshLayer({ id, verticesId, materialId, materialSlot, indices }: Mesh): RawLayer {
  const writer = new Writer().int8(129).int16(id).int16(verticesId);
  if (materialSlot !== undefined) writeValue(writer.string("vm"), materialSlot);
  writeValue(writer.string("mat"), materialId).string("");
  // An empty format name is a plain list of triangles.
  writer.string("").int16(within(0xffff, indices.length / 3, "the number of triangles"));
  for (const index of indices) writer.int16(within(0xffff, index, "a vertex index"));
  return rawLayer("mesh", writer);
}
