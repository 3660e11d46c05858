import { Emitter } from "../../../base/emitter.ts";
import type { Cancel } from "../../../base/owner.ts";
import type { Setting } from "../../../hud/options/settings.ts";
import { type Check, opaque } from "../../core/checks.ts";
import { ON, type Sub, subscribe } from "../../core/events.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { declareVerbs } from "../../core/verbs.ts";

export type OptionType = "boolean" | "number" | "choice" | "text";
export type OptionValue = boolean | number | string;

export interface OptionLimits {
  readonly min?: number;
  readonly max?: number;
  readonly choices?: readonly string[];
}

export interface OptionInfo extends OptionLimits {
  readonly name: string;
  readonly type: OptionType;
  readonly value: OptionValue;
  readonly default: OptionValue;
}

export interface OptionEvents {
  /** The value has changed. Writing the value that it has fires nothing. */
  Changed(value: OptionValue): void;
}

/** One of an addon's own options. The client keeps its value, for all characters. */
export class Option extends Handle {
  readonly #name: string;
  readonly #type: OptionType;
  readonly #limits: OptionLimits;
  readonly #setting: Setting<OptionValue>;
  readonly #watched = new Emitter<OptionValue>();

  constructor(scope: Scope, name: string, type: OptionType, limits: OptionLimits, setting: Setting<OptionValue>) {
    super(scope);
    this.#name = name;
    this.#type = type;
    this.#limits = limits;
    this.#setting = setting;
    setting.onChange((value) => this.#watched.emit(value));
  }

  /** For the controls that show it, which hear before the addon's handlers do. */
  static watch(option: Option, listener: (value: OptionValue) => void): Cancel {
    return option.#watched.event(listener);
  }

  static limitsOf(option: Option): OptionLimits {
    return option.#limits;
  }

  protected override get identity(): string {
    return this.#name;
  }

  /** What the addon called it. */
  name(): string {
    return this.#name;
  }

  /** Which builder made it. */
  type(): OptionType {
    return this.#type;
  }

  /** What it holds. A value that its declaration does not allow raises. */
  get value() {
    const setting = this.#setting;
    return this.property(
      () => setting.value,
      (value: OptionValue) => {
        const { domain } = setting;
        if (!domain.holds(value)) throw new ApiError(`Option.value: "${this.#name}" should be ${domain.expected}.`);
        setting.value = value;
      },
    );
  }

  /** What it holds until it is written. */
  default(): OptionValue {
    return this.#setting.defaultValue;
  }

  /** An unknown key raises. */
  on<Key extends keyof OptionEvents>(key: Key, handler: OptionEvents[Key]): Sub {
    return subscribe<OptionEvents>(this.scope, "Option.on", { Changed: this.#setting.onChange }, key, handler);
  }

  /** A snapshot. */
  info(): OptionInfo {
    return { name: this.#name, type: this.#type, value: this.value(), default: this.default(), ...this.#limits };
  }
}

export const optionValue = opaque as Check<OptionValue>;

declareVerbs(Option, "Option", { value: { args: [["value", optionValue]] }, on: ON });
