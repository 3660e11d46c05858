import type { OperandName } from "../runtime/errors.ts";
import { LONG_STRING } from "../runtime/meter.ts";
import type { Expression } from "../syntax/tree.ts";
import type { LuaType } from "../values/type-name.ts";
import { type Code, js } from "./code.ts";

/** A value that has been computed: a JavaScript variable or literal, which can be read any number of times. */
export interface Operand {
  readonly code: Code;
  /** Where the compiler knows it. */
  readonly type?: LuaType | undefined;
  /** Of a short string constant, which can be compared and used as a key at no cost. */
  readonly text?: string | undefined;
  readonly name?: OperandName | undefined;
}

export const NIL: Operand = { code: js`undefined`, type: "nil" };

export function truthOf({ code, type }: Operand): Code {
  if (type === undefined) return js`(${code}!==undefined&&${code}!==false)`;
  if (type === "boolean") return code;
  return type === "nil" ? js`false` : js`true`;
}

export function shortString(expression: Expression | undefined): string | undefined {
  const value = expression?.kind === "constant" ? expression.value : undefined;
  return typeof value === "string" && value.length < LONG_STRING ? value : undefined;
}

/** What an error calls the value of this expression. */
export function describe(expression: Expression): OperandName | undefined {
  switch (expression.kind) {
    case "variable":
      return { role: expression.upvalue ? "upvalue" : "local", name: expression.variable.name };
    case "index": {
      const { object, key } = expression;
      const isGlobal = object.kind === "variable" && object.variable.name === "_ENV";
      return { role: isGlobal ? "global" : "field", name: shortString(key) ?? "?" };
    }
    case "parentheses":
      return describe(expression.inner);
    default:
      return undefined;
  }
}

/** Whether it may give any number of values. */
export function isOpen(expression: Expression | undefined): boolean {
  return expression?.kind === "call" || expression?.kind === "vararg";
}
