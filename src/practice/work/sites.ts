import { FULL_TURN } from "../../base/geometry.ts";
import { THINGS, type ThingKind } from "../art/catalogue/index.ts";
import type { Game } from "../game/game.ts";
import type { Fixture } from "../game/objects/fixture.ts";
import type { Placement } from "../land/land.ts";
import type { Character } from "../players/character.ts";
import type { Player } from "../players/player.ts";
import { choosePlace } from "../screen/pointing.ts";
import { walkUpTo } from "./activities.ts";

/** For one character, with sites and stockpiles. Materials never run out, so a script could otherwise fill the world. */
export const MAX_BUILT = 30;
/** The points of an outline at which the ground is tested. */
const PROBES = 12;

function hasRoom({ terrain }: Game, { kind, position, angle }: Placement): boolean {
  const { radius, reach = 0 } = THINGS[kind];
  const outline = Array.from({ length: PROBES }, (_, index) => {
    const turn = (index / PROBES) * FULL_TURN;
    // A unit inside the footprint, so that things fit on neighbouring tiles.
    const [ahead, aside] = [(radius - 1 + reach) * Math.cos(turn), (radius - 1) * Math.sin(turn)];
    const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
    return { x: position.x + ahead * cosine - aside * sine, y: position.y + ahead * sine + aside * cosine };
  });
  return [position, ...outline].every((point) => terrain.isFree(point));
}

/** Makes a thing the character's, until it goes. */
export function claim({ built }: Character, fixture: Fixture): void {
  built.add(fixture);
  fixture.own(() => built.delete(fixture));
}

/** Has the player choose a free place for a thing and walk there. What `raise` then puts up is the player's. */
export function chooseSite(player: Player, kind: ThingKind, raise: (thing: Placement) => Fixture | undefined): void {
  const { game, character } = player;
  const allowed = (thing: Placement): boolean => {
    if (character.built.size >= MAX_BUILT) player.refuse(`You can have at most ${MAX_BUILT} buildings and stockpiles.`);
    else if (!hasRoom(game, thing)) player.refuse("There is no room for it there.");
    else return true;
    return false;
  };
  choosePlace(player, kind, (thing) => {
    if (!allowed(thing)) return;
    walkUpTo(player, thing, () => {
      const fixture = allowed(thing) && raise(thing);
      if (fixture) claim(character, fixture);
    });
  });
}
