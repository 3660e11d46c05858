import type { Point } from "../../base/geometry.ts";
import { TILE_SIZE } from "../../protocol/units.ts";
import type { ItemKind, ThingKind } from "../art/catalogue/index.ts";
import type { Game } from "../game/game.ts";
import { Item } from "../items/item.ts";
import { STONE_HILL, VILLAGE } from "../land/plan.ts";
import { Village } from "../social/village.ts";

// In tiles, on the ground that the homestead's plan leaves free.

const at = (x: number, y: number): Point => ({ x: x * TILE_SIZE, y: y * TILE_SIZE });
const SOUTH = Math.PI / 2;

/** Adds to the homestead's buildings what the story needs: the village, its stores, some rowans and a boar. */
export function settle(game: Game): void {
  function place(kind: ThingKind, position: Point, angle = 0, contents: readonly ItemKind[] = []) {
    const fixture = game.place({ kind, position, angle, shape: 0 });
    for (const item of contents) fixture.stores[0]?.add(new Item(item, Math.round(game.random.between(8, 30))));
    return fixture;
  }

  const [shelves] = place("cupboard", at(-4.3, -4.5), SOUTH, ["branch", "stone", "block", "apple", "harebell"]).stores;
  for (const lying of shelves?.items.filter(({ type }) => type.stack) ?? []) Item.stack(lying, new Item(lying.kind));
  place("branchPile", at(-1.1, -4.4), 0, Array(8).fill("branch"));
  place("barterStand", at(4.2, 4), SOUTH / 2);
  for (const position of [at(-6.4, 3.4), at(-7.2, -2.4), at(-7.6, 5.8)]) place("rowan", position, position.y);
  game.populate({ who: "boar", count: 1, center: at(7.5, 8), radius: 1.5 * TILE_SIZE });

  const stones = at(STONE_HILL.x, STONE_HILL.y);
  const centre = at(VILLAGE.x, VILLAGE.y);
  game.village = new Village(game, {
    name: "Stenness",
    centre,
    radius: VILLAGE.radius * TILE_SIZE,
    guideAt: at(2.4, -1.2),
    stones,
  });
  for (const [sort, near, title] of [
    ["longhouse", centre, "Stenness"],
    ["standingStone", stones, "The Old Stones"],
  ] as const) {
    const landmark = game.register.nearest([sort], near);
    if (landmark) game.landmarks.set(landmark, title);
  }
}
