import { CharacterModel } from "../../../game/models/character/character.ts";
import type { LoreEntry } from "../../../game/models/character/skills.ts";
import { Collection } from "../../core/collection.ts";
import { snapshot } from "../../core/shapes.ts";
import { WeakValues } from "../../core/singles.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { bothNames } from "../both-names.ts";
import { Keyed } from "../keyed.ts";
import type { SessionScope } from "../session-scope.ts";
import { partOf } from "./reach.ts";

export interface ExperienceInfo {
  readonly name?: string;
  readonly res: string;
  readonly score: number;
  readonly mtime: number;
}

function loreOf(within: SessionScope): readonly LoreEntry[] {
  return partOf(within, CharacterModel)?.learning.lore ?? [];
}

/** A piece of lore that the character has met. */
export class Experience extends Keyed<string> {
  get #entry(): LoreEntry | undefined {
    return loreOf(this.within).find(({ thing }) => thing.resourceName === this.serverKey);
  }

  /** The name that is shown. */
  name(): string | undefined {
    return this.#entry?.thing.name;
  }

  /** The name of its resource. */
  res(): string {
    return this.serverKey;
  }

  /** The experience points that it gave. */
  score(): number | undefined {
    return this.#entry?.score;
  }

  /** The server's stamp: higher is later. */
  modified(): number | undefined {
    return this.#entry?.time;
  }

  /** Whether it is still listed. */
  exists(): boolean {
    return this.#entry !== undefined;
  }

  /** A snapshot. */
  info(): ExperienceInfo | undefined {
    const entry = this.#entry;
    return entry && snapshot({ name: entry.thing.name, res: this.res(), score: entry.score, mtime: entry.time });
  }
}

declareVerbs(Experience, "Experience", {});

/** The character's lore, each piece once the server has named its resource. */
export class Lore extends Collection<Experience> {
  constructor(within: SessionScope) {
    const handles = new WeakValues((resourceName: string) => new Experience(within, resourceName));
    const names = () => loreOf(within).flatMap(({ thing }) => thing.resourceName ?? []);
    super(within.scope, () => names().map((name) => handles.get(name)), bothNames);
  }
}

declareVerbs(Lore, "Lore", {});
