import type { Point } from "../../base/geometry.ts";
import type { Owner } from "../../base/owner.ts";
import { PERSON, PICKING_SECONDS } from "../art/catalogue/index.ts";
import { ARM_REACH, routeToThing } from "../game/ground/paths.ts";
import type { Entity } from "../game/objects/entity.ts";
import { Fixture } from "../game/objects/fixture.ts";
import { clearance, type Placement } from "../land/land.ts";
import type { Player } from "../players/player.ts";

/** How many times a progress bar moves. */
const PROGRESS_STEPS = 10;
/** What has no footprint of its own is approached as if it had this one's, which keeps a polite distance. */
const STAND_IN = { kind: "boulder", angle: 0, shape: 0 } as const;

export function spotAt(position: Point): Placement {
  return { ...STAND_IN, position };
}

/** Walks a player up to a place and goes on with `then`, unless the player starts something else first. */
export function walkUpTo(player: Player, thing: Placement, then: (activity: Owner) => void): void {
  const { body, game } = player;
  const activity = player.start("activity");
  body.walk(routeToThing(game.terrain, body.position, thing), () => {
    if (activity.disposed) return;
    if (clearance(thing, body.position) > ARM_REACH) return player.refuse("You cannot get there.");
    body.face(thing.position);
    then(activity);
  });
}

/** As `walkUpTo`. The activity also ends if the entity goes. */
export function approach(player: Player, entity: Entity, then: (activity: Owner) => void): void {
  walkUpTo(player, entity instanceof Fixture ? entity.thing : spotAt(entity.position), (activity) => {
    if (entity.disposed) return player.refuse("Somebody else was quicker.");
    activity.own(entity.onGone(() => activity.dispose()));
    then(activity);
  });
}

/** Stands in a pose for a while, or until the player does something else. */
export function pose(player: Player, name: string, seconds: number): void {
  const activity = player.start("activity");
  activity.own(player.body.hold(name));
  activity.own(player.game.clock.after(1000 * seconds, () => activity.dispose()));
}

/** Shows progress for a while, then ends the activity and calls `done`. An activity that ends early never does. */
export function work(player: Player, activity: Owner, seconds: number, pose: string, done: () => void): void {
  const { screen, body, game } = player;
  if (pose === PERSON.poses.picking) body.perform(pose, PICKING_SECONDS);
  else activity.own(body.hold(pose));
  activity.own(() => screen.tell("prog"));
  const show = (step: number): void => {
    if (step === PROGRESS_STEPS) {
      activity.dispose();
      done();
      return;
    }
    screen.tell("prog", (100 * step) / PROGRESS_STEPS);
    activity.own(game.clock.after((1000 * seconds) / PROGRESS_STEPS, () => show(step + 1)));
  };
  show(0);
}
