import type { AttributeKey } from "./attributes.ts";
import { ITEMS, type ItemKind } from "./items.ts";
import type { SkillKind } from "./lore.ts";
import type { ThingKind } from "./things.ts";

/** So many of one kind, or of any one of several. */
export type Input = readonly [count: number, kind: ItemKind, ...others: ItemKind[]];

/** In words, each by its first kind. */
export function listed(inputs: readonly Input[]): string {
  return inputs.map(([count, kind]) => `${count} × ${ITEMS[kind].title}`).join(" and ");
}

interface Plan {
  readonly hotkey: string;
  readonly inputs: readonly Input[];
  readonly skill?: SkillKind;
}

export interface Craft extends Plan {
  /** The product's quality is held back while this attribute is below it. */
  readonly softcap: AttributeKey;
  /** An item to carry, or a fire to stand by. */
  readonly tool?: ItemKind | "firePit";
}

const crafts = {
  axe: {
    hotkey: "A",
    inputs: [
      [1, "branch"],
      [2, "stone"],
    ],
    softcap: "survive",
  },
  knife: {
    hotkey: "K",
    inputs: [
      [1, "branch"],
      [1, "stone"],
    ],
    softcap: "survive",
  },
  spear: {
    hotkey: "S",
    inputs: [
      [2, "branch"],
      [1, "stone"],
    ],
    softcap: "survive",
    tool: "axe",
  },
  wreath: { hotkey: "W", inputs: [[2, "harebell"]], softcap: "psy" },
  horse: { hotkey: "H", inputs: [[1, "block"]], softcap: "carpentry", tool: "knife", skill: "carpentry" },
  cloak: { hotkey: "C", inputs: [[1, "hide"]], softcap: "sewing", tool: "knife", skill: "hunting" },
  waterskin: { hotkey: "T", inputs: [[1, "hide"]], softcap: "sewing", tool: "knife", skill: "hunting" },
  skewer: {
    hotkey: "M",
    inputs: [
      [1, "branch"],
      [1, "chanterelle"],
    ],
    softcap: "cooking",
    tool: "firePit",
  },
  roast: { hotkey: "R", inputs: [[1, "meat"]], softcap: "cooking", tool: "firePit" },
  bread: { hotkey: "B", inputs: [[2, "barley"]], softcap: "cooking", tool: "firePit", skill: "farming" },
  porridge: {
    hotkey: "P",
    inputs: [
      [1, "barley"],
      [1, "blueberries", "lingonberries", "rowanberries"],
    ],
    softcap: "cooking",
    tool: "firePit",
    skill: "farming",
  },
} satisfies Partial<Record<ItemKind, Craft>>;

export type CraftKind = keyof typeof crafts;
export const CRAFTS: Readonly<Record<CraftKind, Craft>> = crafts;

const buildings = {
  firePit: {
    hotkey: "F",
    inputs: [
      [2, "stone"],
      [2, "branch"],
    ],
  },
  cupboard: {
    hotkey: "C",
    inputs: [
      [2, "board"],
      [1, "block"],
    ],
    skill: "carpentry",
  },
  bench: {
    hotkey: "B",
    inputs: [
      [1, "board"],
      [2, "block"],
    ],
    skill: "carpentry",
  },
} satisfies Partial<Record<ThingKind, Plan>>;

export type BuildingKind = keyof typeof buildings;
export const BUILDINGS: Readonly<Record<BuildingKind, Plan>> = buildings;

export const STOCKPILES: Readonly<Partial<Record<ItemKind, ThingKind>>> = {
  branch: "branchPile",
  stone: "stonePile",
  block: "blockPile",
  board: "boardPile",
};
