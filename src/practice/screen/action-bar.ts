import { NO_DATA } from "../../protocol/objects/index.ts";
import type { Args } from "../../protocol/values/index.ts";
import { ACTIONS, type Action, ITEMS, type ItemKind } from "../art/catalogue/index.ts";
import { useItem } from "../items/uses.ts";
import type { Player } from "../players/player.ts";
import type { RemoteWidget } from "../players/widget.ts";
import { perform } from "./action-menu.ts";

const SLOTS = 144;

/** An action, or any carried item of a kind. */
export type BarSlot = Action | ItemKind;

/** Help lies beyond the keys of a fight, which a player may still be pressing when that ends. */
export const FIRST_BAR = Object.entries({ drink: 0, wave: 1, help: 9 }).map(([word, slot]): [number, BarSlot] => [
  slot,
  ACTIONS.find(({ command }) => command?.[0] === word)!,
]);

export function enableActionBar(player: Player, menu: RemoteWidget): void {
  const { screen, inventory, connection } = player;
  const { bar } = player.character;

  function show(index: number): void {
    const slot = bar.get(index);
    if (slot === undefined) screen.tell("setbelt2", index);
    else if (typeof slot === "string") screen.tell("setbelt2", index, "d", connection.bind(ITEMS[slot].name), NO_DATA);
    else if (slot.id) screen.tellAfter(menu, "setbelt2", index, "p", slot.id);
    else screen.tellAfter(menu, "setbelt2", index, "r", connection.bind(slot.name));
  }

  function wanted(args: Args): BarSlot | undefined {
    const [, how, which] = args.values;
    if (how === "res") return ACTIONS.find(({ name }) => connection.formOf(name) === which);
    if (how === "pag") return ACTIONS.find(({ id }) => id === args.integer(2));
    return inventory.held?.kind;
  }

  for (const index of bar.keys()) show(index);
  screen.on("setbelt", (args) => {
    const index = args.integer(0);
    const slot = args.has(1) ? wanted(args) : undefined;
    if (index < 0 || index >= SLOTS || (args.has(1) && !slot)) return;
    if (slot) bar.set(index, slot);
    else bar.delete(index);
    show(index);
  });
  screen.on("belt", (args) => {
    const slot = bar.get(args.integer(0));
    if (typeof slot !== "string") return perform(player, slot);
    const [item] = inventory.all(slot);
    if (item) useItem(player, item);
    else player.refuse(`You carry no ${ITEMS[slot].title.toLowerCase()}.`);
  });
}
