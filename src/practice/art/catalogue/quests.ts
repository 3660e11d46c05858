import { type Card, card } from "./cards.ts";
import type { ItemKind } from "./items.ts";
import type { Task } from "./lore.ts";
import type { ThingKind } from "./things.ts";

/** The villager who gives the quests. */
export const GUIDE_NAME = "Groa";

export interface Step extends Task {
  readonly hint?: string;
  /** The pointer leads to the nearest of these. */
  readonly at?: ThingKind | "guide" | "boar";
}

export interface Quest extends Card {
  readonly steps: readonly Step[];
  /** Learning points. */
  readonly points?: number;
  readonly gifts?: readonly ItemKind[];
}

const quest = (key: string, ...rest: [string, Card["emblem"], Card["tint"], string]): Card =>
  card(`paginae/quest/${key}`, ...rest);

/** Each begins when the one before it ends. */
export const STORY: readonly Quest[] = [
  {
    ...quest(
      "welcome",
      "A Hearty Welcome",
      "lingonberries",
      "spruce",
      "You have come a long way, and you look hungry. Find something to eat, and then come to the fire.",
    ),
    steps: [
      {
        text: "Right-click a bush and pick berries",
        deed: "pick:berries",
        at: "lingonberryBush",
        hint: "Follow the arrow, right-click the bush, and choose Pick berries.",
      },
      {
        text: "Right-click food in your pack to eat",
        deed: "eat",
        hint: "Tab opens your inventory. Right-click the berries and choose Eat.",
      },
      { text: `Right-click ${GUIDE_NAME} and talk to her`, deed: "talk", at: "guide" },
    ],
    points: 100,
  },
  {
    ...quest(
      "study",
      "Food for Thought",
      "book",
      "violet",
      "Look closely at small things, and you learn great ones. Study a harebell, and buy a skill.",
    ),
    steps: [
      { text: "Pick a harebell", deed: "pick:harebell", at: "harebell" },
      {
        text: "Right-click it to study it, and wait",
        deed: "study",
        hint: "The character sheet's Abilities tab shows how far your studies have come.",
      },
      {
        text: "Buy Lumberjacking (character sheet)",
        deed: "learn:lumberjacking",
        hint: "Open the character sheet, then its Skills tab. Choose the skill and press Buy.",
      },
    ],
    points: 200,
  },
  {
    ...quest(
      "timber",
      "Timber!",
      "axe",
      "pine",
      "A home begins with a tree. The rowans by the stone ring grow back quickly.",
    ),
    steps: [
      {
        text: "Right-click your axe to wield it",
        deed: "equip:axe",
        hint: "Or take the axe, and click a hand in the equipment window.",
      },
      { text: "Chop down a tree", deed: "fell", at: "rowan" },
      { text: "Split a log into boards", deed: "split:board", at: "log" },
      {
        text: "Drink (Adventure menu, or the well)",
        deed: "drink",
        at: "well",
        hint: "A waterskin hangs on your belt. The first slot of the action bar drinks from it.",
      },
    ],
    points: 200,
  },
  {
    ...quest(
      "home",
      "A Place for Everything",
      "cupboard",
      "water",
      "A pack holds only so much. Build somewhere to keep the rest.",
    ),
    steps: [
      { text: "Buy Carpentry (character sheet)", deed: "learn:carpentry" },
      {
        text: "Build a cupboard (Build menu)",
        deed: "build:cupboard",
        hint: "It takes two boards and a block. Choose a spot, and press Build in the site's window.",
      },
      {
        text: "Put something in a cupboard",
        deed: "store",
        at: "cupboard",
        hint: "Right-click the cupboard, then Shift+click an item.",
      },
      {
        text: "Add to a stockpile, or start one",
        deed: "stockpile",
        at: "branchPile",
        hint: "Take a branch in your hand, and right-click the stockpile or the ground.",
      },
    ],
    points: 300,
    gifts: ["stone"],
  },
  {
    ...quest(
      "kin",
      "Kith and Kin",
      "rings",
      "heather",
      `Nobody winters alone. Kin are made by asking, or by a hearth secret: that of ${GUIDE_NAME} is "embers".`,
    ),
    steps: [
      { text: `Add ${GUIDE_NAME} as kin`, deed: "kin", at: "guide" },
      {
        text: "Chat with her from the kin window",
        deed: "whisper",
        hint: "Right-click her name in the kin window and choose Chat. Write anything.",
      },
      { text: "Invite her to a party", deed: "party", at: "guide" },
      { text: "Ask her to let you join the village", deed: "village", at: "guide" },
      {
        text: "Buy something at the barter stand",
        deed: "barter",
        at: "barterStand",
        hint: "There is silver in your belt.",
      },
    ],
    points: 400,
  },
  {
    ...quest(
      "boar",
      "The Boar in the Barley",
      "boar",
      "auburn",
      "A boar has been rooting by the field. Punch and kick to open its guard, chop when you have the initiative, and dodge when you are open yourself.",
    ),
    steps: [
      {
        text: "Craft a boar spear (Craft menu)",
        deed: "craft:spear",
        hint: "Take two branches from a tree, and chip a stone from a boulder.",
      },
      { text: "Buy Hunting (character sheet)", deed: "learn:hunting" },
      { text: "Attack the boar; fight with keys 1-5", deed: "slay:boar", at: "boar" },
      { text: "Butcher it", deed: "butcher", at: "boar" },
      { text: "Roast meat at the fire", deed: "craft:roast", at: "firePit" },
    ],
    points: 800,
  },
  {
    ...quest(
      "path",
      "A Path of Your Own",
      "compass",
      "teal",
      "There is nothing more to teach you. Choose what to become.",
    ),
    steps: [
      { text: "Raise an ability (character sheet)", deed: "train" },
      { text: "Pursue a credo (character sheet)", deed: "credo" },
      { text: "Stand among the old stones", deed: "stones", at: "standingStone" },
    ],
    points: 500,
    gifts: ["horse"],
  },
];
