import { FULL_TURN, type Point } from "../../../base/geometry.ts";
import { lastPassing } from "../../../base/ways.ts";
import { ANIMALS, type Figure, person } from "../../art/catalogue/index.ts";
import type { Haunt } from "../../land/land.ts";
import { LOOKS } from "../../players/roster.ts";
import type { Game } from "../game.ts";
import { Walker } from "../objects/walker.ts";

const SHORTEST_REST_MILLISECONDS = 1000;
const LONGEST_REST_MILLISECONDS = 7000;
/** The share of a player's speed at which a villager walks. */
const STROLL = 0.45;

/** Animals or villagers that amble about their haunt, with a rest between walks. */
export function populateHaunt(game: Game, haunt: Haunt): Walker[] {
  return Array.from({ length: haunt.count }, () => {
    const figure = haunt.who === "villager" ? villager(game) : ANIMALS[haunt.who];
    const start = game.terrain.freeSpot(haunt.center, haunt.radius, game.random);
    const walker = new Walker(game.realm, figure, start, game.random.between(0, FULL_TURN));
    wander(game, walker, haunt);
    return walker;
  });
}

function villager(game: Game): Figure {
  const figure = person(game.random.pick(LOOKS));
  return { ...figure, speed: figure.speed * STROLL };
}

/** Walks end only in a tick, so with nobody connected every walker soon has no timer left. */
function wander(game: Game, walker: Walker, haunt: Haunt): void {
  const { terrain, random } = game;
  const isFree = (point: Point): boolean => terrain.isFree(point, walker.position);
  const rest = (shortest: number): void => {
    game.clock.after(random.between(shortest, LONGEST_REST_MILLISECONDS), () => {
      const goal = lastPassing(walker.position, terrain.freeSpot(haunt.center, haunt.radius, random), isFree);
      walker.walk([goal], () => rest(SHORTEST_REST_MILLISECONDS));
    });
  };
  rest(0);
}
