import { PERSON, rowsOf, STOCKPILES, THINGS, type ThingKind } from "../../art/catalogue/index.ts";
import type { Placement } from "../../land/land.ts";
import { approach, work } from "../../work/activities.ts";
import { enableBarter } from "../../work/barter.ts";
import { fellingChoice, splittingChoices } from "../../work/chopping.ts";
import { enableWell } from "../../work/drinking.ts";
import { harvestChoices } from "../../work/harvesting.ts";
import { enableCupboard, enableStockpile } from "../../work/storing.ts";
import type { Game } from "../game.ts";
import { Fixture } from "../objects/fixture.ts";

const WARMING_SECONDS = 2;

/** What the things that are not harvested do. */
const BEHAVIOURS: Partial<Record<ThingKind, (fixture: Fixture, game: Game) => void>> = {
  well: enableWell,
  cupboard: enableCupboard,
  barterStand: enableBarter,
  log(log) {
    log.use = (player) => player.offer(splittingChoices(player, log));
  },
  firePit(fire) {
    fire.addOverlay("sfx/practice/fire");
    fire.use = (player) => {
      const warm = (): void =>
        approach(player, fire, (activity) =>
          work(player, activity, WARMING_SECONDS, PERSON.poses.working, () => player.character.sheet.setBuff("warm")),
        );
      player.offer([{ label: "Warm hands", choose: warm }]);
    };
  },
};

export function placeThing(game: Game, thing: Placement): Fixture {
  const { harvest, logs } = THINGS[thing.kind];
  const fixture = new Fixture(game, thing);
  fixture.show();
  if (harvest) {
    fixture.use = (player) =>
      player.offer([...harvestChoices(player, fixture), ...(logs ? [fellingChoice(player, fixture, logs)] : [])]);
  }
  BEHAVIOURS[thing.kind]?.(fixture, game);
  for (const [item, pile] of rowsOf(STOCKPILES)) if (pile === thing.kind) enableStockpile(fixture, item);
  return fixture;
}
