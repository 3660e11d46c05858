import type { Reader } from "../../protocol/values/index.ts";
import { malformed, readKeys, unknown } from "./fields.ts";

export const BONES_PER_VERTEX = 4;

export interface Skin {
  /** Matched to a skeleton's by name. */
  readonly bones: readonly string[];
  /** Four to a vertex, into `bones`; -1 where unused. */
  readonly indices: Int32Array;
  /** Four to a vertex, largest first. They sum to 1, or to 0 for a vertex that no bone moves. */
  readonly weights: Float32Array;
}

const WEIGHT_FORMATS = new Map<string, (reader: Reader) => number>([
  ["f4", (reader) => reader.float32()],
  ["un2", (reader) => reader.unorm(16)],
  ["un1", (reader) => reader.unorm(8)],
]);

export function readSkin(reader: Reader, format: string, vertexCount: number): Skin {
  const readWeight = WEIGHT_FORMATS.get(format);
  if (!readWeight) throw unknown("weight format", format);
  const mostPerVertex = reader.uint8();
  const bones: string[] = [];
  const indices = new Int32Array(vertexCount * BONES_PER_VERTEX).fill(-1);
  const weights = new Float32Array(indices.length);
  const skin = { bones, indices, weights };
  const taken = new Uint8Array(vertexCount);
  for (const bone of readKeys(reader)) {
    for (;;) {
      const count = reader.uint16();
      const first = reader.uint16();
      if (count === 0) break;
      if (first + count > vertexCount) throw malformed(`a bone moves vertices beyond the ${vertexCount} there are`);
      for (let vertex = first; vertex < first + count; vertex++) {
        const weight = readWeight(reader);
        if (weight === 0 || taken[vertex]! >= mostPerVertex) continue;
        taken[vertex]!++;
        insertWeight(skin, vertex * BONES_PER_VERTEX, bones.length, weight);
      }
    }
    bones.push(bone);
  }
  normalise(weights);
  return skin;
}

/** Keeps a vertex's weights in falling order. The smallest drops off the end. */
function insertWeight({ indices, weights }: Skin, start: number, bone: number, weight: number): void {
  const end = start + BONES_PER_VERTEX;
  let at = start;
  while (at < end && weights[at]! >= weight) at++;
  if (at === end) return;
  for (let to = end - 1; to > at; to--) {
    weights[to] = weights[to - 1]!;
    indices[to] = indices[to - 1]!;
  }
  weights[at] = weight;
  indices[at] = bone;
}

function normalise(weights: Float32Array): void {
  for (let start = 0; start < weights.length; start += BONES_PER_VERTEX) {
    const sum = weights[start]! + weights[start + 1]! + weights[start + 2]! + weights[start + 3]!;
    if (sum > 0) for (let at = start; at < start + BONES_PER_VERTEX; at++) weights[at]! /= sum;
  }
}
