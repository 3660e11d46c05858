import type { Point } from "../../../base/geometry.ts";
import { type ItemKind, stateOf, THINGS } from "../../art/catalogue/index.ts";
import type { Placement } from "../../land/land.ts";
import { NO_ROOM } from "../../players/inventory.ts";
import type { Player } from "../../players/player.ts";
import type { Game } from "../game.ts";
import { Entity } from "../objects/entity.ts";
import { approach } from "./actions.ts";

/** Stones and branches never run out, so a script could otherwise bury the world. */
const MAX_GROUND_ITEMS = 5000;
/** World units ahead of the player, where a dropped item is not hidden under the feet. */
const THROW = 5;

/** Items that lie in the world as bundles, until somebody right-clicks one. */
export class GroundItems {
  #count = 0;

  constructor(private readonly game: Game) {}

  /** Lets a player drop items. */
  enable(player: Player): void {
    const { inventory } = player;
    player.mapView.on("drop", () => inventory.discard("hand"));
    inventory.discardTo = (item) => {
      const { position, angle } = player.body;
      const ahead = { x: position.x + THROW * Math.cos(angle), y: position.y + THROW * Math.sin(angle) };
      const bundle = this.lay(item, this.game.terrain.isFree(ahead) ? ahead : position);
      if (!bundle) player.refuse("Too much is lying on the ground already.");
      return bundle !== undefined;
    };
  }

  /** `undefined` if the ground holds too many. */
  lay(item: ItemKind, position: Point): Entity | undefined {
    if (this.#count >= MAX_GROUND_ITEMS) return undefined;
    const thing: Placement = { kind: "bundle", position, angle: 0, shape: 0 };
    const bundle = new Entity(this.game.realm, position);
    bundle.showSprite(THINGS.bundle.name, stateOf(thing.shape));
    this.#count++;
    bundle.own(() => this.#count--);
    bundle.use = (player) =>
      approach(this.game, player, thing, () => {
        if (bundle.disposed) player.refuse("Somebody else was quicker.");
        else if (player.inventory.add(item)) bundle.dispose();
        else player.refuse(NO_ROOM);
      });
    return bundle;
  }
}
