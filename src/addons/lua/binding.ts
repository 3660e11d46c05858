import type { Client } from "../../api/client.ts";
import { Collection } from "../../api/core/collection.ts";
import { ApiError, Handle } from "../../api/core/handle.ts";
import { type Verb, verbsOf } from "../../api/core/verbs.ts";
import {
  fromText,
  type LuaFunction,
  LuaTable,
  type LuaValue,
  toText,
  type Userdata,
  UserdataKind,
} from "../../lua/index.ts";
import { BoundHandle, bindVerb } from "./bind-verb.ts";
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
    return new BoundHandle(kind, handle);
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
    const methods = verbs.map(([verbName, verb]) => [verbName, bindVerb(verb, handleClass)]);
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
