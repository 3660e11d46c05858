import { requireRoom } from "../../../base/collections.ts";
import { type Args, isList } from "../../../protocol/values/index.ts";
import type { Creation, ServerModel } from "../../server/model.ts";
import { Info } from "../../tooltips/index.ts";
import { SheetPart } from "./sheet-part.ts";
import { type Learning, LearningModel, NOTHING_LEARNT } from "./skills.ts";

export const ATTRIBUTES = ["str", "agi", "int", "con", "prc", "csm", "dex", "wil", "psy"] as const;

export const ABILITIES = [
  "unarmed",
  "melee",
  "ranged",
  "explore",
  "stealth",
  "sewing",
  "smithing",
  "masonry",
  "carpentry",
  "cooking",
  "farming",
  "survive",
  "lore",
] as const;

/** The game has a few that no tab shows, beside those above. */
const MAX_ATTRIBUTES = 1000;

/** An attribute or an ability. */
export interface Attribute {
  readonly base: number;
  /** With gear, wounds and buffs. */
  readonly effective: number;
  /** What makes the difference, if the server has said. */
  readonly info: Info | undefined;
}

/** `chr`: the character sheet. Its children are its tabs. It also changes when its skills, credos or lore do. */
export class CharacterModel extends SheetPart {
  readonly #attributes = new Map<string, Attribute>();
  #learningPoints = 0;
  #experiencePoints = 0;

  constructor(creation: Creation) {
    super(creation);
    this.own(() => this.#attributes.forEach(({ info }) => void info?.dispose()));
  }

  get learningPoints(): number {
    return this.#learningPoints;
  }

  get experiencePoints(): number {
    return this.#experiencePoints;
  }

  get learning(): Learning {
    return Object.assign({}, NOTHING_LEARNT, ...this.#learners.map(({ told }) => told));
  }

  attribute(name: string): Attribute | undefined {
    return this.#attributes.get(name);
  }

  buySkill(name: string): void {
    this.#learners.findLast(({ type }) => type === "skill")?.send("buy", name);
  }

  pursueCredo(name: string): void {
    this.#learners.findLast(({ type }) => type === "credo")?.send("crpursue", name);
  }

  get #learners(): LearningModel[] {
    return this.children.filter((child) => child instanceof LearningModel);
  }

  protected override placed(child: ServerModel): void {
    if (child.parent === this && child instanceof LearningModel) this.include(child, child.onChange);
  }

  protected take(name: string, args: Args): boolean {
    if (name === "attr") this.#readAttributes(args);
    else if (name === "exp") this.#learningPoints = args.integer(0);
    else if (name === "enc") this.#experiencePoints = args.integer(0);
    else return false;
    return true;
  }

  #readAttributes(args: Args): void {
    for (let at = 0; at < args.length; ) {
      const [name, base, effective] = [args.string(at++), args.integer(at++), args.integer(at++)];
      const before = this.#attributes.get(name);
      if (!before) requireRoom(this.#attributes.size, MAX_ATTRIBUTES, "attributes");
      before?.info?.dispose();
      const info = isList(args.values[at]) ? new Info(this.context, undefined, args.list(at++).values) : undefined;
      this.#attributes.set(name, { base, effective, info });
    }
  }
}
