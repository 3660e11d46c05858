import type { OperandName, Place } from "../runtime/errors.ts";
import type { Variable } from "../syntax/tree.ts";
import { type Code, joined, js, NOTHING } from "./code.ts";
import type { Unit } from "./unit.ts";

/** Work is counted in these units as code is written: an operation is one and a statement two more. */
const UNITS_PER_STEP = 4;
/** A branch with less work than this is paid for by the code round it, whether it is taken or not. */
const MIN_BRANCH_UNITS = 8;
/** After this much work, what follows a possible jump is paid for separately. */
const MAX_UNITS_AHEAD = 16;
/** What a JavaScript frame takes besides the variables and arguments counted here, in machine words. */
const BASE_WORDS = 15;

/** A point where the steps of the code that follows are paid. Only some stop to see whether any are left. */
interface Toll {
  units: number;
  /** The place to report if the budget is found spent here. */
  readonly check: Code | undefined;
}

export function nameOf(variable: Variable): Code {
  return js`v${variable.id}`;
}

/**
 * The JavaScript function being written for one Lua function. In it `p` is the number of the place reached, `r` the
 * stack room on entry, `rest` the varargs, `v7` a Lua variable and `t0` a temporary.
 */
export class Frame {
  /** The next free temporary. Setting it back frees those above. */
  top = 0;
  /** The JavaScript label of each loop that is open. */
  readonly loops: Code[] = [];
  /** Whether the code being written can run more than once for each run of the chunk, and so is worth inlining. */
  hot: boolean;
  readonly #within: string;
  readonly #lines: (Code | Toll)[] = [];
  readonly #entryToll: Toll = { units: 1, check: undefined };
  #toll = this.#entryToll;
  #temporaries = 0;
  #variables = 0;
  #widestCall = 0;
  #labels = 0;

  constructor(
    readonly unit: Unit,
    within: string,
    hot: boolean,
  ) {
    this.#within = within;
    this.hot = hot;
  }

  emit(code: Code): void {
    this.#lines.push(code);
  }

  temporary(): Code {
    this.#temporaries = Math.max(this.#temporaries, this.top + 1);
    return js`t${this.top++}`;
  }

  /** Puts a value into a new temporary, and counts one operation. */
  hold(code: Code): Code {
    const temporary = this.temporary();
    this.work(1);
    if (temporary !== code) this.emit(js`${temporary}=${code};`);
    return temporary;
  }

  /** Counts a variable toward the frame's size, and gives its name. */
  declare(variable: Variable): Code {
    this.#variables++;
    return nameOf(variable);
  }

  /** Counts a call's arguments toward the frame's size. */
  pass(count: number): void {
    this.#widestCall = Math.max(this.#widestCall, count);
  }

  label(): Code {
    return js`b${this.#labels++}`;
  }

  /** An assignment that notes the place reached. */
  at(line: number, operands: readonly (OperandName | undefined)[] = [], kind: Place["kind"] = "operation"): Code {
    return js`p=${this.unit.addPlace({ file: this.unit.file, line, within: this.#within, kind, operands })}`;
  }

  work(units: number): void {
    this.#toll.units += units;
  }

  /** Starts paying afresh. With a line, which every loop must give, it also checks the budget. */
  toll(line?: number): void {
    this.#toll = { units: line === undefined ? 0 : 1, check: line === undefined ? undefined : this.at(line) };
    this.#lines.push(this.#toll);
  }

  /** After code that may have jumped away. */
  mayHaveLeft(): void {
    if (this.#toll.units >= MAX_UNITS_AHEAD) this.toll();
  }

  /** Writes code that not every path goes through, so that what follows is paid for at the toll before it. */
  aside(write: () => void): void {
    const outer = this.#toll;
    write();
    this.#toll = outer;
  }

  /** Writes a branch, which pays for itself unless it is small. */
  branch(write: () => void): void {
    const outer = this.#toll;
    this.toll();
    const own = this.#toll;
    write();
    this.#toll = outer;
    if (own.units >= MIN_BRANCH_UNITS) return;
    outer.units += own.units;
    own.units = 0;
  }

  /** The whole function, round what has been emitted. */
  finish(parameters: readonly Variable[], vararg: boolean, line: number): Code {
    const names = [...parameters.map(nameOf), ...(vararg ? [js`...rest`] : [])];
    const temporaries = Array.from({ length: this.#temporaries }, (_, index) => js`t${index}`);
    const fixedWords = BASE_WORDS + parameters.length + this.#variables + this.#temporaries + 2 * this.#widestCall;
    const words = vararg ? js`${fixedWords}-rest.length` : fixedWords;
    const lines = this.#lines.map((each) => (typeof each === "string" ? each : payment(each)));
    return js`function(${joined(names)}){const r=M.room;let ${joined([this.at(line), ...temporaries])};try{
if((M.room=r-${words})<0||(M.steps-=${stepsOf(this.#entryToll)})<0)M.halt();
${joined(lines, js`\n`)}
M.room=r;return NONE}catch(e){throw unwind(e,P[p])}}`;
  }
}

function stepsOf(toll: Toll): number {
  return Math.ceil(toll.units / UNITS_PER_STEP);
}

function payment(toll: Toll): Code {
  if (toll.check) return js`if((M.steps-=${stepsOf(toll)})<0){${toll.check};M.halt()}`;
  return toll.units > 0 ? js`M.steps-=${stepsOf(toll)};` : NOTHING;
}
