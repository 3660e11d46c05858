import { contains } from "../../base/geometry.ts";
import { Coord } from "../../protocol/values/index.ts";
import { cellsOf } from "../art/catalogue/index.ts";
import type { Player } from "../players/player.ts";
import type { RemoteWidget } from "../players/widget.ts";
import { Item } from "./item.ts";
import type { Place, Store } from "./store.ts";
import { useItem } from "./uses.ts";

/** The pixels along an inventory cell. */
const CELL = 32;
const CELL_MIDDLE = new Coord(CELL / 2, CELL / 2);

/** Puts an item in the hand, held by that pixel. */
export function hold({ character }: Player, item: Item, grip = CELL_MIDDLE): void {
  character.hand.put(item, { cells: [0], placement: ["hand", grip] });
}

function tally(player: Player, store: Store, item: Item): void {
  if (store.rules.deed) player.did(store.rules.deed, item.kind);
}

/** Puts the held item in a place. If one item is in the way, the two change places. */
export function dropInto(player: Player, store: Store, place: Place): void {
  const { held } = player.inventory;
  const [lying, ...others] = store.inTheWay(place);
  if (!held || others.length > 0) return;
  const refusal = store.rules.refusal?.(held);
  if (refusal) {
    player.refuse(refusal);
    return;
  }
  lying?.remove();
  store.put(held, place);
  if (lying) hold(player, lying);
  tally(player, store, held);
}

/** Moves an item to the first of the stores that has room. A stack that none takes whole goes piece by piece. */
export function moveInto(player: Player, stores: readonly Store[], item: Item): boolean {
  const move = (moved: Item): boolean => {
    const store = stores.find((each) => each !== moved.store && each.add(moved));
    if (store) tally(player, store, moved);
    return store !== undefined;
  };
  if (move(item) || (item.isStack && item.singles.filter(move).length > 0)) return true;
  player.refuse(stores[0]?.rules.refusal?.(item.singles[0]!) ?? "There is no room for that.");
  return false;
}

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
