import type { Owner } from "../../../base/owner.ts";
import { clearance, type Placement } from "../../land/land.ts";
import type { Player } from "../../players/player.ts";
import type { Game } from "../game.ts";
import { ARM_REACH, routeToThing } from "../ground/paths.ts";

/** How many times a progress bar moves. */
const PROGRESS_STEPS = 10;

/** Walks a player up to a thing and goes on with `then`, unless the player starts something else first. */
export function approach(game: Game, player: Player, thing: Placement, then: (activity: Owner) => void): void {
  const { body } = player;
  const activity = player.startActivity();
  body.walk(routeToThing(game.terrain, body.position, thing), () => {
    if (activity.disposed) return;
    if (clearance(thing, body.position) > ARM_REACH) return player.refuse("You cannot get there.");
    body.face(thing.position);
    then(activity);
  });
}

/** Shows progress for a while, then ends the activity and calls `done`. An activity that ends early never does. */
export function work(game: Game, player: Player, activity: Owner, seconds: number, done: () => void): void {
  activity.own(() => player.screen.tell("prog"));
  const show = (step: number): void => {
    if (step === PROGRESS_STEPS) {
      activity.dispose();
      done();
      return;
    }
    player.screen.tell("prog", (100 * step) / PROGRESS_STEPS);
    activity.own(game.clock.after((1000 * seconds) / PROGRESS_STEPS, () => show(step + 1)));
  };
  show(0);
}
