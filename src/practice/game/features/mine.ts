import { distance, type Point } from "../../../base/geometry.ts";
import { NO_DATA } from "../../../protocol/objects/index.ts";
import { MINE_FIXTURES } from "../../art/catalogue/tiles.ts";
import type { Passage } from "../../land/land.ts";
import type { Player } from "../../players/player.ts";
import type { Game } from "../game.ts";
import { ARM_REACH, routeTo } from "../ground/paths.ts";
import { Entity } from "../objects/entity.ts";

/** Sets up the land's mine, if it has one. A right click on its mouth or its ladder leads through. */
export function openMine(game: Game): void {
  const { passages = [], torches = [] } = game.terrain.land.mine ?? {};
  const stand = (name: string, position: Point, angle?: number): Entity => {
    const entity = new Entity(game.realm, position, angle);
    entity.showSprite(name, NO_DATA);
    return entity;
  };
  for (const position of torches) stand(MINE_FIXTURES.torch, position);
  for (const passage of passages) {
    stand(MINE_FIXTURES[passage.fixture], passage.position, passage.angle).use = (player) =>
      pass(game, player, passage);
  }
}

function pass(game: Game, player: Player, { from, to }: Passage): void {
  const { body, connection } = player;
  const activity = player.start("activity");
  body.walk(routeTo(game.terrain, body.position, from), () => {
    if (activity.disposed) return;
    if (distance(body.position, from) > ARM_REACH) return player.refuse("You cannot get there.");
    body.place(to);
    connection.send({ kind: "mapInvalidation", change: { action: "clear" } });
    game.sky.refresh(connection);
  });
}
