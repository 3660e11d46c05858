import { type Harvest, PERSON, PICKING_SECONDS, stateOf, THINGS } from "../../art/catalogue/index.ts";
import type { Placement } from "../../land/land.ts";
import { NO_ROOM } from "../../players/inventory.ts";
import type { Player } from "../../players/player.ts";
import type { Game } from "../game.ts";
import type { Entity } from "../objects/entity.ts";
import { approach, work } from "./actions.ts";

/** A bush or a fruit tree gives this many pickings for each player in the world, so a crowd is served too. */
export const PICKINGS_PER_PLAYER = 4;
const REGROW_MILLISECONDS = 20_000;

/** Gives a thing its radial menu. */
export function enableHarvest(game: Game, entity: Entity, thing: Placement, harvest: Harvest): void {
  let picked = 0;
  let bare = false;

  const showFruit = (fruit: "ripe" | "bare"): void => {
    picked = 0;
    bare = fruit === "bare";
    entity.showSprite(THINGS[thing.kind].name, stateOf(thing.shape, fruit));
  };

  const allowed = (player: Player): boolean => {
    if (bare || entity.disposed) player.refuse("There is nothing left to pick. It will soon grow back.");
    else if (player.inventory.full) player.refuse(NO_ROOM);
    else return true;
    return false;
  };

  const take = (player: Player): void => {
    if (!allowed(player)) return;
    player.inventory.add(harvest.item);
    if (harvest.leaves === "nothing") {
      entity.dispose();
      game.clock.after(REGROW_MILLISECONDS, () => game.place(thing));
    } else if (harvest.leaves === "bare" && ++picked >= PICKINGS_PER_PLAYER * game.players.length) {
      showFruit("bare");
      game.clock.after(REGROW_MILLISECONDS, () => showFruit("ripe"));
    }
  };

  const pick = (player: Player): void =>
    approach(game, player, thing, (activity) => {
      if (!allowed(player)) return;
      player.body.perform(PERSON.poses.picking, PICKING_SECONDS);
      work(game, player, activity, PICKING_SECONDS, () => take(player));
    });

  entity.use = (player) => player.offer([{ label: harvest.verb, choose: () => pick(player) }]);
}
