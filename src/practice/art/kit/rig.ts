import { quat, vec3 } from "gl-matrix";
import { FULL_TURN } from "../../../base/geometry.ts";
import type { RawLayer } from "../../../resources/container.ts";
import { type Key, skeletalAnimationLayer, skeletonLayer } from "../../../resources/write/index.ts";
import type { Vector } from "./shape.ts";

/** Each bone's joint in model space, and its parent. Parents come first. At rest no bone is turned. */
export type Rig = Readonly<Record<string, readonly [joint: Vector, parent?: string]>>;

/** A bone's offset from rest. The angles are as in `Shape`: a hanging limb swings backwards as its pitch grows. */
export interface Bend {
  readonly pitch?: number;
  readonly roll?: number;
  readonly yaw?: number;
  readonly lift?: number;
}

export interface Motion {
  readonly seconds: number;
  /** How far the figure travels in that time. The motion then follows its speed. */
  readonly stride?: number;
  readonly once?: true;
  /** `phase` runs through one full turn. */
  at(phase: number): Readonly<Record<string, Bend>>;
}

const KEYS_A_SECOND = 6;
const FEWEST_KEYS = 12;

export function rigLayer(rig: Rig): RawLayer {
  const names = Object.keys(rig);
  return skeletonLayer(
    Object.entries(rig).map(([name, [joint, parent = ""]]) => {
      const position: Vector = [0, 0, 0];
      vec3.subtract(position, joint, rig[parent]?.[0] ?? position);
      return { name, parent: names.indexOf(parent), position, axis: [0, 0, 1], angle: 0 };
    }),
  );
}

export function motionLayer({ seconds, stride, once, at }: Motion): RawLayer {
  const count = Math.max(FEWEST_KEYS, Math.ceil(seconds * KEYS_A_SECOND));
  const poses = Array.from({ length: count }, (_, index) => at((index / count) * FULL_TURN));
  return skeletalAnimationLayer({
    id: -1,
    mode: once ? "once" : "loop",
    length: seconds,
    nominalSpeed: stride && stride / seconds,
    tracks: Object.keys(poses[0]!).map((bone) => ({
      bone,
      keys: poses.map((pose, index) => keyOf(pose[bone]!, (index / count) * seconds)),
    })),
  });
}

function keyOf({ pitch = 0, roll = 0, yaw = 0, lift = 0 }: Bend, time: number): Key {
  const turn = quat.identity([0, 0, 0, 1]);
  quat.rotateZ(turn, turn, yaw);
  quat.rotateY(turn, turn, pitch);
  quat.rotateX(turn, turn, roll);
  const axis: Vector = [0, 0, 0];
  const angle = quat.getAxisAngle(axis, turn);
  return { time, translation: [0, 0, lift], angle, axis };
}

/** 0 at the start and the end of a cycle. It reaches 1 halfway, or sooner and for longer as `hold` grows from 1. */
export function swell(phase: number, hold = 1): number {
  return Math.min(1, (hold * (1 - Math.cos(phase))) / 2);
}
