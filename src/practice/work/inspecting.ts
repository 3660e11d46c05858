import { CURSORS, THINGS } from "../art/catalogue/index.ts";
import { Fixture } from "../game/objects/fixture.ts";
import type { Player } from "../players/player.ts";
import { chooseObject } from "../screen/pointing.ts";

/** Has the player click something, and tells its quality. */
export function inspect(player: Player): void {
  chooseObject(player, CURSORS.inspect, (target) =>
    target instanceof Fixture
      ? player.notify(`${THINGS[target.thing.kind].title}. Quality: ${Math.round(target.quality)}`)
      : player.refuse("That has no quality to inspect."),
  );
}
