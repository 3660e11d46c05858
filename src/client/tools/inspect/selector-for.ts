import { counted } from "../../../base/format.ts";
import { Selector, type Widget } from "../../../ui/index.ts";

export interface Suggestion {
  readonly selector: string;
  /** How many other widgets of its tree match. It is above 0 only if no selector can tell them apart. */
  readonly twins: number;
}

/** As long as a selector may be. The farthest ancestors are left out of a longer one. */
const MAX_LENGTH = 1024;
/** Of a value in a selector. A longer one is matched by its beginning. */
const MAX_VALUE_LENGTH = 100;

/** The words of one step, in the order in which they are written. */
type Step = Partial<Record<"role" | "type" | "name" | "res" | "title" | "text", string>>;

/** What is least likely to hold tomorrow, or tells a reader least, is given up first. */
const EXPENDABLE = ["text", "role", "type", "res", "title", "name"] as const;

/** Starts from everything that can be said of a widget and its ancestors, and drops whatever tells nothing apart. */
export function selectorFor(widget: Widget): Suggestion {
  const own = stepOf(widget);
  let steps = [own];
  for (let above = widget.parent; above; above = above.parent) {
    const longer = [stepOf(above), ...steps];
    if (write(longer).length <= MAX_LENGTH) steps = longer;
  }
  // The word that a reader would know the widget by stays, even where today's tree could do without it.
  const kept = (["name", "res", "title", "text", "type"] as const).find(
    (key) => own[key] && !(key === "text" && widget.textTarget),
  );
  const noun = (kept === "res" || kept === "text") && (own.role ? "role" : "type");
  const loosest = { role: kept === "title" ? own.role : undefined, ...(kept && { [kept]: own[kept] }) };
  const candidates = new Selector(write([loosest])).allIn(widget.tree.root);
  const count = (trial: readonly Step[]): number => {
    const selector = new Selector(write(trial));
    return candidates.filter((candidate) => selector.matches(candidate)).length;
  };
  const fewest = count(steps);
  const attempt = (trial: Step[]): void => {
    if (count(trial) === fewest) steps = trial;
  };

  for (const step of steps.slice(0, -1)) attempt(steps.filter((other) => other !== step));
  for (const index of steps.keys()) {
    for (const key of EXPENDABLE) {
      const step = steps[index]!;
      const isNeeded = (key === "role" && step.title) || (index === steps.length - 1 && (key === kept || key === noun));
      const rest = { ...step, [key]: undefined };
      if (step[key] && !isNeeded && write([rest]) !== "*") attempt(steps.with(index, rest));
    }
  }
  return { selector: write(steps), twins: Math.max(0, fewest - 1) };
}

export function verdictOn({ twins }: Suggestion): string {
  if (twins === 0) return "This selector matches it alone.";
  return `No selector can tell it from ${counted(twins, "other widget")}. This is the closest.`;
}

function stepOf({ role, type, name, resourceName, text }: Widget): Step {
  return {
    role,
    type: /^\w+$/.test(type) ? `@${type}` : undefined,
    name: refiner("name", name),
    res: refiner("res", resourceName),
    ...(role === "window" ? { title: refiner("title", text) } : { text: refiner("text", text) }),
  };
}

/** A value is written bare, so one with a `]`, a line break or spaces at its ends is matched by a piece of it. */
function refiner(key: string, value = ""): string | undefined {
  const pieces = value.slice(0, MAX_VALUE_LENGTH).split(/[\]\p{Cc}]/u);
  const piece = pieces.map((text) => text.trim()).reduce((best, text) => (text.length > best.length ? text : best));
  if (piece === "") return undefined;
  return `[${key}${piece === value ? "" : value.startsWith(piece) ? "^" : "*"}=${piece}]`;
}

function write(steps: readonly Step[]): string {
  return steps.map((step) => Object.values(step).join("") || "*").join(" ");
}
