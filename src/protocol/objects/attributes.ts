import type { Point } from "../../base/geometry.ts";
import type { ResourceKey } from "../values/index.ts";

// Positions are in world units, angles in radians and times in seconds. Resources are session ids.

export enum AttributeType {
  remove = 0,
  move = 1,
  sprite = 2,
  lineBegin = 3,
  lineStep = 4,
  speech = 5,
  composite = 6,
  zOffset = 7,
  light = 8,
  avatar = 9,
  follow = 10,
  homing = 11,
  overlay = 12,
  health = 14,
  poses = 16,
  models = 17,
  equipment = 18,
  icon = 19,
  resourceAttribute = 20,
}

/** A resource with bytes whose meaning belongs to it. */
export interface ResourceData<Key extends ResourceKey = number> {
  readonly resource: Key;
  readonly data: Uint8Array;
}

export const NO_DATA: Uint8Array = new Uint8Array(0);

/** A skinned mesh of a figure, with the materials that are layered on it. */
export interface FigureModel<Key extends ResourceKey = number> {
  readonly resource: Key;
  readonly materials: readonly ResourceData<Key>[];
}

/** A sprite that hangs on a figure. */
export interface Equipment<Key extends ResourceKey = number> extends ResourceData<Key> {
  /** 0: a sprite; 1: a light. */
  readonly kind: number;
  /** The name of a bone offset or of a bone. */
  readonly at: string;
  readonly offset: readonly [x: number, y: number, z: number];
}

export interface Speech {
  /** World units above the object's feet. */
  readonly height: number;
  readonly text: string;
}

export interface ObjectLight {
  readonly offset: Point;
  readonly size: number;
  readonly strength: number;
}

/** Rides on the target, at the bone offset called `at` in `resource`. */
export interface Following {
  readonly target: number;
  readonly resource: number;
  readonly at: string;
}

/** Chases the target, or `position` while the target is unknown. */
export interface Chase {
  readonly target: number;
  readonly position: Point;
  readonly speed: number;
}

export interface OneOffPoses {
  readonly poses: readonly ResourceData[];
  readonly seconds: number;
}

type Of<Type extends AttributeType, Fields> = { readonly type: Type } & Readonly<Fields>;

/** Where a field is `undefined`, the attribute ends or removes what the field stands for, unless it says otherwise. */
export type Attribute =
  | Of<AttributeType.move, { position: Point; angle: number }>
  | Of<AttributeType.sprite, { sprite: ResourceData }>
  | Of<AttributeType.lineBegin, { start: Point; velocity: Point }>
  /** Without `time` the motion stops. Without `end` it goes on. */
  | Of<AttributeType.lineStep, { time: number | undefined; end: number | undefined }>
  /** Empty text removes the bubble. */
  | Of<AttributeType.speech, { speech: Speech }>
  | Of<AttributeType.composite, { base: number }>
  | Of<AttributeType.zOffset, { offset: number }>
  | Of<AttributeType.light, { light: ObjectLight }>
  | Of<AttributeType.avatar, { layers: readonly number[] }>
  | Of<AttributeType.follow, { following: Following | undefined }>
  | Of<AttributeType.homing, { chase: Chase | undefined }>
  | Of<AttributeType.overlay, { id: number; persistent: boolean; sprite: ResourceData | undefined }>
  /** 1 is undamaged. */
  | Of<AttributeType.health, { health: number }>
  /** Without `standing` the standing poses stay as they are. */
  | Of<
      AttributeType.poses,
      { sequence: number; blend: boolean; standing: readonly ResourceData[] | undefined; once: OneOffPoses | undefined }
    >
  | Of<AttributeType.models, { models: readonly FigureModel[] }>
  | Of<AttributeType.equipment, { equipment: readonly Equipment[] }>
  | Of<AttributeType.icon, { icon: ResourceData | undefined }>
  /** Empty data removes it. */
  | Of<AttributeType.resourceAttribute, ResourceData>;

export type AttributeOf<Type extends AttributeType> = Extract<Attribute, { type: Type }>;
