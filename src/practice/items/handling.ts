import { contains } from "../../base/geometry.ts";
import { CELL, cellsOf } from "../art/catalogue/index.ts";
import type { Player } from "../players/player.ts";
import type { RemoteWidget } from "../players/widget.ts";
import { Item } from "./item.ts";
import { CELL_MIDDLE, hold, moveInto } from "./moving.ts";
import { useItem } from "./uses.ts";

/** Lets the player take, move, drop and use an item through its widget. */
export function enableHandling(player: Player, item: Item, widget: RemoteWidget): void {
  const { inventory, character } = player;
  /** A negative count means every item of the kind beside it. */
  const batch = (count: number): Item[] => {
    const others = item.store?.items.filter((other) => other !== item && other.kind === item.kind) ?? [];
    return [item, ...others].slice(0, count < 0 ? undefined : count);
  };

  widget.on("take", (args) => {
    if (inventory.held) return;
    const grip = args.coord(0, CELL_MIDDLE);
    const { w, h } = cellsOf(item.kind);
    hold(player, item, contains({ x: 0, y: 0, w: w * CELL, h: h * CELL }, grip) ? grip : CELL_MIDDLE);
  });
  widget.on("transfer", (args) => {
    const targets = item.store === character.pack ? inventory.outlet : [character.pack];
    if (targets.length > 0) batch(args.integer(1, 1)).every((each) => moveInto(player, targets, each));
  });
  widget.on("drop", (args) => batch(args.integer(1, 1)).every((each) => player.game.groundItems.drop(player, each)));
  widget.on("iact", () => useItem(player, item));
  widget.on("itemact", () => {
    const { held } = inventory;
    if (held && held !== item) combine(player, held, item);
  });
}

/** What the held item does to another. */
function combine(player: Player, held: Item, lying: Item): void {
  const { counted, stack } = lying.type;
  if (lying.contents) moveInto(player, [lying.contents], held);
  else if (held.kind === lying.kind && counted) {
    lying.amount += held.amount;
    held.remove();
    lying.changed();
  } else if (
    held.kind === lying.kind &&
    stack &&
    lying.store?.rules.refusal?.(new Item(held.kind, 0, true)) === undefined
  ) {
    if (held.contents) moveInto(player, [held.contents], lying);
    else Item.stack(lying, held);
  }
}
