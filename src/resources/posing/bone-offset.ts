import { mat4, quat, vec3 } from "gl-matrix";
import type { BoneOffsetLayer, OffsetStep } from "../layers/skeleton.ts";

/** What has attachment points, such as a `Pose`. */
export interface Host {
  matrixOf(name: string): Float32Array | undefined;
}

/** The attachment point's transform in the host's model space. Throws if it names a point that the host lacks. */
export function placeBoneOffset(
  offset: BoneOffsetLayer,
  host: Host,
  out: Float32Array = new Float32Array(16),
): Float32Array {
  mat4.identity(out);
  for (const step of offset.steps) applyStep(out, step, host);
  return out;
}

function applyStep(out: Float32Array, step: OffsetStep, host: Host): mat4 {
  switch (step.kind) {
    case "translate":
      return mat4.translate(out, out, step.by);
    case "rotate":
      return mat4.rotate(out, out, step.angle, step.axis);
    case "scale":
      return mat4.scale(out, out, [step.by, step.by, step.by]);
    case "attach":
      return mat4.multiply(out, out, pointOf(host, step.point));
    case "unrotate":
      return mat4.fromRotationTranslationScale(out, [0, 0, 0, 1], originOf(out), mat4.getScaling([0, 0, 0], out));
    case "align": {
      const from = originOf(pointOf(host, step.from));
      const towards = originOf(pointOf(host, step.to));
      vec3.normalize(towards, vec3.subtract(towards, towards, from));
      const turn = quat.rotationTo([0, 0, 0, 1], step.direction, towards);
      return mat4.multiply(out, out, mat4.fromRotationTranslation(mat4.create(), turn, from));
    }
  }
}

function pointOf(host: Host, name: string): Float32Array {
  const matrix = host.matrixOf(name);
  if (!matrix) throw new Error(`there is no bone or attachment point named "${name}"`);
  return matrix;
}

function originOf(matrix: Float32Array): vec3 {
  return mat4.getTranslation([0, 0, 0], matrix);
}
