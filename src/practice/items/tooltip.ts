import { Color, Coord, float32, type Value } from "../../protocol/values/index.ts";
import { ATTRIBUTES, type Bonus, foodEventOf, rowsOf, TIPS } from "../art/catalogue/index.ts";
import { TIME_RATE } from "../game/features/sky.ts";
import type { IdOf } from "../game/resource-ids.ts";
import type { Player } from "../players/player.ts";
import { type Item, USUAL_QUALITY } from "./item.ts";

const WATER_COLOR = new Color(96, 160, 255, 160);
/** A full energy meter is 10,000%. */
const ENERGY_SCALE = 100;

/** One entry of a tooltip. */
export function tip(idOf: IdOf, kind: keyof typeof TIPS, ...args: Value[]): Value[] {
  return [idOf(TIPS[kind].name), ...args];
}

/** One entry, or none if there is no bonus. */
export function bonusTips(idOf: IdOf, bonus: Bonus | undefined): Value[][] {
  if (!bonus) return [];
  return [tip(idOf, "bonus", ...rowsOf(bonus).flatMap(([key, change]) => [idOf(ATTRIBUTES[key].name), change]))];
}

export function tooltipOf(item: Item, { connection: { bind: idOf }, character }: Player): Value[] {
  if (item.isStack) return [tip(idOf, "stack"), tip(idOf, "amount", item.singles.length)];
  const { counted, durability, litres, pockets, gear, food, curiosity } = item.type;
  const entries = [tip(idOf, "name"), ...bonusTips(idOf, gear?.bonus)];
  const add = (kind: keyof typeof TIPS, ...args: Value[]): void => void entries.push(tip(idOf, kind, ...args));

  if (counted) add("amount", item.amount);
  else add("quality", float32(item.quality));
  if (durability) add("wear", item.wear, durability);
  if (gear?.damage) add("damage", Math.round(gear.damage * item.potency));
  if (gear?.armour) add("armour", gear.armour, 0);
  if (pockets) add("pockets", new Coord(pockets.w, pockets.h));
  if (litres) add("level", float32(litres), float32(item.litres), WATER_COLOR);
  if (item.litres > 0) {
    const name = tip(idOf, "otherName", `${item.litres.toFixed(2)} l of Water`);
    add("contents", [name, tip(idOf, "quality", float32(USUAL_QUALITY))]);
  }
  if (curiosity) {
    const { points, weight, cost, seconds } = curiosity;
    add("curiosity", Math.round(points * item.potency), weight, cost, Math.round(seconds * TIME_RATE));
  }
  if (food) {
    const events = rowsOf(food.events).flatMap(([key, n]) => [idOf(foodEventOf(key)), float32(n * item.potency)]);
    // A bit for each satiation that applies, in the order in which the client has been told of them.
    const index = [...character.sheet.satiation.keys()].indexOf(food.type);
    add("food", float32(food.energy * ENERGY_SCALE), float32(food.hunger), events, [], index < 0 ? [] : [1 << index]);
  }
  return entries;
}
