import type { Disposable } from "../../base/owner.ts";
import { Selector } from "../inspect/selector.ts";
import { isSite, type Style } from "./style.ts";
import type { Styles } from "./styles.ts";

export interface Rule {
  /** A site key, `*`, or the text of `selector`. */
  readonly key: string;
  /** Only a rule that is not for a site has one. */
  readonly selector: Selector | undefined;
  readonly style: Style;
}

/** A set of rules. Edits to an installed sheet apply at once. */
export class Sheet implements Disposable {
  #rules = new Map<string, Rule>();

  constructor(private readonly styles: Styles) {}

  get rules(): Rule[] {
    return [...this.#rules.values()];
  }

  get installed(): boolean {
    return this.styles.holds(this);
  }

  /** `undefined` removes the rule. Throws `SelectorError`. */
  set(key: string, style: Style | undefined): this {
    if (style) this.#rules.set(key, ruleFor(key, style));
    else this.#rules.delete(key);
    return this.#edited();
  }

  /** Replaces every rule, in the order of their keys. One bad selector leaves the sheet as it was. */
  load(rules: Readonly<Record<string, Style>>): this {
    const keys = Object.keys(rules).sort();
    return this.replace(keys.map((key) => [key, rules[key]!]));
  }

  /** As `load`, in the order given. */
  replace(rules: readonly (readonly [key: string, style: Style])[]): this {
    this.#rules = new Map(rules.map(([key, style]) => [key, ruleFor(key, style)]));
    return this.#edited();
  }

  /** Puts this sheet over every other. */
  install(): this {
    this.styles.place(this, true);
    return this;
  }

  /** Takes the sheet out of the cascade. It can be installed again. */
  dispose(): void {
    if (this.installed) this.styles.place(this, false);
  }

  #edited(): this {
    if (this.installed) this.styles.recompile();
    return this;
  }
}

function ruleFor(key: string, style: Style): Rule {
  return { key, selector: key === "*" || isSite(key) ? undefined : new Selector(key), style };
}
