import { type Card, card } from "./cards.ts";
import { BUILDINGS, CRAFTS, type Input } from "./crafts.ts";
import { ITEMS } from "./items.ts";
import type { SkillKind } from "./lore.ts";
import { rowsOf } from "./tables.ts";
import { THINGS } from "./things.ts";

/** A button of the action menu. One with no command is a page. */
export interface Action extends Card {
  readonly parent?: Action;
  readonly hotkey: string;
  readonly command?: readonly string[];
  /** It shows only to those who know this. */
  readonly skill?: SkillKind | undefined;
  readonly inputs?: readonly Input[];
  /** It shows whether it is on. */
  readonly toggle?: true;
  /** The client knows it by a number and not by its resource. */
  readonly id?: number;
}

const page = (key: string, hotkey: string, ...rest: [string, Card["emblem"], Card["tint"]]): Action => ({
  ...card(`paginae/act/${key}`, ...rest),
  hotkey,
});

const adventure = page("adv", "A", "Adventure", "compass", "teal");
const build = page("bld", "B", "Build", "longhouse", "water");
const craft = page("craft", "C", "Craft", "hammer", "wood");
const emotes = page("emotes", "E", "Emotes", "bubble", "heather");
const toggles = { ...page("toggles", "T", "Toggles", "lever", "slate"), parent: adventure };
const cooking = { ...page("food", "F", "Food", "pot", "yellow"), parent: craft };

function act(
  parent: Action | undefined,
  word: string,
  hotkey: string,
  ...rest: [string, Card["emblem"], Card["tint"], string?]
): Action {
  return { ...card(`paginae/act/${word}`, ...rest), parent, hotkey, command: [word] };
}

/** Parents come before their children. */
export const ACTIONS: readonly Action[] = [
  ...[adventure, build, craft, emotes, toggles, cooking],
  act(undefined, "help", "H", "Help", "query", "blue", "How the practice world is played."),
  act(adventure, "drink", "R", "Drink", "drop", "blue", "Drink from a waterskin that you carry, to regain stamina."),
  act(adventure, "destroy", "D", "Destroy", "burst", "slate", "Pull down something that you have built."),
  act(adventure, "inspect", "I", "Inspect", "lens", "teal", "Then click something to learn its quality."),
  { ...act(adventure, "aggro", "A", "Attack", "sword", "red", "Then click a wild animal."), skill: "hunting" },
  {
    ...act(adventure, "reap", "P", "Reap", "sickle", "yellow", "Drag over a field to harvest all that is ripe."),
    skill: "farming",
  },
  {
    ...act(toggles, "sipping", "S", "Toggle Sipping", "waterskin", "water", "Drink by yourself when you tire."),
    toggle: true,
  },
  {
    ...act(toggles, "tracking", "T", "Toggle Tracking", "paw", "moss", "Follow an arrow to the nearest game."),
    toggle: true,
  },
  { ...act(emotes, "wave", "W", "Wave", "hand", "heather"), id: 1 },
  { ...act(emotes, "dance", "D", "Dance", "note", "heather"), id: 2 },
  ...rowsOf(CRAFTS).map(([kind, { hotkey, skill, inputs }]): Action => {
    const parent = ITEMS[kind].food ? cooking : craft;
    const face = card(`paginae/craft/${kind}`, ITEMS[kind].title, kind, parent === cooking ? "auburn" : "spruce");
    return { ...face, parent, hotkey, skill, inputs, command: ["craft", kind] };
  }),
  ...rowsOf(BUILDINGS).map(([kind, { hotkey, skill, inputs }]): Action => {
    const face = card(`paginae/bld/${kind.toLowerCase()}`, THINGS[kind].title, kind, "water");
    return { ...face, parent: build, hotkey, skill, inputs, command: ["bp", kind] };
  }),
];
