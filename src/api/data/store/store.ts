import { callback, nilable, opaque, text } from "../../core/checks.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { refusal } from "../refusing.ts";
import type { Row, SqlValue } from "./database.ts";
import { identifier, TableDeclaration } from "./declaration.ts";
import { StoreAccess } from "./store-access.ts";
import { SQL_VALUES } from "./table.ts";
import { VAR_NAME, Vars } from "./vars.ts";

/** The addon's own SQLite file, shared by all characters. Every call answers at once. */
export class Store extends Handle {
  readonly #access = this.scope.single(StoreAccess);
  readonly #vars = new Vars(this.scope, "");

  /** Loads the store, which a script has to wait for once. An addon's is loaded before its files run. */
  async ready(): Promise<this> {
    await this.#access.load();
    return this;
  }

  /** A table that is saved for you: assign into it. It is the same table each time, and empty at first. */
  var(name: string): Record<string, unknown> {
    return this.#vars.get("Store.var", name) as Record<string, unknown>;
  }

  /** The names of the addon's own vars, sorted. */
  list(): string[] {
    return this.#vars.names("Store.list");
  }

  /** Saves the addon's own vars now. Raises, with its path, on a value that a var cannot hold. */
  flush(): this {
    this.#vars.flush("Store.flush");
    return this;
  }

  /** Where the file is, and how large the database is. */
  info(): { file: string; bytes: number } {
    return this.#access.use("Store.info", ({ path, bytes }) => ({ file: path, bytes }));
  }

  /** Starts to declare a table: go on with `column`, `key` and `index`, and end with `create`. */
  table(name: string): TableDeclaration {
    return this.#access.use("Store.table", () => new TableDeclaration(this.scope, name));
  }

  /** Runs one statement that answers no rows, with a value for each `?`. Gives how many rows it changed. */
  exec(sql: string, ...values: SqlValue[]): number {
    return this.#access.use("Store.exec", ({ sandboxed }) => sandboxed.exec(sql, values));
  }

  /** Runs one statement that answers rows, with a value for each `?`. A row is keyed by column label, without its NULLs. */
  query(sql: string, ...values: SqlValue[]): Row[] {
    return this.#access.use("Store.query", ({ sandboxed }) => sandboxed.query(sql, values));
  }

  /** Calls `work` with the arguments and gives its results. If it raises, all that it wrote is undone. It does not nest. */
  transaction<Result>(work: (...args: never[]) => Result, ...args: unknown[]): Result {
    const database = this.#outsideTransaction("Store.transaction");
    let working = false;
    try {
      return database.atomically(() => {
        working = true;
        const result = this.scope.language.forward(work, args);
        working = false;
        if (result instanceof Promise) throw new Error("the work cannot be asynchronous");
        return result as Result;
      });
    } catch (error) {
      throw working ? error : refusal("Store.transaction", error);
    }
  }

  /** Rebuilds the file, which gives back the room that deleted rows took. */
  vacuum(): this {
    this.#outsideTransaction("Store.vacuum");
    this.#access.use("Store.vacuum", (database) => database.vacuum());
    return this;
  }

  #outsideTransaction(verb: string) {
    const database = this.#access.use(verb, (opened) => opened);
    if (database.inTransaction) throw new ApiError(`${verb}: it cannot be called inside a transaction.`);
    return database;
  }
}

const STATEMENT = { args: [["sql", text]], rest: SQL_VALUES } as const;

declareVerbs(Store, "Store", {
  ready: { args: [], typescriptOnly: true },
  var: { args: [VAR_NAME] },
  table: { args: [["name", identifier]] },
  exec: STATEMENT,
  query: STATEMENT,
  transaction: { args: [["work", callback<(...args: never[]) => unknown>()]], rest: ["args", nilable(opaque)] },
});
