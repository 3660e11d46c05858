import { Color, Coord, float32, type Value } from "../../protocol/values/index.ts";
import { ATTRIBUTES, type Bonus, foodEventOf, rowsOf, TIPS } from "../art/catalogue/index.ts";
import { TIME_RATE } from "../game/features/sky.ts";
import type { Connection } from "../players/connection.ts";
import type { Player } from "../players/player.ts";
import { type Item, USUAL_QUALITY } from "./item.ts";

const WATER_COLOR = new Color(96, 160, 255, 160);
/** A full energy meter is 10,000%. */
const ENERGY_SCALE = 100;

/** One entry of a tooltip. A plain client gets the `text` in its place. */
export function tip(
  { plain, bind }: Connection,
  kind: keyof typeof TIPS,
  text: string | null,
  ...args: Value[]
): Value {
  return plain ? text : [bind(TIPS[kind].name), ...args];
}

/** The entry for the resource's own name, which every client has built in. */
export function nameTip({ bind }: Connection): Value {
  return [bind(TIPS.name.name)];
}

export function meterTip(connection: Connection, percent: number): Value {
  return tip(connection, "meter", `${Math.round(percent)}%`, Math.round(percent));
}

function describe(bonus: Bonus, factor = 1): string {
  const parts = rowsOf(bonus).map(
    ([key, by]) => `${ATTRIBUTES[key].title} ${by > 0 ? "+" : ""}${+(by * factor).toFixed(1)}`,
  );
  return parts.join(", ");
}

/** One entry, or none if there is no bonus. */
export function bonusTips(connection: Connection, bonus: Bonus | undefined): Value[] {
  if (!bonus) return [];
  const pairs = rowsOf(bonus).flatMap(([key, change]) => [connection.bind(ATTRIBUTES[key].name), change]);
  return [tip(connection, "bonus", describe(bonus), ...pairs)];
}

export function tooltipOf(item: Item, { connection, character }: Player): Value[] {
  const { counted, durability, litres, pockets, gear, food, curiosity } = item.type;
  const entries = [item.isStack && !connection.plain ? tip(connection, "stack", null) : nameTip(connection)];
  const add = (kind: keyof typeof TIPS, text: string | null, ...args: Value[]): void =>
    void entries.push(tip(connection, kind, text, ...args));

  const amount = item.isStack ? item.singles.length : item.amount;
  if (counted || item.isStack) add("amount", `Amount: ${amount}`, amount);
  else add("quality", `Quality: ${item.quality.toFixed(1)}`, float32(item.quality));
  entries.push(...bonusTips(connection, gear?.bonus));
  if (durability) add("wear", `Wear: ${item.wear}/${durability}`, item.wear, durability);
  const damage = Math.round((gear?.damage ?? 0) * item.potency);
  if (damage > 0) add("damage", `Damage: ${damage}`, damage);
  if (gear?.armour) add("armour", `Armour: ${gear.armour}`, gear.armour, 0);
  if (pockets) add("pockets", null, new Coord(pockets.w, pockets.h));
  if (litres) add("level", null, float32(litres), float32(item.litres), WATER_COLOR);
  if (item.litres > 0) {
    const water = `${item.litres.toFixed(2)} l of Water`;
    add("contents", water, [
      tip(connection, "otherName", null, water),
      tip(connection, "quality", null, float32(USUAL_QUALITY)),
    ]);
  }
  if (curiosity) {
    const { weight, cost, seconds } = curiosity;
    const points = Math.round(curiosity.points * item.potency);
    add(
      "curiosity",
      `Study: ${points} learning points in ${seconds} s`,
      points,
      weight,
      cost,
      Math.round(seconds * TIME_RATE),
    );
  }
  if (food) {
    const events = rowsOf(food.events).flatMap(([key, n]) => [
      connection.bind(foodEventOf(key)),
      float32(n * item.potency),
    ]);
    // A bit for each satiation that applies, in the order in which the client has been told of them.
    const index = [...character.sheet.satiation.keys()].indexOf(food.type);
    const numbers = [float32(food.energy * ENERGY_SCALE), float32(food.hunger)];
    add("food", `Food: ${describe(food.events, item.potency)}`, ...numbers, events, [], index < 0 ? [] : [1 << index]);
  }
  return entries;
}
