// This file is the sandbox's wall. JavaScript is built only with the `js` tag, from the compiler's own literals, from
// numbers and from other `Code`. The types admit no string, so no name or text of an addon can get into it.

declare const GENERATED: unique symbol;

export type Code = string & { readonly [GENERATED]: true };

export function js(literals: TemplateStringsArray, ...parts: readonly (Code | number)[]): Code {
  let code = literals[0]!;
  for (let index = 0; index < parts.length; index++) code += parts[index] + literals[index + 1]!;
  return code as Code;
}

/** Unlike `join`, it copies nothing, so an inner function's code is not copied once for each function round it. */
export function joined(parts: readonly Code[], separator: Code = js`,`): Code {
  let code: string = parts[0] ?? "";
  for (let index = 1; index < parts.length; index++) code += separator + parts[index];
  return code as Code;
}

export const NOTHING = js``;
