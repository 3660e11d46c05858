import { mat4, quat, vec3 } from "gl-matrix";
import type { SkeletonLayer } from "../layers/skeleton.ts";

interface PosedBone {
  /** Relative to the parent. */
  readonly position: Float32Array;
  readonly rotation: Float32Array;
  /** From the bone's space to the model's, column-major. It is as of the last `update`. */
  readonly matrix: Float32Array;
}

/** A skeleton's bones at one moment. It starts as the bind pose. */
export class Pose {
  readonly bones: readonly PosedBone[];
  /** Seven numbers to a bone: its position, then its rotation. */
  readonly #local: Float32Array;
  readonly #bind: Float32Array;

  constructor(readonly skeleton: SkeletonLayer) {
    const matrices = new Float32Array(skeleton.bones.length * 16);
    this.#local = new Float32Array(skeleton.bones.length * 7);
    this.bones = skeleton.bones.map((bone, index) => {
      const position = this.#local.subarray(index * 7, index * 7 + 3);
      const rotation = this.#local.subarray(index * 7 + 3, index * 7 + 7);
      position.set(bone.position);
      quat.normalize(rotation, quat.setAxisAngle(rotation, bone.axis, bone.angle));
      return { position, rotation, matrix: matrices.subarray(index * 16, index * 16 + 16) };
    });
    this.#bind = this.#local.slice();
    this.update();
  }

  /** The bone's transform in model space. */
  matrixOf(name: string): Float32Array | undefined {
    return this.bones[this.skeleton.boneIndex.get(name) ?? -1]?.matrix;
  }

  /** Goes back to the bind pose. */
  reset(): void {
    this.#local.set(this.#bind);
  }

  /** Takes the bones of another pose of the same skeleton. */
  copy(other: Pose): void {
    this.#local.set(other.#local);
  }

  /** Moves `share` of the way to another pose of the same skeleton. */
  blend(other: Pose, share: number): void {
    for (const [index, { position, rotation }] of this.bones.entries()) {
      vec3.lerp(position, position, other.bones[index]!.position, share);
      quat.slerp(rotation, rotation, other.bones[index]!.rotation, share);
    }
  }

  /** Brings the matrices into line with the positions and rotations. */
  update(): void {
    for (let index = 0; index < this.bones.length; index++) {
      const { position, rotation, matrix } = this.bones[index]!;
      const { parent } = this.skeleton.bones[index]!;
      mat4.fromRotationTranslation(matrix, rotation, position);
      if (parent >= 0) mat4.multiply(matrix, this.bones[parent]!.matrix, matrix);
    }
  }
}
