import { messageOf } from "../../base/errors.ts";
import { formatNumber } from "../values/numbers.ts";
import { fromText, toText } from "../values/text.ts";
import { typeName } from "../values/type-name.ts";
import type { LuaValue } from "../values/value.ts";

// Running code keeps no stack of positions. Each compiled function only notes the place that it has reached, and tells
// an error of it as the error passes. So an error's text is finished on its way out.

/** How an error names an operand, such as `local 'count'`. The name is a byte string. */
export interface OperandName {
  readonly role: "local" | "upvalue" | "global" | "field" | "method" | "for iterator";
  readonly name: string;
}

/** A point in the source where something can fail. */
export interface Place {
  readonly file: string;
  readonly line: number;
  /** As a traceback names the enclosing function. */
  readonly within: string;
  readonly kind: "operation" | "call" | "tail call";
  readonly operands: readonly (OperandName | undefined)[];
}

/** As in Lua's own tracebacks, the middle of a deep stack is left out. */
const INNER_FRAMES = 12;
const OUTER_FRAMES = 10;

/** Whatever ends a call into Lua early. `message` is text, and starts with `file:line:` where there is a position. */
export abstract class LuaFailure extends Error {
  readonly #places: Place[] = [];
  #skippedFrames = false;

  /** The Lua functions that it has left, innermost first. */
  get traceback(): string {
    const lines = this.#places.map(({ file, line, within }) => `\t${toText(`${file}:${line}: in ${within}`)}`);
    if (this.#skippedFrames) lines.splice(INNER_FRAMES, 0, "\t...");
    return ["stack traceback:", ...lines].join("\n");
  }

  protected get fresh(): boolean {
    return this.#places.length === 0;
  }

  /** Notes that it leaves a Lua function, which had reached `place`. */
  leave(place: Place): void {
    if (this.#places.push(place) <= INNER_FRAMES + OUTER_FRAMES) return;
    this.#places.splice(INNER_FRAMES, 1);
    this.#skippedFrames = true;
  }
}

/** An error that `pcall` can catch. The host may throw one to raise a value that is not a message. */
export class LuaError extends LuaFailure {
  override readonly name = "LuaError";
  /** What `pcall` gives. */
  value: LuaValue;
  #level: number;

  /** `level` is as for Lua's `error`: which caller's position goes before a string. */
  constructor(value: LuaValue, level = 1, options?: ErrorOptions) {
    super(undefined, options);
    this.value = value;
    this.#level = level;
  }

  override get message(): string {
    const value = this.value;
    if (typeof value === "string") return toText(value);
    return typeof value === "number" ? formatNumber(value) : `(error object is a ${typeName(value)} value)`;
  }

  override leave(place: Place): void {
    // A function that made a tail call to another Lua function no longer counts as a caller.
    if (this.#level > 0 && (this.fresh || place.kind !== "tail call") && --this.#level === 0) {
      const message = this.explain(place);
      if (typeof message === "string") this.value = `${place.file}:${place.line}: ${message}`;
    }
    super.leave(place);
  }

  /** There is no position to add any more. */
  settle(): void {
    this.#level = 0;
  }

  protected get settled(): boolean {
    return this.#level <= 0;
  }

  protected explain(_place: Place): LuaValue {
    return this.value;
  }
}

/** An operation met a value of the wrong type. */
export class OperandError extends LuaError {
  readonly #action: string;
  readonly #type: string;
  readonly #operand: number;

  /** `operand` counts the operands as written from 0; -1 is a value that the source does not name. */
  constructor(action: string, value: LuaValue, operand: number) {
    super(`attempt to ${action} a ${typeName(value)} value`);
    this.#action = action;
    this.#type = typeName(value);
    this.#operand = operand;
  }

  protected override explain(place: Place): LuaValue {
    const operand = place.operands[this.#operand];
    if (!operand || operand.role === "for iterator") return this.value;
    return `attempt to ${this.#action} ${operand.role} '${operand.name}' (a ${this.#type} value)`;
  }
}

/** A library function refuses an argument. Lua names the function as its caller did. */
export class ArgumentError extends LuaError {
  readonly #position: number;
  readonly #reason: string;

  /** `position` counts from 1. */
  constructor(position: number, reason: string) {
    super(undefined);
    this.#position = position;
    this.#reason = reason;
    this.value = this.#describe(position, "?");
  }

  /** Names the function, if it was the library that called it. Then there is no position either. */
  blame(name: string): void {
    if (this.settled) return;
    this.value = this.#describe(this.#position, name);
    this.settle();
  }

  protected override explain(place: Place): LuaValue {
    const callee = place.kind === "operation" ? undefined : place.operands[0];
    if (!callee) return this.value;
    if (callee.role !== "method") return this.#describe(this.#position, callee.name);
    if (this.#position === 1) return `calling '${callee.name}' on bad self (${this.#reason})`;
    return this.#describe(this.#position - 1, callee.name);
  }

  #describe(position: number, name: string): string {
    return `bad argument #${position} to '${name}' (${this.#reason})`;
  }
}

export type HaltReason = "budget" | "stack" | "memory";

const HALT_MESSAGES: Record<HaltReason, string> = {
  budget: "step budget spent",
  stack: "stack overflow",
  memory: "out of memory",
};

/** A limit was reached. `pcall` does not catch it, and the state can be used again afterwards. */
export class LuaHalt extends LuaFailure {
  override readonly name = "LuaHalt";
  /** Whether the state that caused it has been told. */
  reported = false;

  constructor(readonly reason: HaltReason) {
    super(HALT_MESSAGES[reason]);
  }

  override leave(place: Place): void {
    if (this.fresh) this.message = `${toText(place.file)}:${place.line}: ${HALT_MESSAGES[this.reason]}`;
    super.leave(place);
  }
}

/** What Lua makes of anything thrown. A JavaScript error shows Lua its message and nothing else. */
export function toFailure(thrown: unknown): LuaFailure {
  if (thrown instanceof LuaFailure) return thrown;
  const message = messageOf(thrown);
  const overflowed =
    (thrown instanceof RangeError && message.startsWith("Maximum call stack")) ||
    (thrown instanceof Error && thrown.name === "InternalError");
  return overflowed ? new LuaHalt("stack") : new LuaError(fromText(message), 1, { cause: thrown });
}
