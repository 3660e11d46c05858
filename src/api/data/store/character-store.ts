import { ApiError, Handle } from "../../core/handle.ts";
import type { SessionHost } from "../../core/host.ts";
import type { Scope } from "../../core/scope.ts";
import { declareVerbs } from "../../core/verbs.ts";
import type { SessionScope } from "../../game/session-scope.ts";
import { VAR_NAME, Vars } from "./vars.ts";

/** The server's names for the world and the character. The addon's own vars have the empty key, which this never is. */
function characterKey(session: SessionHost | undefined): string | undefined {
  const screen = session?.game.screen;
  return screen && `${screen.worldId}_${screen.character}`;
}

/** Keeps a caller's tables in step with its sessions. It is made before the caller's files run, so it hears first. */
export class CharacterStores {
  readonly all = new Set<CharacterStore>();

  constructor(scope: Scope) {
    scope.own(
      scope.client.onSession(({ kind, session }) => {
        if (kind === "entered" || kind === "removed") for (const store of this.all) CharacterStore.sync(store, session);
      }),
    );
  }
}

/** The vars of the character that a session plays. They raise until that session is in the world. */
export class CharacterStore extends Handle {
  readonly #within: SessionScope;
  #vars: Vars | undefined;

  constructor(within: SessionScope) {
    super(within.scope);
    this.#within = within;
  }

  static sessionOf(store: CharacterStore): SessionHost | undefined {
    return store.#within.session;
  }

  /** Saves, and moves on to the character that is now played, if any. */
  static sync(store: CharacterStore, session: SessionHost): void {
    if (store.#within.user !== session.user) return;
    store.#vars?.save();
    const key = characterKey(store.#within.session);
    if (key !== undefined) store.#vars?.switchTo(key);
  }

  protected override get identity(): string {
    return this.#within.user;
  }

  /** A table that is saved for this character. When the session plays another, the same table is refilled with theirs. */
  var(name: string): Record<string, unknown> {
    return this.#current("CharacterStore.var").get("CharacterStore.var", name) as Record<string, unknown>;
  }

  /** The names of this character's vars, sorted. */
  list(): string[] {
    return this.#current("CharacterStore.list").names("CharacterStore.list");
  }

  /** Saves this character's vars now. Raises, with its path, on a value that a var cannot hold. */
  flush(): this {
    this.#current("CharacterStore.flush").flush("CharacterStore.flush");
    return this;
  }

  #current(verb: string): Vars {
    const key = characterKey(this.#within.require(verb));
    if (key === undefined)
      throw new ApiError(`${verb}: ${this.#within.user} is not in the world. Wait for SessionEnteredWorld.`);
    this.scope.single(CharacterStores).all.add(this);
    this.#vars ??= new Vars(this.scope, key);
    this.#vars.switchTo(key);
    return this.#vars;
  }
}

declareVerbs(CharacterStore, "CharacterStore", { var: { args: [VAR_NAME] } });
