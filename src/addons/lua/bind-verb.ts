import { ApiError, Handle } from "../../api/core/handle.ts";
import { requirePermission, type Verb } from "../../api/core/verbs.ts";
import { type LuaFunction, type LuaResults, type LuaValue, Userdata, type UserdataKind } from "../../lua/index.ts";
import type { LuaLanguage } from "./language.ts";

/** A handle as Lua holds it. */
export class BoundHandle extends Userdata<Handle> {
  readonly language: LuaLanguage;
  /** No other Lua value has this field, so one comparison tells a receiver. */
  readonly handleClass: unknown;

  constructor(kind: UserdataKind, handle: Handle) {
    super(kind, handle);
    this.handleClass = handle.constructor;
    this.language = Handle.scopeOf(handle).language as LuaLanguage;
  }
}

/** A call with more of a verb's `rest` arguments than this takes the general way. */
const QUICK_REST = 4;

/** The Lua function for a verb of that class. */
export function bindVerb(verb: Verb, handleClass: unknown): LuaFunction {
  const checks = verb.parameters.map(([, check]) => check).filter(({ form }) => form !== "typescript");

  const general: LuaFunction = (self, ...args) => {
    if (!(self instanceof BoundHandle) || self.handleClass !== handleClass) {
      throw new ApiError(`${verb.title} is called with a colon, on its own kind of object.`);
    }
    if (args.length > checks.length && !verb.rest) {
      if (verb.permission) requirePermission(Handle.scopeOf(self.subject), verb.title, verb.permission);
      throw verb.surplus(checks.length, args.length);
    }
    self.language.called();
    const taken = args.map((arg, index) => self.language.take(arg, (checks[index] ?? verb.rest![1]).form));
    return answer(self, verb.call(self.subject, taken));
  };
  if (verb.permission) return general;

  // The engine runs a function fastest when it meets only one kind of everything, so each free verb gets code of its
  // own for the calls that pass their checks. All others fall through to `general`. No addon's text is part of it.
  const all = [...checks, ...(verb.rest ? Array.from({ length: QUICK_REST }, () => verb.rest![1]) : [])];
  const names = (prefix: string, count = all.length): string[] => all.slice(0, count).map((_, index) => prefix + index);
  const cases = Array.from({ length: all.length + 1 }, (_, count) => {
    if (checks.slice(count).some(({ optional }) => !optional) && !(verb.isProperty && count === 0)) return "";
    const takes = names("", count).map((at) => `const b${at} = language.take(a${at}, check${at}.form);`);
    const tests = names("", count).map((at) => `check${at}.accepts(b${at}, language)`);
    const call = `${verb.isProperty ? "body.call(subject)" : "body"}.call(${["subject", ...names("b", count)]})`;
    return `case ${count + 1}: { ${takes.join(" ")} if (${[...tests, "true"].join(" && ")}) return answer(self, ${call}); break; }`;
  });
  const source = `"use strict"; // ${verb.title}
    return function (${["self", ...names("a")]}) {
      if (self?.handleClass === handleClass) {
        const { subject, language } = self;
        language.called();
        switch (arguments.length) { ${cases.join("\n")} }
      }
      return general.apply(undefined, arguments);
    };`;
  const parts = { handleClass, body: verb.body, answer, general };
  return new Function(...Object.keys(parts), ...names("check"), source)(...Object.values(parts), ...all);
}

/** An action, which TypeScript would await, gives its receiver. */
function answer(self: BoundHandle, result: unknown): LuaResults {
  if (typeof result !== "object" || result?.constructor === Object) return self.language.give(result);
  if (result === self.subject) return self as LuaValue;
  if (!(result instanceof Promise)) return self.language.giveAll(result);
  result.catch((error) => Handle.scopeOf(self.subject).report(error));
  return self as LuaValue;
}
