import { PICKING_SECONDS, STRIKING_SECONDS } from "../catalogue/index.ts";
import { type Bend, ball, box, join, lathe, type Motion, type Rig, rod, type Shape, swell } from "../kit/index.ts";

export const PERSON_RIG: Rig = {
  hips: [[0, 0, 7.6]],
  chest: [[0, 0, 8.8], "hips"],
  head: [[0, 0, 13.2], "chest"],
  leftArm: [[0, 2.5, 12.3], "chest"],
  leftForearm: [[0, 3, 9.9], "leftArm"],
  rightArm: [[0, -2.5, 12.3], "chest"],
  rightForearm: [[0, -3, 9.9], "rightArm"],
  leftThigh: [[0, 1.1, 7.2], "hips"],
  leftShin: [[0, 1.1, 3.9], "leftThigh"],
  rightThigh: [[0, -1.1, 7.2], "hips"],
  rightShin: [[0, -1.1, 3.9], "rightThigh"],
};

/** Takes a part of a left limb, and gives it with its twin on the right. */
export function limbs(part: "Arm" | "Forearm" | "Thigh" | "Shin", left: Shape): Shape {
  return join(left.bind(`left${part}`), left.mirror().bind(`right${part}`));
}

/** What clothes leave bare: the head and the hands. */
export function skin(): Shape {
  const head = join(
    lathe("skin", 8, [0.9, 12.6], [0.9, 13.3], [1.8, 13.6], [2.15, 14.8], [2.15, 16.6], [1.3, 17.6]).shade(-0.15, 0.1),
    box("soot", 0.2, 0.42, 0.62).yaw(0.2).move(1.93, 0.8, 15.15).paired(),
    rod("skin", [1.9, 0, 15.3], [2.2, 0, 14.55], 0.2, 0.42).shade(-0.2),
  );
  return join(head.bind("head"), limbs("Forearm", ball("skin", 0.85).move(0.15, 3.15, 7.3)));
}

const idle: Motion = {
  seconds: 5,
  at(phase) {
    const breath = Math.sin(phase * 2);
    return {
      chest: { pitch: -0.02 * breath, lift: 0.08 * breath, yaw: 0.05 * Math.sin(phase) },
      head: { yaw: 0.3 * Math.sin(phase) ** 3 },
      leftArm: { roll: 0.06 + 0.03 * breath },
      rightArm: { roll: -0.06 - 0.03 * breath },
      leftForearm: { pitch: -0.2 },
      rightForearm: { pitch: -0.2 },
    };
  },
};

function stepping(side: "left" | "right", phase: number): Record<string, Bend> {
  const ahead = Math.sin(phase);
  return {
    [`${side}Thigh`]: { pitch: -0.12 - 0.68 * ahead },
    // The knee bends while the leg swings forward.
    [`${side}Shin`]: { pitch: 0.15 + 1.05 * Math.max(0, Math.cos(phase + 0.5)) },
    [`${side}Arm`]: { pitch: 0.1 + 0.65 * ahead },
    [`${side}Forearm`]: { pitch: -0.65 + 0.3 * ahead },
  };
}

const walking: Motion = {
  seconds: 0.7,
  stride: 21,
  at: (phase) => ({
    hips: { lift: -0.25 + 0.3 * Math.cos(phase * 2) },
    chest: { pitch: 0.09, yaw: 0.13 * Math.sin(phase) },
    head: { pitch: -0.05, yaw: -0.1 * Math.sin(phase) },
    ...stepping("left", phase),
    ...stepping("right", phase + Math.PI),
  }),
};

const picking: Motion = {
  seconds: PICKING_SECONDS,
  once: true,
  at(phase) {
    const stoop = swell(phase, 1.7);
    return {
      hips: { lift: -1.3 * stoop, pitch: 0.3 * stoop },
      chest: { pitch: 0.45 * stoop },
      head: { pitch: -0.2 * stoop },
      rightArm: { pitch: (-1.7 + 0.25 * Math.sin(phase * 3)) * stoop },
      leftArm: { pitch: -0.5 * stoop },
      leftForearm: { pitch: -0.9 * stoop },
      leftThigh: { pitch: -0.95 * stoop },
      rightThigh: { pitch: -0.8 * stoop },
      leftShin: { pitch: 1.2 * stoop },
      rightShin: { pitch: 1.15 * stoop },
    };
  },
};

const striking: Motion = {
  seconds: STRIKING_SECONDS,
  once: true,
  at(phase) {
    const reach = swell(phase, 1.3);
    return {
      hips: { lift: -0.4 * reach },
      chest: { yaw: 0.6 * reach, pitch: 0.2 * reach },
      rightArm: { pitch: -1.4 * reach },
      rightForearm: { pitch: -1.2 * Math.abs(Math.sin(phase)) },
      leftArm: { pitch: -0.4 * reach },
      leftForearm: { pitch: -1.7 * reach },
      leftThigh: { pitch: -0.5 * reach },
      leftShin: { pitch: 0.4 * reach },
      rightThigh: { pitch: 0.3 * reach },
    };
  },
};

const fallen: Motion = {
  seconds: 3,
  at: (phase) => ({
    hips: { pitch: -1.52, lift: -5.8 },
    chest: { pitch: 0.02 * Math.sin(phase) },
    head: { yaw: 0.6 },
    leftArm: { roll: 0.9 },
    rightArm: { roll: -0.6 },
    leftThigh: { pitch: -0.5 },
    leftShin: { pitch: 0.9 },
  }),
};

const chopping: Motion = {
  seconds: 1,
  at(phase) {
    // Up slowly, and down fast.
    const raised = swell(phase - 0.7 * (1 - Math.cos(phase)) * 0.5);
    const arm = -0.7 - 1.7 * raised;
    return {
      hips: { lift: -0.3 },
      chest: { pitch: 0.35 - 0.5 * raised, yaw: 0.15 - 0.5 * raised },
      leftArm: { pitch: arm, yaw: -0.45 },
      rightArm: { pitch: arm, yaw: 0.45 },
      leftForearm: { pitch: -0.5 * raised },
      rightForearm: { pitch: -0.5 * raised },
      leftThigh: { pitch: -0.45 },
      leftShin: { pitch: 0.35 },
      rightThigh: { pitch: 0.25 },
    };
  },
};

const working: Motion = {
  seconds: 0.8,
  at: (phase) => ({
    chest: { pitch: 0.25 },
    head: { pitch: 0.25 },
    leftArm: { pitch: -0.6, yaw: -0.4 },
    leftForearm: { pitch: -0.9 + 0.1 * Math.cos(phase) },
    rightArm: { pitch: -0.7 - 0.25 * Math.sin(phase), yaw: 0.4 },
    rightForearm: { pitch: -1 - 0.4 * Math.sin(phase) },
  }),
};

const drinking: Motion = {
  seconds: 0.8,
  at: (phase) => ({
    chest: { pitch: -0.1 },
    head: { pitch: -0.35 + 0.05 * Math.sin(phase) },
    leftArm: { pitch: -1.5, yaw: -0.6 },
    leftForearm: { pitch: -1.7 },
  }),
};

const waving: Motion = {
  seconds: 0.7,
  at: (phase) => ({
    head: { roll: 0.1 },
    leftArm: { roll: 2.2 },
    leftForearm: { roll: 0.5 + 0.5 * Math.sin(phase) },
  }),
};

const dancing: Motion = {
  seconds: 1.1,
  at: (phase) => ({
    hips: { lift: 0.9 * Math.abs(Math.sin(phase)), yaw: 0.35 * Math.sin(phase) },
    chest: { roll: 0.15 * Math.sin(phase) },
    ...stepping("left", phase),
    ...stepping("right", phase + Math.PI),
    leftArm: { roll: 1.6 + 0.7 * Math.sin(phase) },
    rightArm: { roll: -1.6 + 0.7 * Math.sin(phase) },
  }),
};

export const PERSON_MOTIONS = {
  idle,
  walking,
  picking,
  striking,
  fallen,
  chopping,
  working,
  drinking,
  waving,
  dancing,
};
