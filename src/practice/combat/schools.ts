import type { Args } from "../../protocol/values/index.ts";
import { MOVES, type MoveKind, rowsOf } from "../art/catalogue/index.ts";
import type { Player } from "../players/player.ts";
import type { RemoteWidget } from "../players/widget.ts";

const SAVES = 5;
export const ACTION_SLOTS = 10;
/** The points to share among the moves of a school, and the most that one move takes. */
const MAX_POINTS = 30;
const MAX_POINTS_A_MOVE = 5;
const MAX_NAME_LENGTH = 40;

export interface Maneuver {
  readonly kind: MoveKind;
  /** Each one after the first makes it a tenth stronger. */
  readonly points: number;
}

interface School {
  readonly name: string | null;
  readonly slots: readonly (Maneuver | undefined)[];
}

export interface Schools {
  readonly saved: (School | undefined)[];
  inUse: number;
}

export function firstSchools(): Schools {
  return { saved: [{ name: "Brawler", slots: rowsOf(MOVES).map(([kind]) => ({ kind, points: 2 })) }], inUse: 0 };
}

/** The tab in which moves are put on the keys that a fight has. */
export function openSchools(player: Player, addTab: (type: string, ...args: number[]) => RemoteWidget): void {
  const { schools } = player.character;
  const tab = addTab("fmg", SAVES, ACTION_SLOTS, MAX_POINTS);
  const idOf = (kind: MoveKind): number => player.connection.bind(MOVES[kind].name);
  const kinds = rowsOf(MOVES).map(([kind]) => kind);
  const indexIn = (args: Args): number => args.oneOf(0, [...Array(SAVES).keys()]);

  function tellSaved(): void {
    const all = Array.from({ length: SAVES }, (_, index) => schools.saved[index]);
    const mask = all.reduce((bits, school, index) => (school ? bits | (1 << index) : bits), 0);
    tab.tell("saved", mask, ...all.map((school) => school?.name ?? null));
  }

  function tellSlots(index: number): void {
    const slots = Array.from({ length: ACTION_SLOTS }, (_, slot) => schools.saved[index]?.slots[slot]);
    tab.tell("used", ...slots.flatMap((maneuver) => (maneuver ? [idOf(maneuver.kind), maneuver.points] : [-1])));
  }

  /** After the index come a name, perhaps, and for each slot either nil or a move and its points. */
  function read(args: Args): School {
    const named = typeof args.values[1] === "string";
    let at = named ? 2 : 1;
    const slots = Array.from({ length: ACTION_SLOTS }, () => {
      if (!args.has(at++)) return undefined;
      const [id, points] = [args.integer(at - 1), args.integer(at++)];
      const kind = kinds.find((each) => idOf(each) === id);
      return kind && points > 0 ? { kind, points: Math.min(points, MAX_POINTS_A_MOVE) } : undefined;
    });
    return { name: named ? args.string(1).slice(0, MAX_NAME_LENGTH) : null, slots };
  }

  tellSaved();
  tab.tell("use", schools.inUse);
  tab.tell("avail", ...kinds.flatMap((kind) => [idOf(kind), MAX_POINTS_A_MOVE]), -1);
  tellSlots(schools.inUse);
  tab.tell("max", MAX_POINTS);

  tab.on("load", (args) => tellSlots(indexIn(args)));
  tab.on("use", (args) => {
    if (player.combat.fighting) player.refuse("You cannot change your school in a fight.");
    else if (schools.saved[indexIn(args)]) schools.inUse = indexIn(args);
    tab.tell("use", schools.inUse);
  });
  tab.on("save", (args) => {
    const school = read(args);
    const points = school.slots.reduce((sum, maneuver) => sum + (maneuver?.points ?? 0), 0);
    if (points > MAX_POINTS) return player.refuse(`A school can have at most ${MAX_POINTS} points.`);
    schools.saved[indexIn(args)] = school;
    tellSaved();
  });
}
