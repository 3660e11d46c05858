import { CharacterModel } from "../../../game/models/character/character.ts";
import {
  type Learnable,
  type Learning,
  NOTHING_LEARNT,
  type Pursuit,
  type SkillEntry,
} from "../../../game/models/character/skills.ts";
import { Collection, type Filter, filterParameter } from "../../core/collection.ts";
import { ApiError } from "../../core/handle.ts";
import { snapshot } from "../../core/shapes.ts";
import { WeakValues } from "../../core/singles.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { WAIT_OPTIONS, type WaitOptions } from "../../core/waiting.ts";
import { bothNames } from "../both-names.ts";
import { Keyed } from "../keyed.ts";
import type { SessionScope } from "../session-scope.ts";
import { partOf } from "./reach.ts";

function learningOf(within: SessionScope): Learning {
  return partOf(within, CharacterModel)?.learning ?? NOTHING_LEARNT;
}

/** What skills and credos have in common. */
export abstract class Teaching extends Keyed<string> {
  protected abstract get entry(): Learnable | undefined;

  /** The name that is shown or, until that has loaded, the server's word for it. */
  name(): string {
    return this.entry?.thing.name ?? this.serverKey;
  }

  /** The name of its resource. */
  res(): string | undefined {
    return this.entry?.thing.resourceName;
  }

  /** Whether it is still listed. */
  exists(): boolean {
    return this.entry !== undefined;
  }
}

declareVerbs(Teaching, "Teaching", {});

export interface SkillInfo {
  readonly name: string;
  readonly res?: string;
  readonly cost: number;
  readonly known: boolean;
}

/** A skill, known or on offer. Buying it does not make it another. */
export class Skill extends Teaching {
  protected get entry(): SkillEntry | undefined {
    const { knownSkills, offeredSkills } = learningOf(this.within);
    return knownSkills.get(this.serverKey) ?? offeredSkills.get(this.serverKey);
  }

  /** In learning points. */
  cost(): number | undefined {
    return this.entry?.cost;
  }

  /** False for one that is on offer. */
  known(): boolean {
    return this.entry?.learnt ?? false;
  }

  /** A snapshot. */
  info(): SkillInfo | undefined {
    const entry = this.entry;
    return entry && snapshot({ name: this.name(), res: this.res(), cost: entry.cost, known: entry.learnt });
  }

  /** Pays for one that is on offer. Finishes when it is known. */
  buy(options?: WaitOptions): Promise<void> {
    if (this.entry?.learnt !== false) throw new ApiError(`Skill.buy: ${this.name()} is not on offer.`);
    const buy = () => partOf(this.within, CharacterModel)?.buySkill(this.serverKey);
    return this.within.act(`${this.name()} to be learnt`, buy, () => this.known(), options);
  }
}

declareVerbs(Skill, "Skill", { buy: { permission: "widget.send", args: [WAIT_OPTIONS] } });

/** The skills that the character knows. A string filter matches a part of the name or of the resource's. */
export class Skills extends Collection<Skill> {
  readonly #within: SessionScope;
  readonly #handles = new WeakValues((word: string) => new Skill(this.#within, word));

  constructor(within: SessionScope) {
    super(within.scope, () => this.#listed("knownSkills"), bothNames);
    this.#within = within;
  }

  /** Those on offer that pass the filter. */
  buyable(filter?: Filter<Skill>): Collection<Skill> {
    const offered = new Collection(this.scope, () => this.#listed("offeredSkills"), bothNames);
    return new Collection(this.scope, () => offered.list(filter), bothNames);
  }

  #listed(group: "knownSkills" | "offeredSkills"): Skill[] {
    return Array.from(learningOf(this.#within)[group].keys(), (word) => this.#handles.get(word));
  }
}

declareVerbs(Skills, "Skills", { buyable: { args: [filterParameter()] } });

export interface CredoInfo {
  readonly name: string;
  readonly res?: string;
  readonly acquired: boolean;
  readonly pursuing: boolean;
  readonly level?: number;
  readonly levelTotal?: number;
  readonly quest?: number;
  readonly questTotal?: number;
  readonly questId?: number;
}

/** A credo. Only the one that is being pursued has any progress. */
export class Credo extends Teaching {
  get #pursuit(): Pursuit | undefined {
    const { pursuit } = learningOf(this.within);
    return pursuit?.name === this.serverKey ? pursuit : undefined;
  }

  protected get entry(): Learnable | undefined {
    const { acquiredCredos, offeredCredos } = learningOf(this.within);
    return acquiredCredos.get(this.serverKey) ?? offeredCredos.get(this.serverKey) ?? this.#pursuit;
  }

  /** Whether the character has completed it. */
  acquired(): boolean {
    return this.entry?.learnt ?? false;
  }

  /** The level that has been reached. */
  rank(): number | undefined {
    return this.#pursuit?.level;
  }

  /** How many levels it has. */
  levelTotal(): number | undefined {
    return this.#pursuit?.levels;
  }

  /** Within this level. */
  questsDone(): number | undefined {
    return this.#pursuit?.quest;
  }

  /** How many quests this level takes. */
  questTotal(): number | undefined {
    return this.#pursuit?.quests;
  }

  /** The id of its present quest. */
  questId(): number | undefined {
    return this.#pursuit?.questId;
  }

  /** A snapshot. */
  info(): CredoInfo | undefined {
    if (!this.exists()) return undefined;
    const { level, levels: levelTotal, quest, quests: questTotal, questId } = this.#pursuit ?? {};
    const progress = { pursuing: level !== undefined, level, levelTotal, quest, questTotal, questId };
    return snapshot({ name: this.name(), res: this.res(), acquired: this.acquired(), ...progress });
  }

  /** Pays to begin one that is on offer. Finishes when it is being pursued. */
  pursue(options?: WaitOptions): Promise<void> {
    const { offeredCredos, pursuit } = learningOf(this.within);
    if (pursuit) throw new ApiError("Credo.pursue: a credo is being pursued already.");
    if (!offeredCredos.has(this.serverKey)) throw new ApiError(`Credo.pursue: ${this.name()} is not on offer.`);
    const pursue = () => partOf(this.within, CharacterModel)?.pursueCredo(this.serverKey);
    return this.within.act(`${this.name()} to be pursued`, pursue, () => this.#pursuit, options);
  }
}

declareVerbs(Credo, "Credo", { pursue: { permission: "widget.send", args: [WAIT_OPTIONS] } });

/** The credos that are acquired, on offer or being pursued. A string filter matches as it does for skills. */
export class Credos extends Collection<Credo> {
  readonly #within: SessionScope;
  readonly #handles = new WeakValues((word: string) => new Credo(this.#within, word));

  constructor(within: SessionScope) {
    super(within.scope, () => this.#listed(), bothNames);
    this.#within = within;
  }

  /** The one that is being pursued. */
  pursuing(): Credo | undefined {
    const { pursuit } = learningOf(this.#within);
    return pursuit && this.#handles.get(pursuit.name);
  }

  #listed(): Credo[] {
    const { acquiredCredos, offeredCredos, pursuit } = learningOf(this.#within);
    const words = new Set([...acquiredCredos.keys(), ...offeredCredos.keys(), ...(pursuit ? [pursuit.name] : [])]);
    return Array.from(words, (word) => this.#handles.get(word));
  }
}

declareVerbs(Credos, "Credos", {});
