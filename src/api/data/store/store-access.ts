import { messageOf } from "../../../base/errors.ts";
import { clamp } from "../../../base/geometry.ts";
import type { Scope } from "../../core/scope.ts";
import type { LoadedStore } from "../host.ts";
import { isReason, refusal } from "../refusing.ts";
import type { Database } from "./database.ts";

const NOT_LOADED =
  "it was not loaded. An addon's is if the word store stands in its code; a script awaits store():ready()";

/** Time in the database counts against the budget, so that a loop of slow statements ends. One call never spends it all. */
const STEPS_PER_MILLISECOND = 1000;
const MAX_STEPS = 6_000_000;

/** One caller's way to its database: loaded ahead, opened on first use, and closed at teardown. */
export class StoreAccess {
  /** These run before the database closes, while it can still be written. */
  readonly beforeClose: (() => void)[] = [];
  #loading: Promise<void> | undefined;
  #loaded: LoadedStore | undefined;
  #database: Database | undefined;
  #failure: string | undefined;

  constructor(private readonly scope: Scope) {}

  /** Never fails: a store that cannot be had is unavailable, and says why. */
  load(): Promise<void> {
    this.#loading ??= this.#load();
    return this.#loading;
  }

  async #load(): Promise<void> {
    const { scope } = this;
    try {
      const loaded = await scope.client.data.loadStore(scope.caller.name, (error) => scope.log(messageOf(error)));
      this.#loaded = loaded;
      const close = scope.own(() => {
        try {
          for (const task of this.beforeClose) task();
        } finally {
          this.#failure = "it is closed";
          this.#database = undefined;
          scope.finishLater(loaded.close());
        }
      });
      const closeAndWait = (): Promise<void> => {
        close();
        return scope.finished();
      };
      // An addon is torn down when the client quits. A script is not.
      if (!scope.caller.addon) scope.own(scope.client.beforeQuit(closeAndWait));
    } catch (error) {
      this.#fail(error);
    }
  }

  /** `undefined` if the store is unavailable. Throws if it was never loaded, since it may hold anything. */
  database(): Database | undefined {
    if (this.#database || this.#failure !== undefined) return this.#database;
    if (!this.#loaded) throw new Error(`the store is unavailable: ${NOT_LOADED}`);
    try {
      this.#database = this.#loaded.database();
    } catch (error) {
      if (!isReason(error)) throw error;
      this.#fail(error);
    }
    if (this.#database?.readOnly) {
      this.scope.log(
        "Its store is read-only here, and nothing is saved: another client on this data folder writes it.",
      );
    }
    return this.#database;
  }

  /** Runs a verb's work on the database, and names the verb in whatever goes wrong. */
  use<T>(verb: string, work: (database: Database) => T): T {
    const start = Date.now();
    try {
      const database = this.database();
      if (!database) throw new Error(`the store is unavailable: ${this.#failure}`);
      return work(database);
    } catch (error) {
      throw refusal(verb, error);
    } finally {
      this.scope.language.charge(clamp((Date.now() - start) * STEPS_PER_MILLISECOND, 0, MAX_STEPS));
    }
  }

  #fail(error: unknown): void {
    this.#failure = messageOf(error);
    this.scope.log(`Its store is unavailable, so its vars are empty and are not saved. ${this.#failure}`);
  }
}
