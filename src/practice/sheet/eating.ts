import { Color, float32 } from "../../protocol/values/index.ts";
import {
  BASE_ATTRIBUTES,
  type BaseAttribute,
  FOOD_TYPES,
  type Food,
  foodEventOf,
  rowsOf,
} from "../art/catalogue/index.ts";
import type { Item } from "../items/item.ts";
import type { Player } from "../players/player.ts";
import type { RemoteWidget } from "../players/widget.ts";
import type { Sheet } from "./sheet.ts";

/** Each level's name, what it multiplies food events by, and its colour. */
const HUNGER = [
  ["Ravenous", 3, new Color(96, 200, 96, 255)],
  ["Famished", 2, new Color(170, 206, 84, 255)],
  ["Hungry", 1.5, new Color(232, 200, 72, 255)],
  ["Content", 1, new Color(236, 148, 60, 255)],
  ["Full", 0.5, new Color(220, 80, 60, 255)],
] as const;
const EMPTY_COLOR = new Color(24, 17, 12, 255);
const FULLEST = HUNGER.length - 0.01;

/** What one portion leaves of the appetite for its kind. */
const SATING = 0.93;
/** A client takes a satiation of 1 off its list, which would renumber the others. */
const KEENEST = 0.99;
const DIGESTION = { seconds: 10, hunger: 0.02, satiation: 0.02 };
/** A meal of this much energy gives a buff. */
const HEARTY = 0.25;

const appetite = ({ hunger }: Sheet) => HUNGER[Math.floor(hunger)]!;
/** Food events that raise an attribute. */
const needed = (sheet: Sheet): number => Math.max(...rowsOf(BASE_ATTRIBUTES).map(([key]) => sheet.base(key)));

export function eat(player: Player, item: Item, { type, energy, hunger, events }: Food): void {
  const { sheet } = player.character;
  const satiation = sheet.satiation.get(type);
  const worth = item.potency * appetite(sheet)[1] * (satiation ?? 1);
  item.remove();
  player.sound("eat");
  for (const [key, amount] of rowsOf(events))
    sheet.foodEvents.set(key, (sheet.foodEvents.get(key) ?? 0) + amount * worth);
  sheet.satiation.set(type, (satiation ?? 1) * SATING);
  sheet.hunger = Math.min(FULLEST, sheet.hunger + hunger);
  sheet.energy += energy;
  if (energy >= HEARTY) sheet.setBuff("hearty");
  // Their tooltips can now name the satiation.
  if (satiation === undefined)
    for (const other of player.inventory.widgets.keys()) if (other.type.food?.type === type) other.changed();
  player.did("eat");
}

/** The tab of base attributes. A full bar of food events raises one of them, chosen by their shares. */
export function openFood(player: Player, tab: RemoteWidget): void {
  const { sheet } = player.character;
  const { bind } = player.connection;

  function tell(): void {
    const [label, factor, color] = appetite(sheet);
    const behind = HUNGER[Math.floor(sheet.hunger) - 1]?.[2] ?? EMPTY_COLOR;
    const events = [...sheet.foodEvents].flatMap(([key, amount]) => [bind(foodEventOf(key)), float32(amount)]);
    const satiations = [...sheet.satiation].flatMap(([type, share]) => [bind(FOOD_TYPES[type].name), float32(share)]);
    tab.tell("food", float32(needed(sheet)), ...events);
    tab.tell("glut", float32(sheet.hunger), float32(sheet.hunger), float32(factor), label, behind, color);
    if (satiations.length > 0) tab.tell("const", ...satiations);
  }

  function draw(): BaseAttribute | undefined {
    const total = [...sheet.foodEvents.values()].reduce((sum, amount) => sum + amount, 0);
    if (total < needed(sheet)) return undefined;
    let left = player.game.random.next() * total;
    for (const [key, amount] of sheet.foodEvents) {
      left -= amount;
      if (left <= 0) return key;
    }
    return undefined;
  }

  tell();
  player.onDeed((deed) => {
    if (deed !== "eat") return;
    tell();
    const key = draw();
    if (!key) return;
    tab.tell("ftrig", bind(foodEventOf(key)));
    sheet.foodEvents.clear();
    sheet.raise(key);
    tab.tell("lvl", key);
    tell();
    player.notify(`Your ${BASE_ATTRIBUTES[key].title} has risen to ${sheet.base(key)}.`);
  });

  let seconds = 0;
  player.onSecond(() => {
    if (++seconds % DIGESTION.seconds !== 0) return;
    const sated = [...sheet.satiation].filter(([, share]) => share < KEENEST);
    if (sheet.hunger === 0 && sated.length === 0) return;
    sheet.hunger = Math.max(0, sheet.hunger - DIGESTION.hunger);
    for (const [type, share] of sated) sheet.satiation.set(type, Math.min(KEENEST, share + DIGESTION.satiation));
    tell();
  });
}
