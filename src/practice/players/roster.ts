import { LOOK_COUNT, person } from "../art/catalogue/index.ts";
import type { Scenario } from "../scenarios/scenario.ts";
import { Character } from "./character.ts";
import { givenNames, type Sex } from "./names.ts";

const CHARACTERS_PER_ACCOUNT = 3;
/** With those that a player creates. */
export const MAX_CHARACTERS = 10;
/** There are names for this many. */
export const MAX_ACCOUNTS = 500;
const NAME = /^\p{L}[\p{L} '-]{0,22}\p{L}$/u;

function wears(look: number, part: string): boolean {
  return person(look).models.some((model) => model.includes(part));
}

/** The arguments of `person` that all differ. */
export const LOOKS = Array.from({ length: LOOK_COUNT }, (_, look) => look);

export const LOOKS_OF: Readonly<Record<Sex, readonly number[]>> = {
  female: LOOKS.filter((look) => wears(look, "dress")),
  male: LOOKS.filter((look) => !wears(look, "dress") && !wears(look, "braids")),
};

/** The accounts and their characters. An account has the name of its first character. */
export class Roster {
  readonly accounts: readonly string[];
  /** Made when an account is first used. */
  readonly #characters = new Map<string, Character[]>();
  readonly #names = { female: givenNames("female"), male: givenNames("male") };
  #lastId: number;

  constructor(
    accounts: number,
    private readonly scenario: Pick<Scenario, "newcomers" | "prepare">,
  ) {
    if (!Number.isInteger(accounts) || accounts < 1 || accounts > MAX_ACCOUNTS) {
      throw new RangeError(`The practice server can have from 1 to ${MAX_ACCOUNTS} accounts, not ${accounts}.`);
    }
    this.accounts = Array.from({ length: accounts }, (_, index) => this.#given(index * CHARACTERS_PER_ACCOUNT).name);
    this.#lastId = accounts * CHARACTERS_PER_ACCOUNT;
  }

  /** Those of every account that has been used. */
  get characters(): Character[] {
    return [...this.#characters.values()].flat();
  }

  charactersOf(account: string): readonly Character[] {
    return this.#listOf(account);
  }

  /** Gives the new character, or why there is none. */
  create(account: string, name: string, look: number): Character | string {
    const list = this.#listOf(account);
    if (list.length >= MAX_CHARACTERS) return `An account can have at most ${MAX_CHARACTERS} characters.`;
    if (!NAME.test(name)) return "A name has from 2 to 24 letters, with spaces, hyphens or apostrophes between them.";
    if (list.some((other) => other.name.toLowerCase() === name.toLowerCase())) {
      return "You already have a character of that name.";
    }
    const character = this.#make(this.newId(), name, look);
    list.push(character);
    return character;
  }

  /** For somebody whom no account plays. */
  newId(): number {
    return ++this.#lastId;
  }

  #listOf(account: string): Character[] {
    let list = this.#characters.get(account);
    if (!list) {
      const first = this.accounts.indexOf(account) * CHARACTERS_PER_ACCOUNT;
      list = Array.from({ length: first < 0 || this.scenario.newcomers ? 0 : CHARACTERS_PER_ACCOUNT }, (_, index) => {
        const { name, look } = this.#given(first + index);
        return this.#make(first + index + 1, name, look);
      });
      this.#characters.set(account, list);
    }
    return list;
  }

  #make(id: number, name: string, look: number): Character {
    const character = new Character(id, name, look);
    this.scenario.prepare?.(character);
    return character;
  }

  #given(index: number): { name: string; look: number } {
    const sex = index % 2 === 0 ? "female" : "male";
    const turn = index >> 1;
    return { name: this.#names[sex][turn]!, look: LOOKS_OF[sex][turn % LOOKS_OF[sex].length]! };
  }
}
