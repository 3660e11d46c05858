import { distance } from "../../base/geometry.ts";
import { TILE_SIZE } from "../../protocol/units.ts";
import { Coord, FloatCoord, type Value } from "../../protocol/values/index.ts";
import type { Entity } from "../game/objects/entity.ts";
import type { Player } from "../players/player.ts";
import type { RemoteWidget } from "../players/widget.ts";

/** As shares of the screen: beside the character, who is in the middle. */
export const BESIDE_PLAYER = new FloatCoord(0.7, 0.3);
/** A thing's window closes once the player is further off than this. */
const WINDOW_REACH = 3 * TILE_SIZE;
const ROW_GAP = 5;

/** An empty window that the player can close. It takes its size from a later `pack`. */
export function openWindow({ screen }: Player, caption: string, ...options: Value[]): RemoteWidget {
  const window = screen.add("wnd", ["misc", BESIDE_PLAYER, ["id", caption], ...options], new Coord(0, 0), caption);
  window.on("close", () => window.dispose());
  return window;
}

/**
 * The window of a thing in the world, in place of any other's. `fill` adds its rows, which it places with `[]`. It
 * closes when the thing goes or the player leaves.
 */
export function openWindowOf(
  player: Player,
  entity: Entity,
  caption: string,
  fill: (column: RemoteWidget) => void,
): void {
  const window = player.start("container").own(openWindow(player, caption, ["obj", entity.id]));
  window.own(entity.onGone(() => window.dispose()));
  window.own(player.onSecond(() => distance(player.body.position, entity.position) > WINDOW_REACH && window.dispose()));
  const column = window.add("linpack", [new Coord(0, 0)], 0, ROW_GAP);
  fill(column);
  window.tellAfter(column, "pack");
}
