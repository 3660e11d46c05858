import type { Point } from "../../../base/geometry.ts";
import type { ItemKind } from "../../art/catalogue/index.ts";
import { NO_ROOM } from "../../items/inventory.ts";
import { Item } from "../../items/item.ts";
import type { Player } from "../../players/player.ts";
import { approach } from "../../work/activities.ts";
import type { Game } from "../game.ts";
import type { Entity } from "../objects/entity.ts";

/** Stones and branches never run out, so a script could otherwise bury the world. */
const MAX_GROUND_ITEMS = 5000;
/** World units ahead of the player, where a dropped item is not hidden under the feet. */
const THROW = 5;

/** Items that lie in the world as bundles, until somebody right-clicks one. */
export class GroundItems {
  #count = 0;

  constructor(private readonly game: Game) {}

  /** If it gives false, the player has been told why, and the item is where it was. */
  drop(player: Player, item: Item): boolean {
    const { position, angle } = player.body;
    const ahead = { x: position.x + THROW * Math.cos(angle), y: position.y + THROW * Math.sin(angle) };
    const bundle = this.lay(item, this.game.terrain.isFree(ahead) ? ahead : position);
    if (!bundle) player.refuse("Too much is lying on the ground already.");
    return bundle !== undefined;
  }

  /** `undefined` if the ground holds too many. */
  lay(what: Item | ItemKind, position: Point): Entity | undefined {
    if (this.#count >= MAX_GROUND_ITEMS) return undefined;
    const item = what instanceof Item ? what : new Item(what);
    const bundle = this.game.place({ kind: "bundle", position, angle: 0, shape: 0 });
    item.remove();
    this.#count++;
    bundle.own(() => this.#count--);
    bundle.use = (player) =>
      approach(player, bundle, () => (player.inventory.add(item) ? bundle.dispose() : player.refuse(NO_ROOM)));
    return bundle;
  }
}
