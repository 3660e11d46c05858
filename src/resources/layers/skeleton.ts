import { appendTo } from "../../base/collections.ts";
import type { Reader } from "../../protocol/values/index.ts";
import {
  malformed,
  normalised,
  readAngle,
  readDirection,
  readVector,
  unknown,
  untilEnd,
  type Vector,
} from "./fields.ts";

/** A bone in the bind pose, relative to its parent. */
export interface Bone {
  readonly name: string;
  /** An index into the skeleton's bones, lower than this bone's; -1 for a root. */
  readonly parent: number;
  readonly position: Vector;
  /** Of unit length, or zero. */
  readonly axis: Vector;
  readonly angle: number;
}

export interface SkeletonLayer {
  readonly type: "skel";
  /** Parents come before their children, whatever the file's order. */
  readonly bones: readonly Bone[];
  readonly boneIndex: ReadonlyMap<string, number>;
}

export type OffsetStep =
  | { readonly kind: "translate"; readonly by: Vector }
  | { readonly kind: "rotate"; readonly angle: number; readonly axis: Vector }
  /** To the host's attachment point of that name. */
  | { readonly kind: "attach"; readonly point: string }
  /** To the bone `from`, turned so that `direction` points at the bone `to`. */
  | { readonly kind: "align"; readonly direction: Vector; readonly from: string; readonly to: string }
  | { readonly kind: "unrotate" }
  | { readonly kind: "scale"; readonly by: number };

/** An attachment point. */
export interface BoneOffsetLayer {
  readonly type: "boneoff";
  readonly id: string;
  /** Nested transforms, outermost first. */
  readonly steps: readonly OffsetStep[];
}

type LooseBone = Omit<Bone, "parent"> & { readonly parent: string };

export function readSkeleton(reader: Reader): SkeletonLayer {
  const children = new Map<string, LooseBone[]>();
  let count = 0;
  let format = 0;
  while (!reader.atEnd) {
    const name = reader.string();
    // A name that is one control character switches the format instead.
    if (name.length === 1 && name < " ") {
      format = name.charCodeAt(0);
      continue;
    }
    const bone = readBone(reader, name, format);
    appendTo(children, bone.parent, bone);
    count++;
  }
  const bones: Bone[] = (children.get("") ?? []).map((root) => ({ ...root, parent: -1 }));
  const boneIndex = new Map<string, number>();
  for (const [index, { name }] of bones.entries()) {
    if (name === "" || boneIndex.has(name)) throw malformed(`the bone name "${name}" is empty or used twice`);
    boneIndex.set(name, index);
    for (const child of children.get(name) ?? []) bones.push({ ...child, parent: index });
  }
  if (bones.length < count) throw malformed("a bone's parent is missing, or descends from it");
  return { type: "skel", bones, boneIndex };
}

function readBone(reader: Reader, name: string, format: number): LooseBone {
  if (format > 1) throw unknown("bone format", format);
  if (format === 1) {
    const parent = reader.string();
    return { name, parent, position: readVector(reader, "float32"), ...readPackedTurn(reader) };
  }
  const position = readVector(reader, "cpfloat");
  const axis = normalised(...readVector(reader, "cpfloat"));
  return { name, position, axis, angle: reader.cpfloat(), parent: reader.string() };
}

export interface Turn {
  readonly angle: number;
  readonly axis: Vector;
}

export function readTurn(reader: Reader): Turn {
  return { angle: reader.cpfloat(), axis: readVector(reader, "cpfloat") };
}

export function readPackedTurn(reader: Reader): Turn {
  return { angle: readAngle(reader), axis: readDirection(reader) };
}

export function readBoneOffset(reader: Reader): BoneOffsetLayer {
  return { type: "boneoff", id: reader.string(), steps: untilEnd(reader, () => readOffsetStep(reader)) };
}

/** Opcodes from 16 are the packed forms of those from 0. */
function readOffsetStep(reader: Reader): OffsetStep {
  const opcode = reader.uint8();
  switch (opcode) {
    case 0:
    case 16:
      return { kind: "translate", by: readVector(reader, opcode === 0 ? "cpfloat" : "float32") };
    case 1:
    case 17:
      return { kind: "rotate", ...(opcode === 1 ? readTurn(reader) : readPackedTurn(reader)) };
    case 2:
      return { kind: "attach", point: reader.string() };
    case 3:
    case 19: {
      const direction = opcode === 3 ? normalised(...readVector(reader, "cpfloat")) : readDirection(reader);
      return { kind: "align", direction, from: reader.string(), to: reader.string() };
    }
    case 4:
      return { kind: "unrotate" };
    case 5:
      return { kind: "scale", by: reader.float32() };
    default:
      throw unknown("opcode", opcode);
  }
}
