// The JavaScript for single operations on operands. Each has a fast path written out, and leaves the rest to the
// runtime: `O` its operators, `A` its table access, `C` its calls and `M` its meter.

import type { ArithmeticOperator, ComparisonOperator } from "../syntax/tree.ts";
import { type Code, joined, js } from "./code.ts";
import type { Frame } from "./frame.ts";
import type { Operand } from "./operand.ts";

const ARITHMETIC: Record<ArithmeticOperator, (a: Code, b: Code) => [fast: Code, slow: Code]> = {
  "+": (a, b) => [js`${a}+${b}`, js`O.arithmetic("__add",${a},${b})`],
  "-": (a, b) => [js`${a}-${b}`, js`O.arithmetic("__sub",${a},${b})`],
  "*": (a, b) => [js`${a}*${b}`, js`O.arithmetic("__mul",${a},${b})`],
  "/": (a, b) => [js`${a}/${b}`, js`O.arithmetic("__div",${a},${b})`],
  "%": (a, b) => [js`${a}-Math.floor(${a}/${b})*${b}`, js`O.arithmetic("__mod",${a},${b})`],
  "^": (a, b) => [js`power(${a},${b})`, js`O.arithmetic("__pow",${a},${b})`],
};

const ORDER: Record<Exclude<ComparisonOperator, "==" | "~=">, (a: Code, b: Code) => [fast: Code, slow: Code]> = {
  "<": (a, b) => [js`${a}<${b}`, js`O.less(${a},${b})`],
  "<=": (a, b) => [js`${a}<=${b}`, js`O.lessOrEqual(${a},${b})`],
  ">": (a, b) => [js`${a}>${b}`, js`O.less(${b},${a})`],
  ">=": (a, b) => [js`${a}>=${b}`, js`O.lessOrEqual(${b},${a})`],
};

/** `slow`, with the place noted first. */
function placed(frame: Frame, line: number, operands: readonly Operand[], slow: Code): Code {
  const names = operands.map(({ name }) => name);
  return js`(${frame.at(line, names)},${slow})`;
}

function onNumbers(frame: Frame, line: number, operands: readonly Operand[], [fast, slow]: [Code, Code]): Code {
  const tests = operands.filter(({ type }) => type !== "number").map(({ code }) => js`typeof ${code}==="number"`);
  return tests.length === 0 ? fast : js`${joined(tests, js`&&`)}?${fast}:${placed(frame, line, operands, slow)}`;
}

export function arithmetic(frame: Frame, operator: ArithmeticOperator, a: Operand, b: Operand, line: number): Code {
  return onNumbers(frame, line, [a, b], ARITHMETIC[operator](a.code, b.code));
}

export function negation(frame: Frame, operand: Operand, line: number): Code {
  const { code } = operand;
  return onNumbers(frame, line, [operand], [js`-${code}`, js`O.arithmetic("__unm",${code},${code})`]);
}

export function length(frame: Frame, operand: Operand, line: number): Code {
  return placed(frame, line, [operand], js`O.length(${operand.code})`);
}

/** Whether `===` is all there is to comparing it with anything. */
function isPlain({ type, text }: Operand): boolean {
  return text !== undefined || (type !== undefined && type !== "string" && type !== "table");
}

export function comparison(frame: Frame, operator: ComparisonOperator, a: Operand, b: Operand, line: number): Code {
  if (operator !== "==" && operator !== "~=") return onNumbers(frame, line, [a, b], ORDER[operator](a.code, b.code));
  let equal = js`${a.code}===${b.code}`;
  if (!isPlain(a) && !isPlain(b)) {
    equal = js`typeof ${a.code}==="number"?${equal}:${placed(frame, line, [], js`O.equal(${a.code},${b.code})`)}`;
  }
  return operator === "==" ? equal : js`!(${equal})`;
}

export function concatenation(frame: Frame, a: Operand, b: Operand, line: number): Code {
  return placed(frame, line, [a, b], js`O.concatenate(${a.code},${b.code})`);
}

export function read(frame: Frame, object: Operand, key: Operand, line: number): Code {
  if (key.text !== undefined) return readField(frame, object, key.text, line);
  const slow = placed(frame, line, [object], js`A.get(${object.code},${key.code})`);
  return frame.hot ? js`item(${object.code},${key.code})??${slow}` : slow;
}

function readField(frame: Frame, object: Operand, key: string, line: number): Code {
  const site = frame.unit.site(key, frame.hot);
  const slow = placed(frame, line, [object], js`A.field(${object.code},${site})`);
  return frame.hot ? js`${ownField(object.code, site, js`undefined`)}??${slow}` : slow;
}

export function readMethod(frame: Frame, object: Operand, key: string, line: number): Code {
  const [receiver, site] = [object.code, frame.unit.site(key, frame.hot)];
  const slow = placed(frame, line, [object], js`A.method(${receiver},${site})`);
  return frame.hot ? js`${ownField(js`${receiver}?.methods`, site, js`method(${receiver},${site})`)}??${slow}` : slow;
}

/** No value but a table has a `layout`, so this needs no other test. */
function ownField(table: Code, site: Code, otherwise: Code): Code {
  return js`(${table}?.layout===${site}.layout?${table}.slots[${site}.slot]:${otherwise})`;
}

/** A statement. */
export function write(frame: Frame, object: Operand, key: Operand, value: Code, line: number): Code {
  const table = object.code;
  if (key.text === undefined) {
    const slow = js`${placed(frame, line, [object], js`A.set(${table},${key.code},${value})`)};`;
    return frame.hot ? js`if(!replaceItem(${table},${key.code},${value}))${slow}` : slow;
  }
  const site = frame.unit.site(key.text, frame.hot);
  const slow = js`${placed(frame, line, [object], js`A.setField(${table},${site},${value})`)};`;
  const slot = js`${table}.slots[${site}.slot]`;
  return frame.hot ? js`if(${table}?.layout===${site}.layout&&${slot}!==undefined)${slot}=${value};else ${slow}` : slow;
}

/** What to call for `callee`. The place must have been noted. */
export function callable({ code, type }: Operand): Code {
  return type === "function" ? code : js`(typeof ${code}==="function"?${code}:C.callable(${code},0))`;
}
