import type { Reader } from "../../protocol/values/index.ts";
import { expectBytes, malformed, readPackedVector, readVector, readVersion, unknown, type Vector } from "./fields.ts";

interface VertexFrame {
  /** In seconds. */
  readonly time: number;
  /** The vertices that this frame moves. */
  readonly vertices: Uint16Array;
  /** x, y, z for each of them, added before skinning. */
  readonly positions: Float32Array;
  readonly normals: Float32Array | undefined;
}

export interface VertexAnimationLayer {
  readonly type: "manim";
  readonly id: number;
  /** Whether each next frame is any other one. */
  readonly random: boolean;
  readonly length: number;
  readonly frames: readonly VertexFrame[];
}

const Format = { end: 0, withNormals: 1, packed: 2, half: 3, ranged: 4 } as const;
const LEAST_ENTRY_BYTES = 3;

export function readVertexAnimation(reader: Reader): VertexAnimationLayer {
  readVersion(reader, 1);
  const id = reader.int16();
  const random = reader.uint8() !== 0;
  const length = reader.float32();
  const frames: VertexFrame[] = [];
  for (let format = reader.uint8(); format !== Format.end; format = reader.uint8()) {
    frames.push(readFrame(reader, format));
  }
  return { type: "manim", id, random, length, frames };
}

function readFrame(reader: Reader, format: number): VertexFrame {
  const time = reader.float32();
  const count = reader.uint16();
  const readOffset = offsetReader(reader, format);
  expectBytes(reader, count * LEAST_ENTRY_BYTES);
  const vertices = new Uint16Array(count);
  const positions = new Float32Array(count * 3);
  const normals = format === Format.withNormals ? new Float32Array(count * 3) : undefined;
  for (let entry = 0; entry < count; ) {
    let vertex = reader.uint16();
    const end = entry + reader.uint16();
    if (end > count) throw malformed(`a run goes past the frame's ${count} vertices`);
    for (; entry < end; entry++) {
      vertices[entry] = vertex++;
      positions.set(readOffset(), entry * 3);
      normals?.set(readOffset(), entry * 3);
    }
  }
  return { time, vertices, positions, normals };
}

function offsetReader(reader: Reader, format: number): () => Vector {
  if (format === Format.withNormals) return () => readVector(reader, "float32");
  if (format === Format.packed) return () => readPackedVector(reader);
  if (format === Format.half) return () => readVector(reader, "float16");
  if (format !== Format.ranged) throw unknown("frame format", format);
  const readAxis = (): (() => number) => {
    const least = reader.float16();
    const range = reader.float16();
    return () => least + range * reader.unorm(8);
  };
  const [x, y, z] = [readAxis(), readAxis(), readAxis()];
  return () => [x(), y(), z()];
}
