import { clamp } from "../../base/geometry.ts";
import { Writer } from "../../protocol/values/index.ts";
import type { RawLayer } from "../container.ts";
import type { Vector } from "../layers/fields.ts";
import { PLAY_MODES, type SkeletalAnimationLayer } from "../layers/skeletal-animation.ts";
import type { Bone, OffsetStep, Turn } from "../layers/skeleton.ts";
import { rawLayer, within, writePackedTurn, writeVector } from "./fields.ts";

/** An offset from the bind pose at a time in seconds. */
export interface Key extends Turn {
  readonly time: number;
  readonly translation: Vector;
}

export interface SkeletalAnimation extends Pick<SkeletalAnimationLayer, "id" | "mode" | "length" | "nominalSpeed"> {
  readonly tracks: readonly { readonly bone: string; readonly keys: readonly Key[] }[];
}

/** The steps that a fixed attachment point needs. */
export type FixedStep = Extract<OffsetStep, { kind: "translate" | "rotate" }>;

/** In place of a bone's name, it selects the packed format. */
const PACKED_BONES = "\u0001";
const Flag = { nominalSpeed: 1, packed: 2 } as const;
const Opcode = { translate: 16, rotate: 17 } as const;

export function skeletonLayer(bones: readonly Bone[]): RawLayer {
  const writer = new Writer().string(PACKED_BONES);
  for (const bone of bones) {
    writer.string(bone.name).string(bones[bone.parent]?.name ?? "");
    writePackedTurn(writeVector(writer, bone.position), bone);
  }
  return rawLayer("skel", writer);
}

export function skeletalAnimationLayer({ id, mode, length, nominalSpeed, tracks }: SkeletalAnimation): RawLayer {
  const flags = Flag.packed | (nominalSpeed === undefined ? 0 : Flag.nominalSpeed);
  const writer = new Writer().int16(id).int8(flags).int8(PLAY_MODES.indexOf(mode)).float32(length);
  if (nominalSpeed !== undefined) writer.float32(nominalSpeed);
  for (const { bone, keys } of tracks) {
    writer.string(bone).int16(within(0xffff, keys.length, "the number of a track's keys"));
    for (const key of keys) {
      writer.int16(Math.round(clamp(key.time / length, 0, 1) * 0xffff));
      for (const part of key.translation) writer.float16(part);
      writePackedTurn(writer, key);
    }
  }
  return rawLayer("skan", writer);
}

export function boneOffsetLayer(id: string, steps: readonly FixedStep[]): RawLayer {
  const writer = new Writer().string(id);
  for (const step of steps) {
    writer.int8(Opcode[step.kind]);
    if (step.kind === "translate") writeVector(writer, step.by);
    else writePackedTurn(writer, step);
  }
  return rawLayer("boneoff", writer);
}
