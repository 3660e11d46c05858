import type { Paint } from "../kit/index.ts";
import { type Card, card, type Emblem } from "./cards.ts";

export type BaseAttribute = "str" | "agi" | "int" | "con" | "prc" | "csm" | "dex" | "wil" | "psy";
type Art = "unarmed" | "melee" | "ranged" | "explore" | "stealth" | "survive" | "lore";
type Trade = "sewing" | "smithing" | "masonry" | "carpentry" | "cooking" | "farming";
export type AttributeKey = BaseAttribute | Art | Trade;
export type FoodType = "fruit" | "greens" | "grain" | "meat";

const attribute = (key: string, title: string, emblem: Emblem, tint: Paint): Card =>
  card(`gfx/hud/chr/${key}`, title, emblem, tint);

/** Raised by eating. The keys are the protocol's, and the tints are those of the food events. */
export const BASE_ATTRIBUTES: Readonly<Record<BaseAttribute, Card>> = {
  str: attribute("str", "Strength", "fist", "pink"),
  agi: attribute("agi", "Agility", "feather", "berryBlue"),
  int: attribute("int", "Intelligence", "book", "water"),
  con: attribute("con", "Constitution", "heart", "red"),
  prc: attribute("prc", "Perception", "eye", "flame"),
  csm: attribute("csm", "Charisma", "crown", "grass"),
  dex: attribute("dex", "Dexterity", "hand", "linen"),
  wil: attribute("wil", "Will", "star", "gold"),
  psy: attribute("psy", "Psyche", "moon", "heather"),
};

/** Bought with learning points. */
export const ABILITIES: Readonly<Record<Art | Trade, Card>> = {
  unarmed: attribute("unarmed", "Unarmed Combat", "fist", "red"),
  melee: attribute("melee", "Melee Combat", "sword", "red"),
  ranged: attribute("ranged", "Marksmanship", "target", "red"),
  explore: attribute("explore", "Exploration", "compass", "teal"),
  stealth: attribute("stealth", "Stealth", "boot", "slate"),
  sewing: attribute("sewing", "Sewing", "needle", "blue"),
  smithing: attribute("smithing", "Smithing", "anvil", "ginger"),
  masonry: attribute("masonry", "Masonry", "stone", "yellow"),
  carpentry: attribute("carpentry", "Carpentry", "hammer", "wood"),
  cooking: attribute("cooking", "Cooking", "pot", "yellow"),
  farming: attribute("farming", "Farming", "sickle", "turf"),
  survive: attribute("survive", "Survival", "firePit", "spruce"),
  lore: attribute("lore", "Lore", "book", "violet"),
};

export const ATTRIBUTES = { ...BASE_ATTRIBUTES, ...ABILITIES };

/** What gear, a buff, a credo or a wound adds to attributes. */
export type Bonus = Readonly<Partial<Record<AttributeKey, number>>>;

export function foodEventOf(key: BaseAttribute): string {
  return `gfx/hud/chr/fev/${key}`;
}

/** One tires of each kind of food separately. */
export const FOOD_TYPES: Readonly<Record<FoodType, Card>> = {
  fruit: card("gfx/invobjs/food/fruit", "Fruit & Berries", "apple", "spruce"),
  greens: card("gfx/invobjs/food/greens", "Greens & Mushrooms", "chanterelle", "spruce"),
  grain: card("gfx/invobjs/food/bread", "Bread & Porridge", "bread", "blue"),
  meat: card("gfx/invobjs/food/meat", "Meat", "roast", "blue"),
};
