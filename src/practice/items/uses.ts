import type { Player } from "../players/player.ts";
import type { Choice } from "../players/radial-menu.ts";
import { eat } from "../sheet/eating.ts";
import { drink } from "../work/drinking.ts";
import type { Item } from "./item.ts";
import { moveInto } from "./moving.ts";

/** A right click on an item. */
export function useItem(player: Player, item: Item): void {
  const { pack, worn, study } = player.character;
  const { food, curiosity, gear } = item.type;
  const widget = player.inventory.widgets.get(item);
  if (item.isStack || (item.contents && item.store === worn)) {
    widget?.tell("contopen", null);
    return;
  }

  const choices: Choice[] = [];
  /** By the time of the choice, the item may have moved, or be somebody else's. */
  const add = (label: string, action: () => void): void =>
    void choices.push({ label, choose: () => widget?.disposed === false && action() });
  if (food) add("Eat", () => eat(player, item, food));
  if (item.litres > 0) add("Drink", () => drink(player, item));
  if (curiosity && item.store !== study) add("Study", () => moveInto(player, [study], item));
  if (gear && item.store === worn) add("Take off", () => moveInto(player, [pack], item));
  else if (gear) add(gear.damage ? "Wield" : "Wear", () => equip(player, item));
  if (choices.length > 0) player.offer(choices);
}

/** Whatever is in the way goes to the pack. */
function equip(player: Player, item: Item): void {
  const { worn } = player.character;
  const [first] = worn.ways(item);
  const replaced = first && !worn.freePlace(item) ? worn.inTheWay(first) : [];
  for (const other of replaced) other.remove();
  moveInto(player, [worn], item);
  for (const other of replaced) player.inventory.give(other);
}
