import { messageOf } from "../../base/errors.ts";
import { ApiError, Handle } from "../core/handle.ts";
import { Results } from "../core/language.ts";
import type { Scope } from "../core/scope.ts";

type Callee = (...args: unknown[]) => unknown;

/** Real exports are a table of functions. Copying recurses. */
const MAX_DEPTH = 200;

/** What one caller has published, and the wrappers through which others call its functions. */
export class Exports {
  /** A copy, taken when it was published. */
  table: object | undefined;
  /** This caller's copies of what others published, by theirs. */
  readonly copies = new WeakMap<object, object>();
  /** For each other caller, the wrappers of this one's functions. */
  readonly wrappers = new WeakMap<Scope, WeakMap<Callee, Callee>>();
  /** For a wrapper that this caller was given, whose function it stands for. */
  readonly origins = new WeakMap<Callee, { readonly owner: Scope; readonly callee: Callee }>();
}

/** Takes values that are `opaque` in one caller's language to another's. Each is named, for errors, by its `path`. */
export class Crossing {
  readonly #tables = new Map<object, object>();

  constructor(
    private readonly from: Scope,
    private readonly to: Scope,
  ) {}

  carry(value: unknown, path: string, depth = 0): unknown {
    if (value instanceof Handle) {
      throw new ApiError(
        `${path} is a ${Handle.kindOf(value)}. A handle cannot cross to another addon; pass a function.`,
      );
    }
    if (typeof value === "function") return this.#wrap(value as Callee, path);
    if (!this.from.language.isTable(value)) return value;
    const known = this.#tables.get(value);
    if (known) return known;
    if (depth >= MAX_DEPTH) throw new ApiError(`A table for another addon nests at most ${MAX_DEPTH} deep.`);
    const copy = this.to.language.newTable();
    this.#tables.set(value, copy);
    const entries = this.from.language.entries(value).map(([key, item]) => {
      const inner = `${path}.${typeof key === "string" || typeof key === "number" ? key : "?"}`;
      return [this.carry(key, inner, depth + 1), this.carry(item, inner, depth + 1)] as const;
    });
    this.to.language.seal(copy, entries, `This table is a read-only copy of one of ${this.from.caller.name}'s.`);
    return copy;
  }

  #wrap(given: Callee, title: string): Callee {
    const { to } = this;
    const { owner, callee } = this.from.single(Exports).origins.get(given) ?? { owner: this.from, callee: given };
    if (owner === to) return callee;
    const { wrappers } = owner.single(Exports);
    const known = wrappers.get(to) ?? new WeakMap();
    wrappers.set(to, known);
    if (!known.has(callee)) {
      known.set(callee, wrapper(owner, to, callee, title));
      to.single(Exports).origins.set(known.get(callee)!, { owner, callee });
    }
    return known.get(callee)!;
  }
}

/** Runs as the function's owner: with its permissions, its store and a fresh budget. */
function wrapper(owner: Scope, caller: Scope, callee: Callee, title: string): Callee {
  return (...args) => {
    try {
      if (owner.disposed) throw new Error(`${owner.caller.name} is no longer running`);
      const inward = new Crossing(caller, owner);
      const passed = args.map((arg, index) => inward.carry(arg, `argument ${index + 1}`));
      const answer = owner.charge("exports", () => owner.language.forward(callee, passed));
      const outward = new Crossing(owner, caller);
      const values = answer instanceof Results ? answer.values : [answer];
      const results = values.map((value, index) => outward.carry(value, `result ${index + 1}`));
      return caller.language.awaits ? results[0] : new Results(results);
    } catch (cause) {
      // A limit that was reached goes on unwinding, or a loop round `pcall` could reach it for ever.
      if (cause instanceof Error && cause.name === "LuaHalt") {
        // Every addon has a main.lua, so the position alone would point at the caller's.
        if (!("crossed" in cause)) Object.assign(cause, { crossed: true, message: `${title}: ${cause.message}` });
        throw cause;
      }
      throw new ApiError(`${title}: ${messageOf(cause)}`, { cause });
    }
  };
}
