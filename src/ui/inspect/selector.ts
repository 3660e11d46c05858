import { isSite } from "../style/style.ts";
import type { Widget } from "../tree/widget.ts";
import { ROLES } from "./roles.ts";

export class SelectorError extends Error {
  override readonly name = "SelectorError";
}

type Test = (widget: Widget) => boolean;

const ATTRIBUTES = new Map<string, { readonly weight: number; read(widget: Widget): string | undefined }>([
  ["title", { weight: 4, read: (widget) => widget.text }],
  ["text", { weight: 4, read: (widget) => (widget.role === "window" ? undefined : widget.text) }],
  ["res", { weight: 8, read: (widget) => widget.resourceName }],
  ["name", { weight: 16, read: (widget) => widget.name }],
]);

const OPERATORS = new Map<string, (actual: string, wanted: string) => boolean>([
  ["=", (actual, wanted) => actual === wanted],
  ["*=", (actual, wanted) => actual.includes(wanted)],
  ["^=", (actual, wanted) => actual.startsWith(wanted)],
  ["$=", (actual, wanted) => actual.endsWith(wanted)],
]);

function passes(tests: readonly Test[], widget: Widget): boolean {
  for (const test of tests) if (!test(widget)) return false;
  return true;
}

/** Real selectors are a line long. */
const MAX_SELECTOR_LENGTH = 1024;

/** Steps separated by spaces, each a descendant of the last, such as `window[title=Inventory] @Button[text^=Sort]`. */
export class Selector {
  /** Summed over the steps: role 1, class 2, title or text 4, res 8, name 16. */
  specificity = 0;
  readonly #steps: Test[][] = [];

  /** Throws `SelectorError`. */
  constructor(readonly source: string) {
    if (source.length > MAX_SELECTOR_LENGTH) {
      throw new SelectorError(`A selector may have at most ${MAX_SELECTOR_LENGTH} characters.`);
    }
    for (const step of source.match(/(?:\[[^\]]*\]|\S)+/g) ?? this.#fail("it is empty"))
      this.#steps.push(this.#parse(step));
  }

  /** Ancestor steps may match anywhere above the widget. */
  matches(widget: Widget): boolean {
    let step = this.#steps.length - 1;
    if (!passes(this.#steps[step--]!, widget)) return false;
    for (let above = widget.parent; above && step >= 0; above = above.parent) {
      if (passes(this.#steps[step]!, above)) step--;
    }
    return step < 0;
  }

  /** The matches in a subtree, `scope` included, in tree order. */
  allIn(scope: Widget): Widget[] {
    const found: Widget[] = [];
    const visit = (widget: Widget): void => {
      if (this.matches(widget)) found.push(widget);
      for (const child of widget.children) visit(child);
    };
    visit(scope);
    return found;
  }

  #parse(step: string): Test[] {
    const role = /^(\*|[\w.]*)/.exec(step)![0];
    const tests: Test[] = [];
    if (role !== "" && role !== "*") {
      if (!ROLES.some((known) => known === role) && !isSite(role)) this.#fail(`there is no role "${role}"`);
      tests.push((widget) => widget.role === role);
      this.specificity += 1;
    }
    const seen = new Set<string>();
    for (let rest = step.slice(role.length); rest !== ""; ) {
      const refiner = /^@(\w+)|^\[\s*(\w+)\s*([*^$]?=)([^\]]*)\]/.exec(rest) ?? this.#fail(`cannot read "${rest}"`);
      const [whole, type, key = "@", operator = "", value = ""] = refiner;
      if (seen.has(key)) this.#fail(`"${key}" is given twice in one step`);
      seen.add(key);
      tests.push(type ? this.#typeTest(type) : this.#attributeTest(role, key, operator, value.trim()));
      rest = rest.slice(whole.length);
    }
    return tests;
  }

  #typeTest(type: string): Test {
    this.specificity += 2;
    return (widget) => widget.type === type;
  }

  #attributeTest(role: string, key: string, operator: string, wanted: string): Test {
    const attribute = ATTRIBUTES.get(key) ?? this.#fail(`"${key}" should be title, text, res or name`);
    if (wanted === "") this.#fail(`[${key}] needs a value`);
    if (key === "title" && role !== "window") this.#fail("[title] belongs in a step with the role window");
    if (key === "text" && role === "window") this.#fail("a window has a [title], not a [text]");
    const compare = OPERATORS.get(operator)!;
    this.specificity += attribute.weight;
    return (widget) => {
      const actual = attribute.read(widget);
      return actual !== undefined && compare(actual, wanted);
    };
  }

  #fail(reason: string): never {
    throw new SelectorError(`Bad selector "${this.source}": ${reason}.`);
  }
}
