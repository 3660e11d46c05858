import { type Card, card } from "./cards.ts";
import type { AnimalKind } from "./creatures.ts";
import type { ItemKind } from "./items.ts";

export const OPENINGS = {
  offBalance: card("paginae/atk/offbalance", "Off Balance", "boot", "grass"),
  dizzy: card("paginae/atk/dizzy", "Dizzy", "star", "blue"),
  reeling: card("paginae/atk/reeling", "Reeling", "swerve", "yellow"),
  cornered: card("paginae/atk/cornered", "Cornered", "target", "red"),
};

export type Opening = keyof typeof OPENINGS;

interface Rules {
  /** In ticks of 0.06 s. */
  readonly cooldown: number;
  /** What it adds to the user's initiative. A negative one is a cost. */
  readonly initiative?: number;
  /** The percent by which it widens one of the foe's openings. */
  readonly opens?: readonly [Opening, number];
  /** Against a foe who is wide open. `weapon` is that of what the user wields. */
  readonly damage?: number | "weapon";
  /** Halves these openings of the user's own. */
  readonly closes?: readonly Opening[];
}

export interface Move extends Card, Rules {}

function move(key: string, title: string, emblem: Card["emblem"], tint: Card["tint"], rules: Rules): Move {
  const { cooldown, initiative, opens, damage, closes } = rules;
  const lines = [
    damage && (damage === "weapon" ? "Damage: your weapon's" : `Damage: ${damage}`),
    opens && `Opens: +${opens[1]}% ${OPENINGS[opens[0]].title}`,
    closes && `Halves your ${closes.map((opening) => OPENINGS[opening].title).join(" and ")}`,
    initiative && `Initiative: ${initiative > 0 ? "+" : ""}${initiative}`,
    `Cooldown: ${cooldown}`,
  ];
  return { ...card(`paginae/atk/${key}`, title, emblem, tint, lines.filter(Boolean).join("\n")), ...rules };
}

/** A player's moves, in the order of the first combat school. */
export const MOVES = {
  punch: move("pow", "Punch", "fist", "grass", { cooldown: 22, initiative: 1, opens: ["offBalance", 25], damage: 10 }),
  kick: move("kick", "Kick", "boot", "yellow", { cooldown: 30, opens: ["reeling", 35], damage: 14 }),
  chop: move("chop", "Chop", "sword", "red", {
    cooldown: 40,
    initiative: -2,
    opens: ["cornered", 15],
    damage: "weapon",
  }),
  dodge: move("qdodge", "Quick Dodge", "swerve", "teal", { cooldown: 18, closes: ["offBalance", "reeling"] }),
  guard: move("chinup", "Chin Up", "shield", "blue", { cooldown: 18, closes: ["dizzy", "cornered"] }),
  aim: move("takeaim", "Take Aim", "eye", "violet", { cooldown: 25, initiative: 2 }),
  slap: move("lefthook", "Left Hook", "hand", "berryBlue", { cooldown: 28, opens: ["dizzy", 30], damage: 12 }),
};

export type MoveKind = keyof typeof MOVES;

export const BEAST_MOVES = {
  bristle: move("bristle", "Bristle", "burst", "slate", { cooldown: 35, initiative: 2, closes: ["offBalance"] }),
  charge: move("charge", "Charge", "paw", "yellow", { cooldown: 45, opens: ["reeling", 25], damage: 10 }),
  gore: move("gore", "Gore", "tusk", "red", { cooldown: 55, initiative: -2, opens: ["cornered", 25], damage: 24 }),
};

/** An animal that can be hunted. */
export interface Quarry {
  readonly health: number;
  /** It uses them in turn. */
  readonly moves: readonly Move[];
  /** With less than this share of its health it offers peace, and runs. */
  readonly courage: number;
  readonly loot: readonly ItemKind[];
}

const { bristle, charge, gore } = BEAST_MOVES;

export const QUARRIES: Readonly<Partial<Record<AnimalKind, Quarry>>> = {
  boar: { health: 90, moves: [charge, bristle, gore], courage: 0.25, loot: ["meat", "meat", "tusk", "hide"] },
  deer: { health: 55, moves: [charge, bristle], courage: 0.6, loot: ["meat", "meat", "hide"] },
  hare: { health: 12, moves: [bristle], courage: 2, loot: ["meat"] },
};
