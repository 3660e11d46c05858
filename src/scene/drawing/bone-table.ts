import { DataTexture, FloatType, RGBAFormat } from "three";
import type { Disposable } from "../../base/owner.ts";
import { FLOATS_PER_BONE } from "./piece.ts";

export const BONES_PER_ROW = 256;

/** Every WebGL2 has textures of this height. It is room for 15,000 people. */
const MAX_ROWS = 2048;

/** The bones of all that one pass draws, in one texture, so that skinned pieces can be instanced too. */
export class BoneTable implements Disposable {
  #data = new Float32Array(BONES_PER_ROW * FLOATS_PER_BONE);
  readonly uniform = { value: textureOf(this.#data) };
  readonly #starts = new Map<Float32Array, number>();
  #used = 0;
  #kept = 0;

  clear(): void {
    this.#kept = 0;
    this.rewind();
  }

  /** The bones that are in it now outlast a `rewind`. */
  keep(): void {
    this.#kept = this.#used;
    this.#starts.clear();
  }

  rewind(): void {
    this.#starts.clear();
    this.#used = this.#kept;
  }

  /** The index that the first of these bones has in the table, or `undefined` if it is full. */
  add(bones: Float32Array): number | undefined {
    const known = this.#starts.get(bones);
    if (known !== undefined) return known;
    const end = this.#used + bones.length;
    if (end > MAX_ROWS * BONES_PER_ROW * FLOATS_PER_BONE) return undefined;
    while (end > this.#data.length) this.#grow();
    const start = this.#used / FLOATS_PER_BONE;
    this.#data.set(bones, this.#used);
    this.#starts.set(bones, start);
    this.#used = end;
    this.uniform.value.needsUpdate = true;
    return start;
  }

  dispose(): void {
    this.uniform.value.dispose();
  }

  #grow(): void {
    const grown = new Float32Array(this.#data.length * 2);
    grown.set(this.#data);
    this.#data = grown;
    this.uniform.value.dispose();
    this.uniform.value = textureOf(grown);
  }
}

function textureOf(data: Float32Array): DataTexture {
  return new DataTexture(data, BONES_PER_ROW * 3, data.length / FLOATS_PER_BONE / BONES_PER_ROW, RGBAFormat, FloatType);
}
