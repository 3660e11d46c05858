import { distance, lerp, ORIGIN, type Point } from "../../base/geometry.ts";
import type { ObjectLight, OneOffPoses, ResourceData, Speech } from "../../protocol/objects/index.ts";
import type { Figure } from "./figure.ts";
import type { Motion } from "./motion.ts";

/** Bits that say what changed in an object. */
export const Change = {
  /** Its anchor, its angle, its kind of motion or its `zOffset`. A step along the same line is no change. */
  place: 1,
  /** Another sprite, other data for the same one, or another skeleton. */
  appearance: 2,
  poses: 4,
  /** A figure's models or equipment. */
  dress: 8,
  overlays: 16,
  speech: 32,
  health: 64,
  icon: 128,
  avatar: 256,
  light: 512,
  resourceAttributes: 1024,
} as const;

interface Sprite extends ResourceData {
  readonly kind: "sprite";
  /** It is not a fresh event: start its animations as already run. */
  readonly old: boolean;
}

export interface Composite {
  readonly kind: "composite";
  readonly figure: Figure;
  /** Of the last pose change. */
  readonly poseSequence: number | undefined;
  /** The standing poses are to be blended in over 0.2 s. */
  readonly blend: boolean;
  /** To be played once each time this is a new value, before the standing poses return. */
  readonly once: OneOffPoses | undefined;
}

/** It is replaced when it changes, and the parts that did not change keep their identity. */
export type Appearance = Sprite | Composite;

/** A sprite that plays on an object. It is replaced when its data changes. */
export interface Overlay extends ResourceData {
  readonly id: number;
  /** Otherwise it goes when its animation ends: see `WorldObjects.finishOverlay`. */
  readonly persistent: boolean;
  readonly old: boolean;
}

/** Riders stack two or three high. The limit also ends a ring of objects that follow one another. */
export const MAX_FOLLOW_CHAIN = 8;

/** Shared by the many objects that have none. The maps of an object are replaced, never changed. */
const NONE: ReadonlyMap<number, never> = new Map<number, never>();

/** The writable form of a `GameObject`, for this folder alone. Resources are session ids. */
export class ObjectState {
  /** The server's version of it. */
  frame = 0;
  /** Where the last move put it, in world units. Motion does not change this. */
  anchor: Point = ORIGIN;
  /** Radians, as the last move gave them. */
  angle = 0;
  motion: Motion | undefined;
  appearance: Appearance | undefined;
  /** World units by which it is drawn above the ground. */
  zOffset = 0;
  speech: Speech | undefined;
  light: ObjectLight | undefined;
  /** The layers of its portrait. */
  avatar: readonly number[] | undefined;
  /** 1 is undamaged. */
  health: number | undefined;
  icon: ResourceData | undefined;
  /** By overlay id. */
  overlays: ReadonlyMap<number, Overlay> = NONE;
  /** The id of the last overlay added that was not persistent. */
  lastEffect = 0;
  /** Data for the code of a resource, by that resource. */
  resourceAttributes: ReadonlyMap<number, Uint8Array> = NONE;

  readonly #others: ReadonlyMap<number, ObjectState>;

  constructor(
    readonly id: number,
    /** It cannot be clicked, and vanishes once it has neither appearance nor overlays. */
    readonly virtual: boolean,
    others: ReadonlyMap<number, ObjectState>,
  ) {
    this.#others = others;
  }

  /** Where it is now, with its motion counted. */
  get position(): Point {
    const { anchor, motion } = this.#carrier();
    if (motion?.kind === "linear") return motion.position;
    if (motion?.kind !== "homing") return anchor;
    const goal = this.#others.get(motion.chase.target)?.anchor ?? motion.chase.position;
    const gap = distance(anchor, goal);
    if (motion.covered >= gap) return goal;
    const share = Math.max(0, motion.covered / gap);
    return { x: lerp(anchor.x, goal.x, share), y: lerp(anchor.y, goal.y, share) };
  }

  /** Which way it is turned now. A rider faces as its mount does. */
  get facing(): number {
    return this.#carrier().angle;
  }

  /** World units per second, of itself or of what carries it. */
  get speed(): number {
    const { motion } = this.#carrier();
    return motion === undefined || motion.kind === "follow" ? 0 : motion.speed;
  }

  /** The last known object in the chain that this one follows, which may be itself. */
  #carrier(): ObjectState {
    let carrier: ObjectState = this;
    for (let link = 0; link < MAX_FOLLOW_CHAIN && carrier.motion?.kind === "follow"; link++) {
      carrier = this.#others.get(carrier.motion.target) ?? carrier;
    }
    return carrier;
  }
}

/** One thing in the world: a tree, a house, an animal, a character. */
export type GameObject = Readonly<Omit<ObjectState, "lastEffect">>;
