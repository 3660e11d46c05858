import type { Point } from "../../base/geometry.ts";
import { type Figure, type ItemKind, LOOK_COUNT, person } from "../art/catalogue/index.ts";
import { givenNames, type Sex } from "./names.ts";

const CHARACTERS_PER_ACCOUNT = 3;
/** There are names for this many. */
export const MAX_ACCOUNTS = 500;
const STARTER_ITEMS: readonly ItemKind[] = ["axe", "bread"];

function wears(look: number, part: string): boolean {
  return person(look).models.some((model) => model.includes(part));
}

/** The arguments of `person` that all differ. */
export const LOOKS = Array.from({ length: LOOK_COUNT }, (_, look) => look);

const LOOKS_OF: Readonly<Record<Sex, readonly number[]>> = {
  female: LOOKS.filter((look) => wears(look, "dress")),
  male: LOOKS.filter((look) => !wears(look, "dress") && !wears(look, "braids")),
};

/** A cell of the inventory, counted along the rows, or the hand. */
export type ItemPlace = number | "hand";

/** What outlasts a session, for as long as the server runs. */
export interface Character {
  /** How other players' kin lists and chat know it. */
  readonly id: number;
  readonly name: string;
  readonly figure: Figure;
  readonly items: Map<ItemPlace, ItemKind>;
  /** Where it last left the world. */
  left?: { readonly position: Point; readonly angle: number };
}

/** The accounts and their characters. An account has the name of its first character. */
export class Roster {
  readonly #characters = new Map<string, readonly Character[]>();

  constructor(accounts: number) {
    if (!Number.isInteger(accounts) || accounts < 1 || accounts > MAX_ACCOUNTS) {
      throw new RangeError(`The practice server can have from 1 to ${MAX_ACCOUNTS} accounts, not ${accounts}.`);
    }
    const names = { female: givenNames("female"), male: givenNames("male") };
    const character = (index: number): Character => {
      const sex = index % 2 === 0 ? "female" : "male";
      const turn = index >> 1;
      const figure = person(LOOKS_OF[sex][turn % LOOKS_OF[sex].length]!);
      return { id: index + 1, name: names[sex][turn]!, figure, items: new Map(STARTER_ITEMS.entries()) };
    };
    for (let account = 0; account < accounts; account++) {
      const first = account * CHARACTERS_PER_ACCOUNT;
      const characters = Array.from({ length: CHARACTERS_PER_ACCOUNT }, (_, index) => character(first + index));
      this.#characters.set(characters[0]!.name, characters);
    }
  }

  get accounts(): string[] {
    return [...this.#characters.keys()];
  }

  charactersOf(account: string): readonly Character[] {
    return this.#characters.get(account) ?? [];
  }
}
