import { check, oneOf, text } from "../../core/checks.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { AFFINITIES, applySchema, type Column, type ColumnType, sameNames } from "./schema.ts";
import { StoreAccess } from "./store-access.ts";
import { StoreTable } from "./table.ts";

export const identifier = check<string>(
  "a name of letters, digits and underscores that does not start with a digit, hafen_ or sqlite_",
  (value) => typeof value === "string" && /^(?!hafen_|sqlite_)[a-z_]\w*$/i.test(value),
);

/** SQLite's own limit. */
const MAX_COLUMNS = 2000;

/** A table that is being declared. Nothing reaches the file before `create`, and nothing can be changed after it. */
export class TableDeclaration extends Handle {
  readonly #name: string;
  readonly #columns: Column[] = [];
  readonly #indexes: string[][] = [];
  #key: string[] | undefined;
  #created = false;

  constructor(scope: Scope, name: string) {
    super(scope);
    this.#name = name;
  }

  protected override get identity(): string {
    return this.#name;
  }

  /** Adds a column. A `json` one holds a table. */
  column(name: string, type: ColumnType): this {
    this.#requireOpen("column");
    if (this.#find(name)) throw this.#refusal("column", `${name} is declared already`);
    if (this.#columns.length === MAX_COLUMNS)
      throw this.#refusal("column", `a table has at most ${MAX_COLUMNS} columns`);
    this.#columns.push({ name, type });
    return this;
  }

  /** The columns that tell one row from another, in the order in which `get` and `remove` take them. Required. */
  key(column: string, ...others: string[]): this {
    const columns = this.#resolve("key", [column, ...others]);
    if (this.#key) throw this.#refusal("key", `the key is declared already, as (${this.#key.join(", ")})`);
    const json = columns.find(({ type }) => type === "json");
    if (json) throw this.#refusal("key", `${json.name} is a json column, which cannot be part of a key`);
    this.#key = columns.map(({ name }) => name);
    return this;
  }

  /** Adds an index, which speeds up clauses that test these columns. */
  index(column: string, ...others: string[]): this {
    const names = this.#resolve("index", [column, ...others]).map(({ name }) => name);
    if (this.#indexes.some((index) => sameNames(index, names))) {
      throw this.#refusal("index", `(${names.join(", ")}) is indexed already`);
    }
    this.#indexes.push(names);
    return this;
  }

  /** Makes the table. One that is there already gains the columns and indexes that it lacks, but cannot change its key. */
  create(): StoreTable {
    this.#requireOpen("create");
    if (!this.#key) throw this.#refusal("create", `${this.#name} has no key. Declare one with key(column, ...)`);
    const schema = { name: this.#name, columns: this.#columns, key: this.#key, indexes: this.#indexes };
    this.scope.single(StoreAccess).use("TableDeclaration.create", (database) => applySchema(database, schema));
    this.#created = true;
    return StoreTable.declared(this.scope, schema);
  }

  #find(name: string): Column | undefined {
    const lowerCase = name.toLowerCase();
    return this.#columns.find((column) => column.name.toLowerCase() === lowerCase);
  }

  #resolve(verb: string, names: readonly string[]): Column[] {
    this.#requireOpen(verb);
    const columns = new Set<Column>();
    for (const name of names) {
      const column = this.#find(name);
      if (!column) throw this.#refusal(verb, `no column ${name} is declared`);
      if (columns.has(column)) throw this.#refusal(verb, `${name} is named twice`);
      columns.add(column);
    }
    return [...columns];
  }

  #requireOpen(verb: string): void {
    if (this.#created)
      throw this.#refusal(verb, `the Table ${this.#name} has been created. Start anew with table(name)`);
  }

  #refusal(verb: string, reason: string): ApiError {
    return new ApiError(`TableDeclaration.${verb}: ${reason}.`);
  }
}

const COLUMNS = { args: [["column", text]], rest: ["others", text] } as const;

declareVerbs(TableDeclaration, "TableDeclaration", {
  column: {
    args: [
      ["name", identifier],
      ["type", oneOf(Object.keys(AFFINITIES) as ColumnType[])],
    ],
  },
  key: COLUMNS,
  index: COLUMNS,
});
