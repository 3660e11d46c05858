import { distance } from "../../base/geometry.ts";
import { TILE_SIZE } from "../../protocol/units.ts";
import { Coord, FloatCoord, type Value } from "../../protocol/values/index.ts";
import type { Entity } from "../game/objects/entity.ts";
import type { Player } from "../players/player.ts";
import type { RemoteWidget } from "../players/widget.ts";

/** As shares of the screen: beside the character, who is in the middle, and across from the inventory. */
export const BESIDE_PLAYER = new FloatCoord(0.22, 0.2);
/** A thing's window closes once the player is further off than this. */
const WINDOW_REACH = 3 * TILE_SIZE;
export const TOP_LEFT = new Coord(0, 0);
/** A placement: at the left edge, 5 pixels under the widget whose id follows. */
const BELOW = "0!woy5S+c";

/** An empty window that the player can close. It takes its size from a later `pack`. */
export function openWindow({ screen }: Player, caption: string, ...options: Value[]): RemoteWidget {
  const window = screen.add("wnd", ["misc", BESIDE_PLAYER, ["id", caption], ...options], new Coord(0, 0), caption);
  window.on("close", () => window.dispose());
  return window;
}

/** Adds a widget to a window, under the one that was added before. */
export type AddRow = (type: string, ...args: Value[]) => RemoteWidget;

/** The window of a thing in the world, in place of any other's. It closes when the thing goes or the player leaves. */
export function openWindowOf(
  player: Player,
  entity: Entity,
  caption: string,
  fill: (window: RemoteWidget, addRow: AddRow) => void,
): void {
  const window = player.start("container").own(openWindow(player, caption, ["obj", entity.id]));
  window.own(entity.onGone(() => window.dispose()));
  window.own(player.onSecond(() => distance(player.body.position, entity.position) > WINDOW_REACH && window.dispose()));
  let last: RemoteWidget | undefined;
  fill(window, (type, ...args) => {
    last = window.add(type, last ? [BELOW, last.id] : [TOP_LEFT], ...args);
    return last;
  });
  window.tell("pack");
}
