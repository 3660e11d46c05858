import type { Bonus } from "./attributes.ts";
import { type Card, card } from "./cards.ts";

const skill = (key: string, cost: number, ...rest: [string, Card["emblem"], Card["tint"], string]) => ({
  ...card(`paginae/skills/${key}`, ...rest),
  cost,
});

/** The cost is in learning points. One that costs nothing is known from the start. */
export const SKILLS = {
  foraging: skill("forage", 0, "Foraging", "blueberries", "spruce", "You know what is good to pick, and to eat."),
  lumberjacking: skill(
    "lumber",
    100,
    "Lumberjacking",
    "axe",
    "pine",
    "Fell trees, and split their logs into boards and blocks.",
  ),
  carpentry: skill(
    "carpentry",
    200,
    "Carpentry",
    "hammer",
    "wood",
    "Build cupboards and benches, and carve toys worth studying.",
  ),
  hunting: skill(
    "hunting",
    200,
    "Hunting",
    "boar",
    "moss",
    "Track and attack wild animals, and make use of their hides.",
  ),
  farming: skill(
    "farming",
    300,
    "Farming",
    "barley",
    "blue",
    "Reap a whole field at once, and bake bread and porridge.",
  ),
};

export type SkillKind = keyof typeof SKILLS;

/** Something to do, counted in deeds. */
export interface Task {
  readonly text: string;
  /** A verb, alone or with its object after a colon, such as `pick` or `craft:spear`. */
  readonly deed: string;
  /** Once if absent. */
  readonly count?: number;
}

export interface Credo extends Card {
  /** One quest for each level. */
  readonly levels: readonly Task[];
  /** For each level reached. */
  readonly bonus: Bonus;
}

export const CREDO_COST = 300;

export const CREDOS = {
  forager: {
    ...card(
      "paginae/skills/yrkir/forager",
      "Forager",
      "chanterelle",
      "spruce",
      "The woods lay a table for those who look down.\n\nEach level gives Perception +2 and Exploration +1.",
    ),
    levels: [
      { text: "Pick anything that grows", deed: "pick", count: 4 },
      { text: "Pick chanterelles", deed: "pick:chanterelle", count: 2 },
    ],
    bonus: { prc: 2, explore: 1 },
  },
  woodsman: {
    ...card(
      "paginae/skills/yrkir/lumberjack",
      "Woodsman",
      "spruce",
      "ginger",
      "Whoever splits their own wood is warmed by it twice.\n\nEach level gives Strength +2 and Carpentry +1.",
    ),
    levels: [
      { text: "Fell trees", deed: "fell", count: 2 },
      { text: "Split logs", deed: "split", count: 4 },
    ],
    bonus: { str: 2, carpentry: 1 },
  },
} satisfies Record<string, Credo>;

export type CredoKind = keyof typeof CREDOS;

const experience = (deed: string, points: number, ...rest: [string, Card["emblem"], Card["tint"], string]) => ({
  ...card(`paginae/exp/${deed}`, ...rest),
  deed,
  points,
});

/** Each is gained the first time that its deed is done. */
export const EXPERIENCES = [
  experience(
    "fell",
    20,
    "A Gap in the Sky",
    "stump",
    "water",
    "The crash dies away. Light falls on ground that has not seen it for forty years.",
  ),
  experience(
    "build",
    20,
    "Something That Stays",
    "cupboard",
    "teal",
    "You step back. It is a little crooked, and it was not there this morning.",
  ),
  experience(
    "slay",
    40,
    "The Hunter's Thanks",
    "tusk",
    "red",
    "You lay a hand on the warm flank, and promise that nothing will be wasted.",
  ),
  experience(
    "stones",
    30,
    "Older Than Names",
    "standingStone",
    "violet",
    "Nobody remembers who raised the stones. Standing among them, you feel that they remember you.",
  ),
];

export interface Effect extends Card {
  readonly bonus?: Bonus;
}

export const BUFFS = {
  warm: {
    ...card("gfx/hud/buffs/warm", "Warmed Through", "firePit", "auburn", "Your stamina returns twice as fast."),
    bonus: { con: 1, psy: 1 },
  },
  hearty: {
    ...card("gfx/hud/buffs/hearty", "Well Fed", "roast", "turf", "A good meal puts strength in your arms."),
    bonus: { str: 2 },
  },
  tracking: card("gfx/hud/buffs/tracking", "Tracking", "paw", "moss", "An arrow leads to the nearest game."),
  sipping: card("gfx/hud/buffs/sipping", "Sipping", "waterskin", "water", "You drink by yourself when you tire."),
} satisfies Record<string, Effect>;

export type BuffKind = keyof typeof BUFFS;

export const WOUNDS = {
  gash: {
    ...card("paginae/wound/gash", "Nasty Gash", "burst", "auburn", "It closes by itself. A harebell laid on it helps."),
    bonus: { agi: -1 },
  },
  concussion: {
    ...card("paginae/wound/concussion", "Sore Head", "star", "slate", "You were knocked out. It soon passes."),
    bonus: { int: -1, prc: -2 },
  },
} satisfies Record<string, Effect>;

export type WoundKind = keyof typeof WOUNDS;

export const HELP = card(
  "paginae/help/practice",
  "The Practice World",
  "query",
  "blue",
  [
    "$b{Click} the ground to walk. $b{Right-click} a plant, a thing, a person or an animal to do something with it.",
    "$b{Click} an item to take it, $b{right-click} it to use it, and $b{Shift+click} to move it to what is open. With a branch, a stone, a block or a board in your hand, right-click the ground to start a stockpile.",
    "Eating raises your attributes. Studying curiosities gives learning points, which buy abilities and skills. Work tires you: drink.",
    "In a fight, attacks open your foe's guard and hit harder the more open it is. Defences close your own. Losing costs you nothing but a sore head.",
  ].join("\n\n"),
);
