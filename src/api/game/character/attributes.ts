import { ABILITIES, ATTRIBUTES, type Attribute, CharacterModel } from "../../../game/models/character/character.ts";
import { StudyModel } from "../../../game/models/character/study.ts";
import { optional, text, whole } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { ApiError } from "../../core/handle.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { WAIT_OPTIONS, type WaitOptions } from "../../core/waiting.ts";
import { Keyed } from "../keyed.ts";
import type { SessionScope } from "../session-scope.ts";
import { partOf, required } from "./reach.ts";

/** Far more levels than any character can pay for at once. */
const MAX_LEVELS = 100_000;

export interface AttrInfo {
  readonly base: number;
  readonly comp: number;
}

/** An attribute, such as `str`, or an ability, such as `farming`. Its numbers are `nil` until the server has sent them. */
export class Attr extends Keyed<string> {
  get #values(): Attribute | undefined {
    return partOf(this.within, CharacterModel)?.attribute(this.serverKey);
  }

  /** The server's word for it. */
  name(): string {
    return this.serverKey;
  }

  /** Without gear, wounds and buffs. */
  base(): number | undefined {
    return this.#values?.base;
  }

  /** With them. */
  composite(): number | undefined {
    return this.#values?.effective;
  }

  /** A snapshot. */
  info(): AttrInfo | undefined {
    const values = this.#values;
    return values && { base: values.base, comp: values.effective };
  }

  /** Buys levels of an ability, one by default. Finishes when it has risen. An attribute cannot be bought. */
  raise(levels = 1, options?: WaitOptions): Promise<void> {
    if (!ABILITIES.some((name) => name === this.serverKey)) {
      throw new ApiError(`Attr.raise: ${this.serverKey} is not an ability, and rises only by eating.`);
    }
    const lacking = "the character sheet has not arrived";
    const tab = required(partOf(this.within, StudyModel), "Attr.raise", lacking);
    const wanted = required(this.base(), "Attr.raise", lacking) + levels;
    const buy = (): void => tab.buy(new Map([[this.serverKey, wanted]]));
    return this.within.act(`${this.serverKey} to rise`, buy, () => (this.base() ?? 0) >= wanted, options);
  }
}

declareVerbs(Attr, "Attr", {
  raise: { permission: "widget.send", args: [["levels", optional(whole(1, MAX_LEVELS))], WAIT_OPTIONS] },
});

/** The attributes or the abilities that the server has sent. A string filter matches a part of the name. */
export class Attrs extends Collection<Attr> {
  readonly #all: readonly Attr[];

  constructor(within: SessionScope, kind: "attributes" | "abilities") {
    const all = (kind === "attributes" ? ATTRIBUTES : ABILITIES).map((name) => new Attr(within, name));
    super(
      within.scope,
      () => all.filter((attr) => attr.base() !== undefined),
      (attr) => attr.name(),
    );
    this.#all = all;
  }

  /** The one of that name, whether or not it has been sent. Any other name raises, and lists them. */
  get(name: string): Attr {
    const found = this.#all.find((attr) => attr.name() === name);
    if (found) return found;
    const names = this.#all.map((attr) => attr.name()).join(", ");
    throw new ApiError(`Attrs.get: there is no ${JSON.stringify(name)}, only ${names}.`);
  }
}

declareVerbs(Attrs, "Attrs", { get: { args: [["name", text]] } });
