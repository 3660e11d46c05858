import type { Constructor, Expression } from "../syntax/tree.ts";
import { type Code, joined, js } from "./code.ts";
import type { Expressions } from "./expressions.ts";
import type { Frame } from "./frame.ts";
import { isOpen, shortString } from "./operand.ts";

/** A larger constructor is filled one value at a time, so that it does not need a temporary for each. */
const MAX_LITERAL_FIELDS = 24;

/** Gathers values into a JavaScript array. */
class Gatherer {
  readonly #frame: Frame;
  readonly #array: Code | undefined;
  readonly #elements: Code[] = [];

  constructor(frame: Frame, piecemeal: boolean) {
    this.#frame = frame;
    this.#array = piecemeal ? frame.hold(js`[]`) : undefined;
  }

  get code(): Code {
    return this.#array ?? (this.#elements.length > 0 ? js`[${joined(this.#elements)}]` : js`EMPTY`);
  }

  /** `base` is the first temporary that computing the value took. */
  add(value: Code, base: number): void {
    this.#frame.work(1);
    if (this.#array) {
      this.#frame.emit(js`${this.#array}.push(${value});`);
      this.#frame.top = base;
    } else this.#elements.push(value);
  }

  /** The array, with the values of another after its own. */
  followedBy(others: Code): Code {
    return js`${this.code}.concat(${others})`;
  }
}

/** Emits the fields' evaluation, and gives an expression for the table. */
export function compileConstructor(frame: Frame, expressions: Expressions, { fields, line }: Constructor): Code {
  const names = fields.filter(({ key }) => key).map(({ key }) => shortString(key));
  const keys = names.filter((name) => name !== undefined);
  const isRecord = new Set(keys).size === names.length;
  const piecemeal = fields.length > MAX_LITERAL_FIELDS;
  const layout = frame.unit.layout(isRecord ? keys : []);
  // Computed or repeated keys are stored in turn. Positional values come last and win, as in Lua.
  const table = isRecord ? undefined : frame.hold(js`(${frame.at(line)},A.create(${layout},EMPTY,EMPTY))`);
  const [slots, items] = [new Gatherer(frame, piecemeal), new Gatherer(frame, piecemeal)];
  let open: Expression | undefined;
  for (const field of fields) {
    const base = frame.top;
    if (field.key && table) {
      const [key, value] = [expressions.late(field.key), expressions.value(field.value)];
      frame.work(2);
      frame.emit(js`${frame.at(field.line)};A.rawSet(${table},${key.code},${value.code});`);
      frame.top = base;
    } else if (!field.key && field === fields.at(-1) && isOpen(field.value)) open = field.value;
    else (field.key ? slots : items).add(expressions.value(field.value).code, base);
  }
  const list = open ? items.followedBy(expressions.all(open)) : items.code;
  const made = table ? js`A.fill(${table},${list})` : js`A.create(${layout},${slots.code},${list})`;
  return js`(${frame.at(line)},${made})`;
}
