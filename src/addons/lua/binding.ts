import type { Client } from "../../api/client.ts";
import { Collection } from "../../api/core/collection.ts";
import { ApiError, Handle } from "../../api/core/handle.ts";
import { requirePermission, type Verb, verbsOf } from "../../api/core/verbs.ts";
import {
  fromText,
  type LuaFunction,
  LuaTable,
  type LuaValue,
  toText,
  Userdata,
  UserdataKind,
} from "../../lua/index.ts";
import type { LuaLanguage } from "./language.ts";

/** Makes Lua's `hafen` from the verbs that the API's classes declare. One serves every addon. */
export class Binding {
  readonly #kinds = new Map<unknown, UserdataKind>();
  /** On a section an unknown name is nil, which is how addons probe for features. On other handles it raises. */
  readonly #sections = new Set<unknown>();

  readonly userdataOf = (handle: Handle): Userdata => {
    let kind = this.#kinds.get(handle.constructor);
    if (!kind) {
      kind = this.#describe(handle);
      this.#kinds.set(handle.constructor, kind);
    }
    return new Userdata(kind, handle);
  };

  hafenOf(client: Client, language: LuaLanguage): LuaTable {
    const hafen = new LuaTable();
    for (const [name, verb] of luaVerbsOf(client)) {
      let section: LuaValue;
      const open: LuaFunction = (_table, ...args) => {
        if (args.length > 0) throw new ApiError(`hafen.${name}() takes no arguments, and is called with a dot.`);
        if (section) return section;
        const handle = verb.call(client, []) as Handle;
        this.#sections.add(handle.constructor);
        section = language.give(handle);
        return section;
      };
      const callable = new LuaTable();
      callable.metatable = LuaTable.from({ __call: open, __metatable: `hafen.${name}` });
      hafen.set(name, callable);
    }
    return hafen;
  }

  #describe(sample: Handle): UserdataKind {
    const { constructor: handleClass } = sample;
    const name = Handle.kindOf(sample);
    const verbs = luaVerbsOf(sample);
    const isCollection = sample instanceof Collection;
    const notATable = (): never => {
      throw new ApiError(`${name} is not a table${isCollection ? ": call :list() for its members" : ""}.`);
    };
    const methods = verbs.map(([verbName, verb]) => [verbName, bind(verb, (value) => kind.unwrap(value) as Handle)]);
    const kind: UserdataKind = new UserdataKind(name, {
      methods: Object.fromEntries(methods),
      metamethods: {
        __index: (_self, key) => {
          if (typeof key !== "string") return notATable();
          if (this.#sections.has(handleClass)) return undefined;
          const known = verbs.map(([verbName]) => verbName).join(", ");
          throw new ApiError(`${name} has no verb "${toText(key)}". It has: ${known}.`);
        },
        __newindex() {
          throw new ApiError(`Nothing can be written onto a ${name}. Keep it in a table, with the handle as the key.`);
        },
        __tostring: (self) => fromText(String(kind.unwrap(self))),
        __len: notATable,
        __pairs: notATable,
        __ipairs: notATable,
      },
    });
    return kind;
  }
}

function luaVerbsOf(handle: Handle): [string, Verb][] {
  return [...verbsOf(handle)]
    .filter(([, verb]) => !verb.typescriptOnly)
    .map(([name, verb]) => [verb.luaName ?? name, verb]);
}

function bind(verb: Verb, receiverOf: (self: LuaValue) => Handle | undefined): LuaFunction {
  const forms = verb.parameters.map(([, check]) => check.form).filter((form) => form !== "typescript");
  const restForm = verb.rest?.[1].form;
  return (self, ...args: unknown[]) => {
    const receiver = receiverOf(self);
    if (!receiver) throw new ApiError(`${verb.title} is called with a colon, on its own kind of object.`);
    const scope = Handle.scopeOf(receiver);
    const language = scope.language as LuaLanguage;
    if (args.length > forms.length && !verb.rest) {
      if (verb.permission) requirePermission(scope, verb.title, verb.permission);
      throw verb.surplus(forms.length, args.length);
    }
    for (let index = 0; index < args.length; index++) {
      args[index] = language.take(args[index] as LuaValue, index < forms.length ? forms[index] : restForm);
    }
    const result = verb.call(receiver, args);
    if (result === receiver) return self;
    if (!(result instanceof Promise)) return language.giveAll(result);
    result.catch((error) => scope.report(error));
    return self;
  };
}
