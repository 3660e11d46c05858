import { Sphere } from "three";
import type { Pick } from "../../hud/world/views.ts";
import { UNCLICKABLE } from "../drawing/piece.ts";
import type { Actor } from "../sprites/actor.ts";
import { ObjectActor } from "../sprites/object-actor.ts";
import { PropActor } from "../sprites/prop-actor.ts";
import type { Sprite } from "../sprites/sprite.ts";
import { type Aim, DEPTH_SLACK, Probe } from "./probe.ts";

/** Pixels by which a click may miss a figure or a small thing. */
const SLACK_PIXELS = 9;
/** In world units: a thing whose bounding sphere is no larger is small. Bushes are; trees and houses are not. */
const SMALL_RADIUS = 16;

interface Candidate {
  readonly actor: Actor;
  readonly overlayId: number | undefined;
  readonly probe: Probe;
  readonly small: boolean;
}

/** The object under the pixel, and a clickable prop if that is in front of it. */
export function pickThings(actors: readonly Actor[], aim: Aim): Omit<Pick, "ground"> {
  const object = best(
    actors.filter((actor) => actor instanceof ObjectActor && !actor.object.virtual),
    aim,
  );
  const prop = best(
    actors.filter((actor) => actor instanceof PropActor && actor.prop.clickable),
    aim,
  );
  const inFront = prop && (!object || object.probe.miss > prop.probe.miss || prop.probe.depth <= object.probe.depth);
  return {
    ...(object?.actor instanceof ObjectActor && {
      hit: {
        objectId: object.actor.object.id,
        ...(object.overlayId !== undefined && { overlayId: object.overlayId }),
        part: object.probe.part,
      },
    }),
    ...(inFront && prop.actor instanceof PropActor && { prop: prop.actor.prop }),
  };
}

/**
 * The nearest thing whose triangles cover the pixel, unless that is something large and a figure or a small thing in
 * front of it is only just missed.
 */
function best(actors: readonly Actor[], aim: Aim): Candidate | undefined {
  const widened = new Sphere();
  let direct: Candidate | undefined;
  const near: Candidate[] = [];
  for (const actor of actors) {
    const { sphere } = actor;
    widened.copy(sphere).radius += SLACK_PIXELS * aim.pixelSize(aim.ray.origin.distanceTo(sphere.center));
    if (!aim.ray.intersectsSphere(widened)) continue;
    const small = actor.isFigure || sphere.radius <= SMALL_RADIUS;
    for (const [overlayId, sprite] of clickableSprites(actor)) {
      const probe = new Probe(aim, small ? SLACK_PIXELS : 0);
      sprite.emit(probe, actor.matrix);
      if (probe.part === UNCLICKABLE) continue;
      const candidate = { actor, overlayId, probe, small };
      if (probe.miss > 0) near.push(candidate);
      else if (!direct || probe.depth < direct.probe.depth) direct = candidate;
    }
  }
  if (direct?.small) return direct;
  const unhidden = near.filter(({ probe }) => !direct || probe.depth < direct.probe.depth + DEPTH_SLACK);
  return unhidden.sort((a, b) => a.probe.miss - b.probe.miss)[0] ?? direct;
}

function* clickableSprites({ sprite, hidden, overlays }: Actor): Iterable<[overlayId: number | undefined, Sprite]> {
  if (sprite && !hidden) yield [undefined, sprite];
  for (const [key, overlay] of overlays) if (typeof key === "number") yield [key, overlay];
}
