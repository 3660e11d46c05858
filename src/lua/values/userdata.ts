import { LuaTable } from "./table.ts";
import type { LuaFunction, LuaValue } from "./value.ts";

/** A host object as Lua holds it. Lua reaches nothing of it but what its kind offers. */
export class Userdata<Subject extends object = object> {
  /** The kind's. Compiled code looks for a method here. */
  readonly methods: LuaTable;

  constructor(
    readonly kind: UserdataKind,
    readonly subject: Subject,
  ) {
    this.methods = kind.methods;
  }
}

export interface UserdataOptions {
  /** Looked up before `__index`. Each gets the userdata as its first argument when called with a colon. */
  readonly methods?: Readonly<Record<string, LuaValue>>;
  /** `__index` (for names that are not methods), `__newindex`, `__tostring`, `__len`, `__pairs`, `__call` and so on. */
  readonly metamethods?: Readonly<Record<`__${string}`, LuaFunction>>;
}

/** What a class of host objects can do. Lua can neither see nor change it, so one kind may serve every state. */
export class UserdataKind<Subject extends object = object> {
  readonly methods: LuaTable;
  readonly metatable: LuaTable;
  readonly #wrappers = new WeakMap<object, Userdata>();

  /** `name` is what `getmetatable` gives. */
  constructor(name: string, { methods = {}, metamethods }: UserdataOptions) {
    this.methods = LuaTable.from(methods);
    this.metatable = LuaTable.from({ ...metamethods, __metatable: name });
  }

  /** The same userdata each time for the same subject. The two keep each other alive and are collected together. */
  wrap(subject: Subject): Userdata<Subject> {
    let wrapper = this.#wrappers.get(subject);
    if (!wrapper) {
      wrapper = new Userdata(this, subject);
      this.#wrappers.set(subject, wrapper);
    }
    return wrapper as Userdata<Subject>;
  }

  /** `undefined` unless the value is of this very kind. */
  unwrap(value: LuaValue): Subject | undefined {
    // No other value has a `kind`, and this is much quicker than `instanceof` on a class that a bundler has renamed.
    const userdata = value as Userdata<Subject> | undefined;
    return userdata?.kind === this ? userdata.subject : undefined;
  }
}
