import type { Size } from "../../../base/geometry.ts";
import type { BaseAttribute, Bonus, FoodType } from "./attributes.ts";

/** Something that an inventory can hold. Its numbers are those at quality 10. */
export interface ItemType {
  readonly name: string;
  /** The resource's tooltip. */
  readonly title: string;
  readonly text?: string;
  /** One cell if absent. */
  readonly cells?: Size;
  readonly food?: Food;
  readonly curiosity?: Curiosity;
  readonly gear?: Gear;
  /** How many uses wear it out. */
  readonly durability?: number;
  /** How many go in a stack. */
  readonly stack?: number;
  /** One item stands for any number of these. */
  readonly counted?: true;
  /** How much water it holds. */
  readonly litres?: number;
  /** The cells of the inventory inside it. */
  readonly pockets?: Size;
  /** Points of a wound that it mends. */
  readonly heals?: number;
}

export interface Food {
  readonly type: FoodType;
  /** Shares of the energy meter, and of one level of hunger. */
  readonly energy: number;
  readonly hunger: number;
  readonly events: Readonly<Partial<Record<BaseAttribute, number>>>;
}

export interface Curiosity {
  readonly points: number;
  /** All that is studied at once must weigh no more than one's intelligence. */
  readonly weight: number;
  /** In experience points. */
  readonly cost: number;
  readonly seconds: number;
}

export interface Gear {
  /** The ways to wear it, best first: each is the slots that it then fills. */
  readonly ways: readonly (readonly number[])[];
  readonly model: keyof typeof GEAR_MODELS;
  readonly bonus?: Bonus;
  /** Taken off each blow. */
  readonly armour?: number;
  readonly damage?: number;
}

/** The equipment window's slots that have a use here. */
export const SLOT = { head: 0, neck: 1, belt: 5, leftHand: 6, rightHand: 7, cape: 14 } as const;

/** Tools hang on a bone. The rest are further models of the figure. */
export const GEAR_MODELS = {
  axe: "gfx/terobjs/items/axe",
  knife: "gfx/terobjs/items/knife",
  spear: "gfx/terobjs/items/spear",
  belt: "gfx/borka/belt",
  amulet: "gfx/borka/amulet",
  wreath: "gfx/borka/wreath",
  cloak: "gfx/borka/furcloak",
} as const;

const EITHER_HAND = [[SLOT.rightHand], [SLOT.leftHand]];

const item = (file: string, title: string, rest: Omit<ItemType, "name" | "title"> = {}): ItemType => ({
  name: `gfx/invobjs/${file}`,
  title,
  ...rest,
});

const dish = (file: string, title: string, type: FoodType, energy: number, events: Food["events"]): ItemType =>
  item(file, title, { food: { type, energy, hunger: energy / 2, events } });

const items = {
  lingonberries: dish("lingonberries", "Lingonberries", "fruit", 0.04, { prc: 1.5, agi: 0.5 }),
  blueberries: dish("blueberries", "Blueberries", "fruit", 0.04, { int: 2 }),
  rowanberries: dish("rowanberries", "Rowanberries", "fruit", 0.02, { wil: 1, psy: 1 }),
  apple: dish("apple", "Apple", "fruit", 0.06, { con: 1, csm: 1 }),
  chanterelle: dish("herbs/chanterelle", "Chanterelle", "greens", 0.04, { dex: 2 }),
  cabbage: dish("cabbage", "Cabbage", "greens", 0.08, { con: 2 }),
  bread: dish("bread", "Bread", "grain", 0.2, { con: 2, str: 1.5 }),
  porridge: dish("porridge", "Berry Porridge", "grain", 0.25, { int: 4, prc: 2 }),
  skewer: dish("skewer", "Mushroom Skewer", "greens", 0.15, { dex: 3, agi: 3 }),
  roast: dish("meat-roast", "Roast Meat", "meat", 0.3, { str: 6, con: 2 }),
  meat: item("meat", "Raw Meat", { text: "Roast it at a fire." }),
  branch: item("branch", "Branch", { stack: 5 }),
  stone: item("stone", "Stone", { stack: 5 }),
  barley: item("barley", "Barley", { stack: 5 }),
  block: item("wblock", "Block of Wood", { cells: { w: 1, h: 2 } }),
  board: item("board", "Board", { cells: { w: 1, h: 3 } }),
  hide: item("hide", "Hide", { cells: { w: 2, h: 2 } }),
  silver: item("coins", "Silver Coins", { counted: true }),
  harebell: item("herbs/harebell", "Harebell", {
    text: "Study it, or lay it on a wound.",
    curiosity: { points: 150, weight: 2, cost: 0, seconds: 15 },
    heals: 8,
  }),
  horse: item("woodhorse", "Wooden Horse", { curiosity: { points: 600, weight: 5, cost: 2, seconds: 45 } }),
  tusk: item("boartusk", "Boar Tusk", { curiosity: { points: 900, weight: 6, cost: 5, seconds: 60 } }),
  axe: item("axe", "Axe", { gear: { ways: EITHER_HAND, model: "axe", damage: 22 }, durability: 40 }),
  knife: item("knife", "Stone Knife", { gear: { ways: EITHER_HAND, model: "knife", damage: 14 }, durability: 25 }),
  spear: item("spear", "Boar Spear", {
    cells: { w: 1, h: 3 },
    gear: { ways: [[SLOT.rightHand, SLOT.leftHand]], model: "spear", damage: 32, bonus: { melee: 2 } },
    durability: 40,
  }),
  waterskin: item("waterskin", "Waterskin", { text: "Fill it at a well, or at the water's edge.", litres: 3 }),
  belt: item("belt", "Leather Belt", { gear: { ways: [[SLOT.belt]], model: "belt" }, pockets: { w: 3, h: 1 } }),
  amulet: item("amulet", "Hammer Amulet", {
    gear: { ways: [[SLOT.neck]], model: "amulet", bonus: { wil: 2, lore: 1 } },
  }),
  wreath: item("wreath", "Harebell Wreath", {
    gear: { ways: [[SLOT.head]], model: "wreath", bonus: { csm: 3, int: 2 } },
  }),
  cloak: item("furcloak", "Fur Cloak", {
    cells: { w: 2, h: 2 },
    gear: { ways: [[SLOT.cape]], model: "cloak", armour: 3, bonus: { con: 3, agi: -1 } },
    durability: 80,
  }),
};

export type ItemKind = keyof typeof items;

export const ITEMS: Readonly<Record<ItemKind, ItemType>> = items;

/** The side of an inventory cell, in interface pixels. */
export const CELL = 32;

export function cellsOf(kind: ItemKind): Size {
  return ITEMS[kind].cells ?? { w: 1, h: 1 };
}
