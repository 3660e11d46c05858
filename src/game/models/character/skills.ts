import type { Args } from "../../../protocol/values/index.ts";
import type { Thing } from "../../tooltips/index.ts";
import { groupsOf, SheetPart } from "./sheet-part.ts";

/** A skill or a credo. `name` is the server's word for it. */
export interface Learnable {
  readonly name: string;
  readonly thing: Thing;
  readonly learnt: boolean;
}

export interface SkillEntry extends Learnable {
  /** In learning points. */
  readonly cost: number;
}

/** The credo that is being pursued. */
export interface Pursuit extends Learnable {
  readonly level: number;
  readonly levels: number;
  /** Done so far in this level. */
  readonly quest: number;
  readonly quests: number;
  readonly questId: number;
}

export interface LoreEntry {
  readonly thing: Thing;
  /** The server's stamp: higher is later. */
  readonly time: number;
  /** The experience points that it gave. */
  readonly score: number;
}

/** What the skills tab lists. The maps go by the server's words. */
export interface Learning {
  readonly knownSkills: ReadonlyMap<string, SkillEntry>;
  readonly offeredSkills: ReadonlyMap<string, SkillEntry>;
  readonly acquiredCredos: ReadonlyMap<string, Learnable>;
  readonly offeredCredos: ReadonlyMap<string, Learnable>;
  /** In learning points. */
  readonly credoCost: number;
  readonly pursuit: Pursuit | undefined;
  readonly lore: readonly LoreEntry[];
}

export const NOTHING_LEARNT: Learning = {
  knownSkills: new Map(),
  offeredSkills: new Map(),
  acquiredCredos: new Map(),
  offeredCredos: new Map(),
  credoCost: 0,
  pursuit: undefined,
  lore: [],
};

/** `skill`, `credo` and `expls`. They stand for one tab, and each takes the messages of all three. */
export class LearningModel extends SheetPart {
  #told: Partial<Learning> = {};

  /** The parts of the tab that it or a sibling has been told of. */
  get told(): Partial<Learning> {
    return this.#told;
  }

  protected take(name: string, args: Args): boolean {
    const news = this.#read(name, args);
    if (!news) return false;
    this.#told = { ...this.#told, ...news };
    for (const sibling of this.parent?.children ?? []) {
      if (sibling instanceof LearningModel) sibling.#told = { ...sibling.#told, ...news };
    }
    return true;
  }

  #read(name: string, args: Args): Partial<Learning> | undefined {
    const learnable = (at: number, learnt: boolean): Learnable => ({
      name: args.string(at),
      thing: this.thing(args.resource(at + 1)),
      learnt,
    });
    const skills = (learnt: boolean) =>
      byName(groupsOf(args, 3, (at) => ({ ...learnable(at, learnt), cost: args.integer(at + 2) })));
    const credos = (learnt: boolean) => byName(groupsOf(args, 2, (at) => learnable(at, learnt)));
    switch (name) {
      case "csk":
        return { knownSkills: skills(true) };
      case "nsk":
        return { offeredSkills: skills(false) };
      case "ccr":
        return { acquiredCredos: credos(true) };
      case "ncr":
        return { offeredCredos: credos(false) };
      case "crcost":
        return { credoCost: args.integer(0) };
      case "pcr":
        return { pursuit: args.has(0) ? { ...learnable(0, false), ...readProgress(args.from(2)) } : undefined };
      case "exps":
        return { lore: groupsOf(args, 3, (at) => this.#readLore(args, at)) };
      default:
        return undefined;
    }
  }

  #readLore(args: Args, at: number): LoreEntry {
    return { thing: this.thing(args.resource(at)), time: args.integer(at + 1), score: args.integer(at + 2) };
  }
}

function byName<Entry extends Learnable>(entries: readonly Entry[]): Map<string, Entry> {
  return new Map(entries.map((entry) => [entry.name, entry]));
}

function readProgress(args: Args): Omit<Pursuit, keyof Learnable> {
  return {
    level: args.integer(0),
    levels: args.integer(1),
    quest: args.integer(2),
    quests: args.integer(3),
    questId: args.integer(4),
  };
}
