import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  type Material,
  Mesh,
} from "three";
import type { Disposable } from "../../base/owner.ts";
import type { Piece } from "./piece.ts";
import { attributesOf, VERTEX_LAYOUT } from "./shape.ts";

const FLOATS_PER_COPY = 16;

/** A placement's last row is always 0, 0, 0, 1, so its first number carries where the copy's bones start. */
const FIRST_BONE = 3;

/** The copies of one piece in one pass. */
export class Batch implements Disposable {
  count = 0;
  readonly #geometry = new InstancedBufferGeometry();
  readonly #mesh = new Mesh<InstancedBufferGeometry, Material>(this.#geometry);
  #placements = this.#allocate(1);

  constructor(readonly piece: Piece) {
    for (const [name, values] of attributesOf(piece.shape)) {
      this.#geometry.setAttribute(name, new BufferAttribute(values, VERTEX_LAYOUT[name]));
    }
    this.#geometry.setIndex(new BufferAttribute(piece.shape.indices, 1));
    this.#mesh.frustumCulled = false;
  }

  add(matrix: Float32Array, firstBone: number): void {
    if (this.count === this.#placements.count) {
      const { array } = this.#placements;
      this.#geometry.dispose();
      this.#placements = this.#allocate(this.count * 4);
      this.#placements.array.set(array);
    }
    const start = FLOATS_PER_COPY * this.count++;
    this.#placements.array.set(matrix, start);
    this.#placements.array[start + FIRST_BONE] = firstBone;
  }

  /** Hands the copies over for drawing, and starts afresh. */
  take(material: Material): Mesh {
    this.#placements.addUpdateRange(0, this.count * FLOATS_PER_COPY);
    this.#placements.needsUpdate = true;
    this.#geometry.instanceCount = this.count;
    this.#mesh.material = material;
    this.count = 0;
    return this.#mesh;
  }

  dispose(): void {
    this.#geometry.dispose();
  }

  #allocate(copies: number): InstancedBufferAttribute {
    const placements = new InstancedBufferAttribute(new Float32Array(copies * FLOATS_PER_COPY), FLOATS_PER_COPY);
    this.#geometry.setAttribute("placement", placements.setUsage(DynamicDrawUsage));
    return placements;
  }
}
