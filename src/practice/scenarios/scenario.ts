import type { Game } from "../game/game.ts";
import type { Land } from "../land/land.ts";
import type { Character } from "../players/character.ts";
import type { Player } from "../players/player.ts";

/** A world for the practice server. */
export interface Scenario {
  readonly name: string;
  /** The ground, what stands on it and what roams it. The same seed gives the same land. */
  land(seed: number): Land;
  /** Called once the land's things and creatures are in place. */
  start?(game: Game): void;
  /** Accounts start with no characters. */
  readonly newcomers?: boolean;
  /** Called once for each character, before anybody sees it. */
  prepare?(character: Character): void;
  /** Called each time a character enters the world, once its game screen has been sent. */
  arrive?(player: Player, game: Game): void;
}
