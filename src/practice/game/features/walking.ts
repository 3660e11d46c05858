import { fromWirePosition } from "../../../protocol/units.ts";
import type { Player } from "../../players/player.ts";
import type { Game } from "../game.ts";
import { routeTo } from "../ground/paths.ts";

const Button = { left: 1, right: 3 } as const;
/** Where the arguments of a map view's `click` are. */
const Click = { ground: 1, button: 2, object: 5 } as const;

/** A left click walks, and a right click uses the object under it. */
export function enableWalking(game: Game, player: Player): void {
  player.mapView.on("click", (args) => {
    const ground = fromWirePosition(args.coord(Click.ground));
    const button = args.integer(Click.button);
    if (button === Button.left) {
      player.startActivity();
      player.body.walk(routeTo(game.terrain, player.body.position, ground));
    } else if (button === Button.right && args.has(Click.object)) {
      const entity = game.realm.entity(args.objectId(Click.object));
      if (entity && player.connection.viewer.sees(entity)) entity.use?.(player);
    }
  });
}
