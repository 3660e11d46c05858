import { fromWirePosition } from "../../../protocol/units.ts";
import type { Args } from "../../../protocol/values/index.ts";
import type { Player } from "../../players/player.ts";
import { Button } from "../../screen/pointing.ts";
import { fillAtShore } from "../../work/drinking.ts";
import { startStockpile } from "../../work/storing.ts";
import { routeTo } from "../ground/paths.ts";
import type { Entity } from "../objects/entity.ts";

/** Where the arguments of a map view's messages are. */
const Click = { ground: 1, button: 2, object: 5 } as const;
const ItemClick = { ground: 1, object: 4 } as const;
const ESCAPE = 27;

/** A left click walks, and a right click uses the object under it, or the held item on what is there. Escape stops. */
export function enableWalking(player: Player): void {
  const { game, mapView, body, inventory } = player;

  function seen(args: Args, index: number): Entity | undefined {
    const entity = args.has(index) ? game.realm.entity(args.objectId(index)) : undefined;
    return entity && player.connection.viewer.sees(entity) ? entity : undefined;
  }

  mapView.on("click", (args) => {
    const ground = fromWirePosition(args.coord(Click.ground));
    const button = args.integer(Click.button);
    const target = seen(args, Click.object);
    if (player.aim) player.aim(button === Button.left ? target : undefined);
    else if (button === Button.right) target?.use?.(player);
    else if (button === Button.left) {
      player.start("activity");
      body.walk(routeTo(game.terrain, body.position, ground));
    }
  });

  mapView.on("itemact", (args) => {
    const ground = fromWirePosition(args.coord(ItemClick.ground));
    const target = seen(args, ItemClick.object);
    const { held } = inventory;
    if (held && target) target.useItem?.(player);
    else if (held?.type.litres) fillAtShore(player, ground);
    else if (held) startStockpile(player, held.kind);
  });

  player.own(
    player.connection.root.on("gk", (args) => {
      if (args.integer(0) !== ESCAPE) return;
      player.start("activity");
      player.start("pointer");
      body.stop();
    }),
  );

  mapView.on("drop", () => inventory.held && game.groundItems.drop(player, inventory.held));
}
