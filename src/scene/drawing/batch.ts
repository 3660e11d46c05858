import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
} from "three";
import type { Disposable } from "../../base/owner.ts";
import type { GpuMaterial } from "../materials/materials.ts";
import type { Finish } from "./finish.ts";
import type { Bend, Piece } from "./piece.ts";
import { attributesOf, VERTEX_LAYOUT } from "./shape.ts";

// A copy is three attributes. `placement` is its matrix, whose last row would always be 0, 0, 0, 1, and so carries
// where its bones start, the sway of its trunk and of its branches, and its opacity. `wash` is its finish's. `detail`
// is the two frames of its morph and the share between them, and its cracks. A ring has its shift in place of frames.
const FLOATS_PER_COPY = 24;
const WASH = 16;
const DETAIL = 20;

const copy = new Float32Array(FLOATS_PER_COPY);

/** The copies of one piece in one pass. Those that are kept come first. Only what has changed is uploaded. */
export class Batch implements Disposable {
  count = 0;
  kept = 0;
  /** When its list last told the residents that it is in use. */
  touched = -1;
  readonly #geometry = new InstancedBufferGeometry();
  readonly #mesh: Mesh;
  #buffer = this.#allocate(1);
  /** The copies before this one are as the GPU has them. */
  #uploaded = 0;

  constructor(
    readonly piece: Piece,
    readonly material: GpuMaterial,
  ) {
    for (const [name, values] of attributesOf(piece.shape)) {
      this.#geometry.setAttribute(name, new BufferAttribute(values, VERTEX_LAYOUT[name]));
    }
    this.#geometry.setIndex(new BufferAttribute(piece.shape.indices, 1));
    this.#mesh = new Mesh(this.#geometry, material.material);
    this.#mesh.frustumCulled = false;
  }

  add(matrix: Float32Array, firstBone: number, finish: Finish, frames: Bend["frames"]): void {
    if (this.count === this.#buffer.count) this.#grow();
    const { wash, sway, shift } = finish;
    for (let index = 0; index < 15; index++) copy[index] = matrix[index]!;
    copy[3] = firstBone;
    copy[7] = sway ? sway.trunk : 0;
    copy[11] = sway ? sway.branches : 0;
    copy[15] = finish.opacity;
    for (let index = 0; index < 4; index++) copy[WASH + index] = wash[index]!;
    copy[DETAIL] = shift ? shift.x : (frames?.from ?? 0);
    copy[DETAIL + 1] = shift ? shift.y : (frames?.to ?? 0);
    copy[DETAIL + 2] = frames?.share ?? 0;
    copy[DETAIL + 3] = finish.cracks;
    const { array } = this.#buffer;
    const at = FLOATS_PER_COPY * this.count;
    for (let index = 0; index < FLOATS_PER_COPY; index++) {
      if (array[at + index] === copy[index]) continue;
      array[at + index] = copy[index]!;
      if (this.count < this.#uploaded) this.#uploaded = this.count;
    }
    this.count++;
  }

  /** Hands the copies over for drawing, and goes back to those that are kept. */
  take(): Mesh {
    if (this.#uploaded < this.count) {
      this.#buffer.addUpdateRange(this.#uploaded * FLOATS_PER_COPY, (this.count - this.#uploaded) * FLOATS_PER_COPY);
      this.#buffer.needsUpdate = true;
      this.#uploaded = this.count;
    }
    this.#geometry.instanceCount = this.count;
    this.count = this.kept;
    return this.#mesh;
  }

  dispose(): void {
    this.#geometry.dispose();
  }

  #grow(): void {
    const { array } = this.#buffer;
    this.#geometry.dispose();
    this.#buffer = this.#allocate(this.count * 4);
    this.#buffer.array.set(array);
  }

  #allocate(copies: number): InstancedInterleavedBuffer {
    const buffer = new InstancedInterleavedBuffer(new Float32Array(copies * FLOATS_PER_COPY), FLOATS_PER_COPY);
    this.#geometry.setAttribute("placement", new InterleavedBufferAttribute(buffer, 16, 0));
    this.#geometry.setAttribute("wash", new InterleavedBufferAttribute(buffer, 4, WASH));
    this.#geometry.setAttribute("detail", new InterleavedBufferAttribute(buffer, 4, DETAIL));
    return buffer.setUsage(DynamicDrawUsage);
  }
}
