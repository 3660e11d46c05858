import { stateOf, THINGS } from "../../art/catalogue/index.ts";
import type { Placement } from "../../land/land.ts";
import type { Game } from "../game.ts";
import { Entity } from "../objects/entity.ts";
import { enableHarvest } from "./harvesting.ts";

export function placeThing(game: Game, thing: Placement): Entity {
  const { name, harvest } = THINGS[thing.kind];
  const entity = new Entity(game.realm, thing.position, thing.angle);
  entity.showSprite(name, stateOf(thing.shape));
  entity.own(game.terrain.obstruct(thing));
  if (harvest) enableHarvest(game, entity, thing, harvest);
  return entity;
}
