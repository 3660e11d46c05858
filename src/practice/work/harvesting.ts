import { distance } from "../../base/geometry.ts";
import { tileOf } from "../../protocol/units.ts";
import { CROP_STAGES, CURSORS, type Harvest, PERSON, PICKING_SECONDS, THINGS } from "../art/catalogue/index.ts";
import type { Game } from "../game/game.ts";
import { Fixture } from "../game/objects/fixture.ts";
import { NO_ROOM } from "../items/inventory.ts";
import { Item } from "../items/item.ts";
import type { Player } from "../players/player.ts";
import type { Choice } from "../players/radial-menu.ts";
import { chooseArea } from "../screen/pointing.ts";
import { approach, work } from "./activities.ts";

/** A bush or a fruit tree gives this many pickings for each player in the world, so a crowd is served too. */
export const PICKINGS_PER_PLAYER = 4;
const REGROW_MILLISECONDS = 20_000;
const BRANCH: Harvest = { item: "branch", verb: "Take branch", leaves: "same" };
const CROPS = ["barley", "cabbage"];

/** Takes a plant back to a seedling, and lets it grow up in steps. */
export function sprout(game: Game, plant: Fixture, steps: number, step = 0): void {
  plant.grown = step / steps;
  plant.ripe = step === steps;
  plant.show();
  if (!plant.ripe) game.clock.after(REGROW_MILLISECONDS / steps, () => sprout(game, plant, steps, step + 1));
}

export function harvestChoices(player: Player, plant: Fixture): Choice[] {
  const { harvest, logs } = THINGS[plant.thing.kind];
  const harvests = [harvest!, ...(logs && harvest?.item !== BRANCH.item ? [BRANCH] : [])];
  return harvests.map((each) => ({ label: each.verb, choose: () => pick(player, plant, each) }));
}

function pick(player: Player, plant: Fixture, harvest: Harvest, then?: () => void): void {
  const allowed = (): boolean => {
    if (!plant.ripe && harvest.leaves !== "same")
      player.refuse("There is nothing left to pick. It will soon grow back.");
    else if (!player.inventory.hasRoom(harvest.item)) player.refuse(NO_ROOM);
    else return true;
    return false;
  };

  approach(player, plant, (activity) => {
    if (!allowed()) return;
    work(player, activity, PICKING_SECONDS, PERSON.poses.picking, () => {
      if (!allowed()) return;
      const { item, leaves } = harvest;
      player.inventory.add(new Item(item, plant.quality));
      player.sound("pick");
      if (leaves !== "same") deplete(player.game, plant, leaves);
      player.did(leaves === "same" ? "gather" : "pick", item, ...(item.endsWith("berries") ? ["berries"] : []));
      then?.();
    });
  });
}

function deplete(game: Game, plant: Fixture, leaves: "bare" | "nothing"): void {
  const { thing } = plant;
  if (THINGS[thing.kind].library === "plants") sprout(game, plant, CROP_STAGES - 1);
  else if (leaves === "nothing") {
    plant.dispose();
    game.clock.after(REGROW_MILLISECONDS, () => game.place(thing));
  } else if (++plant.taken >= PICKINGS_PER_PLAYER * game.players.length) {
    const bear = (ripe: boolean): void => {
      plant.taken = 0;
      plant.ripe = ripe;
      plant.show();
    };
    bear(false);
    game.clock.after(REGROW_MILLISECONDS, () => bear(true));
  }
}

/** Has the player select an area, and harvests each ripe crop in it, nearest first. */
export function reap(player: Player): void {
  chooseArea(player, CURSORS.reap, (first, last) => {
    let left = CROPS.flatMap((kind) => [...player.game.register.all(kind)]).filter((crop): crop is Fixture => {
      const { x, y } = tileOf(crop.position);
      return crop instanceof Fixture && x >= first.x && x <= last.x && y >= first.y && y <= last.y;
    });
    const away = (crop: Fixture): number => distance(crop.position, player.body.position);
    const next = (): boolean => {
      left = left.filter((crop) => crop.ripe && !crop.disposed).sort((a, b) => away(b) - away(a));
      const crop = left.pop();
      if (crop) pick(player, crop, THINGS[crop.thing.kind].harvest!, next);
      return crop !== undefined;
    };
    if (!next()) player.refuse("Nothing is ripe there.");
  });
}
