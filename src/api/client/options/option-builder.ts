import { type Domain, FLAG, oneOf, Setting, wholeBetween } from "../../../hud/options/settings.ts";
import { integer, listOf, text } from "../../core/checks.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { Option, type OptionLimits, type OptionType, type OptionValue, optionValue } from "./option.ts";

// Options are kept with the client's preferences, which are read whole at each start.
const MAX_OPTIONS = 1000;
const MAX_TEXT_LENGTH = 8192;

const TEXT: Domain<string> = {
  expected: `a string of at most ${MAX_TEXT_LENGTH} characters, none of them NUL`,
  holds: (value): value is string =>
    typeof value === "string" && value.length <= MAX_TEXT_LENGTH && !value.includes("\0"),
  read: (saved) => saved,
};

/** An option that is being declared. It does not exist until `add`. */
export class OptionBuilder extends Handle {
  readonly #declared: Map<string, Option>;
  readonly #name: string;
  readonly #type: OptionType;
  #default: OptionValue | undefined;
  #limits: OptionLimits = {};
  #added = false;

  constructor(scope: Scope, declared: Map<string, Option>, name: string, type: OptionType) {
    super(scope);
    this.#declared = declared;
    this.#name = name;
    this.#type = type;
  }

  /** What it holds until it is written. Every option needs one. */
  default(value: OptionValue): this {
    this.#requireOpen("default");
    this.#default = value;
    return this;
  }

  /** The least and the greatest value. A number needs them. */
  range(low: number, high: number): this {
    this.#requireOpen("range", "number");
    if (low >= high) this.#refuse("range", `needs a low end below its high end, not ${low} and ${high}`);
    this.#limits = { min: low, max: high };
    return this;
  }

  /** What it offers, in order, each once. A choice needs them. */
  choices(choices: readonly string[]): this {
    this.#requireOpen("choices", "choice");
    if (new Set(choices).size < choices.length) this.#refuse("choices", "offers a choice twice");
    this.#limits = { choices: [...choices] };
    return this;
  }

  /** Checks the declaration, and makes the option. */
  add(): Option {
    this.#requireOpen("add");
    const { scope } = this;
    const domain = this.#domain();
    if (this.#default === undefined) this.#refuse("add", "needs a default");
    if (!domain.holds(this.#default)) this.#refuse("add", `needs a default that is ${domain.expected}`);
    if (this.#declared.has(this.#name)) this.#refuse("add", "is declared already");
    if (this.#declared.size >= MAX_OPTIONS) this.#refuse("add", `is past the limit of ${MAX_OPTIONS} options`);
    const { preferences } = scope.client.screen.layer.toolkit;
    const setting = new Setting(preferences, `addon/${scope.caller.name}/${this.#name}`, domain, this.#default);
    const option = new Option(scope, this.#name, this.#type, this.#limits, setting);
    this.#declared.set(this.#name, option);
    this.#added = true;
    return option;
  }

  #domain(): Domain<OptionValue> {
    const { min, max, choices } = this.#limits;
    if (this.#type === "boolean") return FLAG;
    if (this.#type === "text") return TEXT;
    if (this.#type === "choice") return choices?.length ? oneOf(...choices) : this.#refuse("add", "needs its choices");
    return min === undefined ? this.#refuse("add", "needs a range") : wholeBetween(min, max!);
  }

  #requireOpen(verb: string, type = this.#type): void {
    if (this.#added) this.#refuse(verb, "has been added, and cannot be changed");
    if (type !== this.#type) this.#refuse(verb, `is a ${this.#type}, and only a ${type} takes this`);
  }

  #refuse(verb: string, reason: string): never {
    throw new ApiError(`OptionBuilder.${verb}: the option "${this.#name}" ${reason}.`);
  }
}

declareVerbs(OptionBuilder, "OptionBuilder", {
  default: { args: [["value", optionValue]] },
  range: {
    args: [
      ["low", integer],
      ["high", integer],
    ],
  },
  choices: { args: [["choices", listOf(text)]] },
});
