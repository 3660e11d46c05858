import * as ui from "../../../ui/index.ts";
import { type Check, check, isRecord, optional, text } from "../../core/checks.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { snapshot } from "../../core/shapes.ts";
import { WeakValues } from "../../core/singles.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { Declaration } from "./declaration.ts";
import { type Properties, parseProperties, type Target } from "./properties.ts";
import { Rule } from "./rule.ts";

/** Each rule for a selector is tried on every widget. A full theme has about fifty. */
const MAX_RULES = 2048;

/** Your addon's one stylesheet. Once it is installed, each edit shows at once. */
export class Sheet extends Handle {
  readonly #styles = this.scope.client.screen.layer.toolkit.styles;
  readonly #sheet = this.#styles.createSheet();
  readonly #handles = new WeakValues((key: string) => this.#makeRule(key));
  #rules = new Map<string, Declaration>();

  constructor(scope: Scope) {
    super(scope);
    scope.own(() => {
      this.#sheet.dispose();
      this.#replace(new Map());
    });
  }

  /** The rule for a site key, for `*`, or for a selector. It is the same object each time. */
  rule(selector: string): Rule {
    return this.#handles.get(selector.trim());
  }

  /** The rules that say something, in the order that breaks ties. */
  rules(): Rule[] {
    return [...this.#rules.keys()].map((key) => this.#handles.get(key));
  }

  /** Replaces every rule by a table from selectors to properties, ordered by selector. One fault changes nothing. */
  load(rules: Readonly<Record<string, Properties>>): this {
    const keys = Object.keys(rules).sort();
    requireRoom(keys.length);
    const declare = (key: string): [string, Declaration] => {
      const said = parseProperties(rules[key], targetOf(key.trim()), this.scope.language, `Sheet.load, in "${key}"`);
      return [key.trim(), new Declaration(this.scope, said, key.trim())];
    };
    this.#replace(new Map(keys.map(declare)));
    return this;
  }

  /** Applies it, over every sheet that was installed before. */
  install(): this {
    this.#sheet.install();
    return this;
  }

  /** Whether it applies. */
  installed(): boolean {
    return this.#sheet.installed;
  }

  /** Stops applying it. It keeps its rules. */
  release(): this {
    this.#sheet.dispose();
    return this;
  }

  /** The client's own look, as `load` takes it, or that of one site. Art that is drawn by code is left out. */
  stock(site?: string): Properties | Record<string, Properties> {
    if (site === undefined) return Object.fromEntries(["*", ...ui.SITES].map((key) => [key, this.stock(key)]));
    if (site !== "*" && !ui.isSite(site)) throw new ApiError(`Sheet.stock: "${site}" is not a site key.`);
    const { font, color, palette, glow, bg, padding } = this.#styles.themed(site === "*" ? undefined : site);
    return snapshot({
      font: { builtin: font.family, size: font.size, bold: font.bold ?? false, italic: font.italic ?? false },
      color: palette ? { palette: palette.map((each) => ({ ...each })) } : { ...color },
      glow: glow ? { color: { ...glow.color }, radius: glow.radius } : undefined,
      bg: bg && "color" in bg && bg.color && Object.keys(bg).length === 1 ? { color: { ...bg.color } } : undefined,
      padding: { l: padding.left, t: padding.top, r: padding.right, b: padding.bottom },
    });
  }

  /** A snapshot. */
  info(): { readonly installed: boolean; readonly rules: string[] } {
    return { installed: this.installed(), rules: [...this.#rules.keys()] };
  }

  #makeRule(key: string): Rule {
    return new Rule(this.scope, {
      target: targetOf(key),
      selector: key,
      sheet: this,
      read: () => this.#rules.get(key)?.properties,
      write: (properties) => {
        const rules = new Map(this.#rules);
        if (properties) rules.set(key, new Declaration(this.scope, properties, key));
        else rules.delete(key);
        requireRoom(rules.size);
        this.#replace(rules);
      },
    });
  }

  #replace(rules: Map<string, Declaration>): void {
    for (const [key, rule] of this.#rules) if (rules.get(key) !== rule) rule.dispose();
    for (const [key, rule] of rules) if (this.#rules.get(key) !== rule) rule.follow(() => this.#show());
    this.#rules = rules;
    this.#show();
  }

  #show(): void {
    this.#sheet.replace([...this.#rules].map(([key, { style }]) => [key, style]));
  }
}

/** Raises for a bad selector. */
function targetOf(key: string): Target {
  if (key === "*" || ui.isSite(key)) return { kind: "site", key };
  new ui.Selector(key);
  return { kind: "selector" };
}

function requireRoom(rules: number): void {
  if (rules > MAX_RULES) throw new ApiError(`A sheet may have at most ${MAX_RULES} rules.`);
}

const ruleTable: Check<Readonly<Record<string, Properties>>> = check("a table from selectors to properties", isRecord);

declareVerbs(Sheet, "Sheet", {
  rule: { args: [["selector", text]] },
  load: { args: [["rules", ruleTable]] },
  stock: { args: [["site", optional(text)]] },
});
