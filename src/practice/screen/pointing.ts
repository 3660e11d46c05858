import type { Point } from "../../base/geometry.ts";
import type { Owner } from "../../base/owner.ts";
import { fromWireAngle, fromWirePosition } from "../../protocol/units.ts";
import { Coord } from "../../protocol/values/index.ts";
import { type Card, looksOf, THINGS, type ThingKind } from "../art/catalogue/index.ts";
import type { Entity } from "../game/objects/entity.ts";
import type { Placement } from "../land/land.ts";
import type { Player } from "../players/player.ts";

export const Button = { left: 1, right: 3 } as const;
/** In tiles. A player's whole view is not much more. */
const LARGEST_AREA = new Coord(20, 20);

function showCursor(player: Player, mode: Owner, { name }: Card): void {
  const { root, bind } = player.connection;
  root.tell("curs", bind(name));
  mode.own(() => root.tell("curs"));
}

/** Changes the cursor until the next click in the world. A left click on an object chooses that. */
export function chooseObject(player: Player, cursor: Card, chosen: (target: Entity) => void): void {
  const mode = player.start("pointer");
  showCursor(player, mode, cursor);
  player.aim = (target) => {
    mode.dispose();
    if (target) chosen(target);
  };
  mode.own(() => {
    player.aim = undefined;
  });
}

/** Hangs a preview of the thing on the pointer. A left click chooses its place. */
export function choosePlace(player: Player, kind: ThingKind, chosen: (thing: Placement) => void): void {
  const { mapView, connection } = player;
  const mode = player.start("pointer");
  mapView.tell("place", connection.bind(THINGS[kind].name), looksOf(kind, 0));
  mode.own(() => mapView.tell("unplace"));
  mode.own(
    mapView.on("place", (args) => {
      const thing = {
        kind,
        position: fromWirePosition(args.coord(0)),
        angle: fromWireAngle(args.integer(1)),
        shape: 0,
      };
      mode.dispose();
      if (args.integer(2) === Button.left) chosen(thing);
    }),
  );
}

/** Has the player drag over some tiles. Both corners belong to the area, and the first has the lowest x and y. */
export function chooseArea(player: Player, cursor: Card, chosen: (first: Point, last: Point) => void): void {
  const { mapView } = player;
  const mode = player.start("pointer");
  showCursor(player, mode, cursor);
  mapView.tell("sel", 1, LARGEST_AREA);
  mode.own(() => mapView.tell("sel", 0));
  mode.own(mapView.on("click", () => mode.dispose()));
  mode.own(
    mapView.on("sel", (args) => {
      const [a, b] = [args.coord(0), args.coord(1)];
      mode.dispose();
      chosen({ x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) }, { x: Math.max(a.x, b.x), y: Math.max(a.y, b.y) });
    }),
  );
}
