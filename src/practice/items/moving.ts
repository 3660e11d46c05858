import { Coord } from "../../protocol/values/index.ts";
import { CELL } from "../art/catalogue/index.ts";
import type { Player } from "../players/player.ts";
import type { Item } from "./item.ts";
import type { Place, Store } from "./store.ts";

export const CELL_MIDDLE = new Coord(CELL / 2, CELL / 2);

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
