import { table, text } from "../core/checks.ts";
import { Collection } from "../core/collection.ts";
import { ApiError, Handle } from "../core/handle.ts";
import type { Scope } from "../core/scope.ts";
import { WeakValues } from "../core/singles.ts";
import { declareVerbs } from "../core/verbs.ts";
import { Crossing, Exports } from "./exports.ts";
import { type AddonInfo, Roster, type RosterEntry } from "./roster.ts";

/** An addon, which may or may not be installed. */
export class Addon extends Handle {
  readonly #id: string;

  constructor(scope: Scope, id: string) {
    super(scope);
    this.#id = id;
  }

  protected override get identity(): string {
    return this.#id;
  }

  get #entry(): RosterEntry | undefined {
    return this.scope.shared(Roster).entries.get(this.#id);
  }

  /** The name of its folder. */
  id(): string {
    return this.#id;
  }

  /** Whether the last load found it. */
  exists(): boolean {
    return this.#entry !== undefined;
  }

  /** Its manifest's display fields, and its status. */
  info(): AddonInfo | undefined {
    return this.#entry?.info;
  }

  /** A read-only copy of what it exported. Nil unless it is running, and as new as the caller's manifest asks. */
  api(): object | undefined {
    const { scope } = this;
    const library = this.#entry;
    const exported = library?.scope?.single(Exports).table;
    if (!exported || scope.shared(Roster).entries.get(scope.caller.name)?.accepts(library.info) === false)
      return undefined;
    const { copies } = scope.single(Exports);
    if (!copies.has(exported))
      copies.set(exported, new Crossing(library.scope!, scope).carry(exported, this.#id) as object);
    return copies.get(exported);
  }
}

declareVerbs(Addon, "Addon", {});

/** The addons that the last load found, by id. A string filter matches a part of the id. */
export class Addons extends Collection<Addon> {
  readonly #handles = new WeakValues((id: string) => new Addon(this.scope, id));

  constructor(scope: Scope) {
    super(
      scope,
      () => Array.from(scope.shared(Roster).entries.keys(), (id) => this.get(id)),
      (addon) => addon.id(),
    );
  }

  /** Always an Addon, whether or not it is installed. */
  get(id: string): Addon {
    return this.#handles.get(id);
  }

  /** Publishes functions and plain values for other addons, once. The table is copied now. */
  export(values: object): this {
    const exports = this.scope.single(Exports);
    if (exports.table) throw new ApiError(`Addons.export: ${this.scope.caller.name} has already exported.`);
    exports.table = new Crossing(this.scope, this.scope).carry(values, "Addons.export: values") as object;
    return this;
  }
}

declareVerbs(Addons, "Addons", { get: { args: [["id", text]] }, export: { args: [["values", table]] } });
