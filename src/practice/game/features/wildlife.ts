import { ANIMALS, type Figure, mapIconOf, person, QUARRIES } from "../../art/catalogue/index.ts";
import { Creature } from "../../combat/creature.ts";
import type { Haunt } from "../../land/land.ts";
import { LOOKS } from "../../players/roster.ts";
import type { Game } from "../game.ts";

/** The share of a player's speed at which a villager walks. */
const STROLL = 0.45;
/** From when a slain animal is gone until another comes. */
const RETURN_MILLISECONDS = 30_000;

/** Animals or villagers that amble about their haunt, with a rest between walks. */
export function populateHaunt(game: Game, haunt: Haunt): Creature[] {
  const { who } = haunt;
  return Array.from({ length: haunt.count }, () => {
    if (who === "villager") return new Creature(game, haunt, villager(game));
    const creature = new Creature(game, haunt, ANIMALS[who], QUARRIES[who]);
    creature.showIcon(mapIconOf({ name: ANIMALS[who].base }));
    game.register.add(who, creature);
    creature.own(() => game.clock.after(RETURN_MILLISECONDS, () => populateHaunt(game, { ...haunt, count: 1 })));
    return creature;
  });
}

function villager(game: Game): Figure {
  const figure = person(game.random.pick(LOOKS));
  return { ...figure, speed: figure.speed * STROLL };
}
