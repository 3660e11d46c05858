import * as ui from "../../ui/index.ts";
import { text } from "../core/checks.ts";
import { Collection } from "../core/collection.ts";
import { Handle } from "../core/handle.ts";
import type { Scope } from "../core/scope.ts";
import { declareVerbs } from "../core/verbs.ts";

/** A word that a selector's step may start with. */
export class Role extends Handle {
  readonly #name: string;

  constructor(scope: Scope, name: string) {
    super(scope);
    this.#name = name;
  }

  protected override get identity(): string {
    return this.#name;
  }

  /** The word. */
  name(): string {
    return this.#name;
  }

  /** The selector that matches its widgets. `nil` for a stylesheet's site, which is no widget. */
  selector(): string | undefined {
    return ui.ROLES.find((role) => role === this.#name);
  }
}

declareVerbs(Role, "Role", {});

/** Every role and site. A string filter matches a part of the name. */
export class Roles extends Collection<Role> {
  constructor(scope: Scope) {
    const roles = [...new Set([...ui.ROLES, ...ui.SITES])].map((name) => new Role(scope, name));
    super(
      scope,
      () => roles,
      (role) => role.name(),
    );
  }

  /** The one of that name. */
  get(name: string): Role | undefined {
    return this.find((role) => role.name() === name);
  }
}

declareVerbs(Roles, "Roles", { get: { args: [["name", text]] } });
