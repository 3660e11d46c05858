import { equalBytes } from "@noble/ciphers/utils.js";
import type { Point } from "../../base/geometry.ts";
import { type Attribute, type AttributeOf, AttributeType, type ResourceData } from "../../protocol/objects/index.ts";
import { WireError } from "../../protocol/values/index.ts";
import type { Figure } from "./figure.ts";
import { Change, type Composite, type ObjectState } from "./game-object.ts";
import { HomingMotion, LinearMotion, type Motion } from "./motion.ts";

/** Of overlays, and of resource attributes, on one object. A fighter under a hail of blows has some dozens. */
export const MAX_PARTS = 512;

const NO_CHANGE = 0;

/** Gives the `Change` bits. Throws, leaving the object as it was, for an attribute that does not suit it. */
export function applyAttribute(object: ObjectState, attribute: Attribute, old: boolean): number {
  const { motion, appearance } = object;
  switch (attribute.type) {
    case AttributeType.move:
      object.anchor = attribute.position;
      object.angle = attribute.angle;
      if (motion?.kind === "homing") motion.covered = 0;
      return Change.place;
    case AttributeType.lineBegin: {
      const { start, velocity } = attribute;
      const running = motion?.kind === "linear" && same(motion.start, start) && same(motion.velocity, velocity);
      return running ? NO_CHANGE : setMotion(object, new LinearMotion(start, velocity));
    }
    case AttributeType.lineStep:
      if (motion?.kind !== "linear") return NO_CHANGE;
      if (attribute.time === undefined) return setMotion(object, undefined);
      motion.step(attribute.time, attribute.end);
      return NO_CHANGE;
    case AttributeType.follow:
      if (attribute.following) return setMotion(object, { kind: "follow", ...attribute.following });
      return motion?.kind === "follow" ? setMotion(object, undefined) : NO_CHANGE;
    case AttributeType.homing: {
      const { chase } = attribute;
      if (!chase) return motion?.kind === "homing" ? setMotion(object, undefined) : NO_CHANGE;
      if (motion?.kind !== "homing" || motion.chase.target !== chase.target) {
        return setMotion(object, new HomingMotion(chase));
      }
      motion.chase = chase;
      return NO_CHANGE;
    }
    case AttributeType.zOffset:
      object.zOffset = attribute.offset;
      return Change.place;
    case AttributeType.sprite:
      if (appearance?.kind === "sprite" && sameSprite(appearance, attribute.sprite)) return NO_CHANGE;
      object.appearance = { kind: "sprite", resource: attribute.sprite.resource, data: attribute.sprite.data, old };
      return Change.appearance;
    case AttributeType.composite: {
      if (appearance?.kind === "composite" && appearance.figure.base === attribute.base) return NO_CHANGE;
      const figure = { base: attribute.base, models: [], equipment: [], poses: [] };
      object.appearance = { kind: "composite", figure, poseSequence: undefined, blend: false, once: undefined };
      return Change.appearance;
    }
    case AttributeType.poses:
      return setPoses(object, attribute);
    case AttributeType.models:
      return dress(object, { models: attribute.models });
    case AttributeType.equipment:
      return dress(object, { equipment: attribute.equipment });
    case AttributeType.overlay:
      return setOverlay(object, attribute, old);
    case AttributeType.speech:
      object.speech = attribute.speech.text === "" ? undefined : attribute.speech;
      return Change.speech;
    case AttributeType.light:
      object.light = attribute.light;
      return Change.light;
    case AttributeType.avatar:
      object.avatar = attribute.layers;
      return Change.avatar;
    case AttributeType.health:
      object.health = attribute.health;
      return Change.health;
    case AttributeType.icon:
      object.icon = attribute.icon;
      return Change.icon;
    case AttributeType.resourceAttribute: {
      const { resource, data } = attribute;
      object.resourceAttributes = withPart(object.resourceAttributes, resource, data.length > 0 ? data : undefined);
      return Change.resourceAttributes;
    }
  }
}

export function removeOverlay(object: ObjectState, id: number): number {
  if (!object.overlays.has(id)) return NO_CHANGE;
  object.overlays = withPart(object.overlays, id, undefined);
  return Change.overlays;
}

function same(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

function sameSprite(a: ResourceData, b: ResourceData): boolean {
  return a.resource === b.resource && equalBytes(a.data, b.data);
}

function setMotion(object: ObjectState, motion: Motion | undefined): number {
  object.motion = motion;
  return Change.place;
}

function compositeOf({ appearance }: ObjectState): Composite {
  if (appearance?.kind === "composite") return appearance;
  throw new WireError("format", "poses, models or equipment came for an object that is not a figure");
}

function dress(object: ObjectState, parts: Partial<Figure>): number {
  const composite = compositeOf(object);
  object.appearance = { ...composite, figure: { ...composite.figure, ...parts } };
  return Change.dress;
}

function setPoses(object: ObjectState, { sequence, blend, standing, once }: AttributeOf<AttributeType.poses>): number {
  const composite = compositeOf(object);
  if (composite.poseSequence === sequence) return NO_CHANGE;
  object.appearance = standing
    ? { kind: "composite", figure: { ...composite.figure, poses: standing }, poseSequence: sequence, blend, once }
    : { ...composite, poseSequence: sequence, once: once ?? composite.once };
  return Change.poses;
}

function setOverlay(object: ObjectState, attribute: AttributeOf<AttributeType.overlay>, old: boolean): number {
  const { id, persistent, sprite } = attribute;
  if (!sprite) return removeOverlay(object, id);
  const present = object.overlays.get(id);
  if (present && equalBytes(present.data, sprite.data)) return NO_CHANGE;
  const effect = !present && !persistent;
  // Ids are 31 bits wide and wrap. An effect that is not newer than the last one is a resend, and must not play again.
  if (effect && object.lastEffect !== 0 && (id - object.lastEffect) << 1 <= 0) return NO_CHANGE;
  object.overlays = withPart(object.overlays, id, { id, persistent, old, ...sprite });
  if (effect) object.lastEffect = id;
  return Change.overlays;
}

function withPart<T>(parts: ReadonlyMap<number, T>, key: number, part: T | undefined): ReadonlyMap<number, T> {
  const changed = new Map(parts);
  if (part === undefined) changed.delete(key);
  else changed.set(key, part);
  if (changed.size > MAX_PARTS) {
    throw new WireError("limit", `an object has more than ${MAX_PARTS} overlays or resource attributes`);
  }
  return changed;
}
