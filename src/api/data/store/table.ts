import { setOwn } from "../../../base/set-own.ts";
import { boolean, type Check, check, nilable, number, optional, table, text } from "../../core/checks.ts";
import { Handle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { declareVerbs, type Parameter } from "../../core/verbs.ts";
import { decodeJson } from "../json/decode.ts";
import { encodeJson } from "../json/encode.ts";
import type { Row, SqlValue } from "./database.ts";
import { type Column, type ColumnType, quotedList, type Schema, sameNames } from "./schema.ts";
import { StoreAccess } from "./store-access.ts";

/** A row, keyed by column name. NULL is left out. */
export type StoreRow = Record<string, unknown>;

export const SQL_VALUES: Parameter<SqlValue> = [
  "values",
  check(
    "a string, a finite number, a boolean or nil",
    (value) =>
      value === null ||
      value === undefined ||
      typeof value === "string" ||
      typeof value === "boolean" ||
      Number.isFinite(value),
  ),
];

const TYPE_CHECKS: Readonly<Record<ColumnType, Check<unknown>>> = {
  text,
  integer: check("a whole number", (value) => Number.isInteger(value) && Math.abs(value as number) <= 2 ** 53),
  real: number,
  boolean,
  json: table,
};

/** What follows from a declaration, worked out once. */
class Plan {
  readonly places: ReadonlyMap<unknown, number>;
  readonly keyColumns: readonly Column[];
  readonly put: string;
  readonly get: string;
  readonly remove: string;

  constructor(readonly schema: Schema) {
    const { name, columns, key } = schema;
    const names = columns.map((column) => column.name);
    const byKey = `FROM "${name}" WHERE ${key.map((column) => `"${column}" = ?`).join(" AND ")}`;
    // An update, not SQLite's REPLACE, which would fire the addon's delete triggers and move the row.
    const updates = names.map((column) => `"${column}" = excluded."${column}"`);
    const changes = updates.length > key.length ? updates.filter((_, place) => !key.includes(names[place]!)) : updates;
    this.places = new Map(names.map((column, place) => [column, place]));
    this.keyColumns = key.map((column) => columns[names.indexOf(column)]!);
    this.put = `INSERT INTO "${name}" (${quotedList(names)}) VALUES (${names.map(() => "?").join(", ")})
      ON CONFLICT (${quotedList(key)}) DO UPDATE SET ${changes.join(", ")}`;
    this.get = `SELECT * ${byKey}`;
    this.remove = `DELETE ${byKey}`;
  }

  /** The file keeps a column's first spelling, which may differ in case from today's. */
  columnLabelled(label: string): Column | undefined {
    const { columns } = this.schema;
    const place = this.places.get(label);
    return place === undefined ? columns.find(({ name }) => sameNames([name], [label])) : columns[place];
  }
}

class Declared {
  /** By name, in lower case. */
  readonly tables = new Map<string, StoreTable>();
}

/**
 * One of the addon's own tables. Rows go in and come out typed by its declaration. A `clause` is the SQL that would
 * follow the table's name, such as `"WHERE kind = ? ORDER BY x"`, and takes one value for each `?`.
 */
export class StoreTable extends Handle {
  readonly #access: StoreAccess;
  #plan: Plan;

  constructor(scope: Scope, schema: Schema) {
    super(scope);
    this.#access = scope.single(StoreAccess);
    this.#plan = new Plan(schema);
  }

  /** The one handle for that name, which reads by this declaration from now on. */
  static declared(scope: Scope, schema: Schema): StoreTable {
    const { tables } = scope.single(Declared);
    const known = tables.get(schema.name.toLowerCase());
    if (known) known.#plan = new Plan(schema);
    else tables.set(schema.name.toLowerCase(), new StoreTable(scope, schema));
    return tables.get(schema.name.toLowerCase())!;
  }

  protected override get identity(): string {
    return this.#plan.schema.name;
  }

  /** Adds the row, or replaces the one with its key: a declared column that it leaves out is emptied. Gives it as stored. */
  put(row: object): StoreRow | undefined {
    return this.#access.use("Table.put", ({ sandboxed }) => {
      const { places, schema, put, get } = this.#plan;
      const values: SqlValue[] = schema.columns.map(() => null);
      for (const [name, value] of this.scope.language.entries(row)) {
        const place = places.get(name);
        if (place === undefined) {
          const columns = [...places.keys()].join(", ");
          throw new Error(`${schema.name} has no column ${this.scope.language.describe(name)}, only ${columns}`);
        }
        values[place] = this.#stored(schema.columns[place]!, value);
      }
      const key = schema.key.map((name) => values[places.get(name)!]);
      if (key.includes(null)) throw new Error(`the row lacks a part of the key (${schema.key.join(", ")})`);
      sandboxed.exec(put, values);
      return this.#typed(sandboxed.query(get, key, 1))[0];
    });
  }

  /** The row with that key, given in the order of the declaration's `key`. */
  get(...key: SqlValue[]): StoreRow | undefined {
    return this.#access.use(
      "Table.get",
      ({ sandboxed }) => this.#typed(sandboxed.query(this.#plan.get, this.#key(key), 1))[0],
    );
  }

  /** Removes the row with that key, if there is one. */
  remove(...key: SqlValue[]): this {
    this.#access.use("Table.remove", ({ sandboxed }) => sandboxed.exec(this.#plan.remove, this.#key(key)));
    return this;
  }

  /** The rows that the clause keeps, or all. Raises past 50,000. */
  list(clause?: string | null, ...values: SqlValue[]): StoreRow[] {
    return this.#access.use("Table.list", ({ sandboxed }) =>
      this.#typed(sandboxed.query(this.#select(clause), values)),
    );
  }

  /** How many rows the clause keeps. */
  count(clause?: string | null, ...values: SqlValue[]): number {
    // The line break ends a comment at the clause's end.
    const sql = `SELECT count(*) AS n FROM (${this.#select(clause?.trimEnd().replace(/;$/, ""))}\n)`;
    return this.#access.use("Table.count", ({ sandboxed }) => Number(sandboxed.query(sql, values)[0]?.n));
  }

  /** The first row that the clause keeps. */
  find(clause?: string | null, ...values: SqlValue[]): StoreRow | undefined {
    return this.#access.use(
      "Table.find",
      ({ sandboxed }) => this.#typed(sandboxed.query(this.#select(clause), values, 1))[0],
    );
  }

  /** A copy of the declaration. */
  info(): Schema {
    const { name, columns, key, indexes } = this.#plan.schema;
    return {
      name,
      columns: columns.map((column) => ({ ...column })),
      key: [...key],
      indexes: indexes.map((index) => [...index]),
    };
  }

  #select(clause: string | null | undefined): string {
    return `SELECT * FROM "${this.#plan.schema.name}" ${clause ?? ""}`;
  }

  #key(values: readonly SqlValue[]): SqlValue[] {
    const { keyColumns, schema } = this.#plan;
    if (values.length === keyColumns.length)
      return keyColumns.map((column, place) => this.#stored(column, values[place]));
    throw new Error(`the key of ${schema.name} is (${schema.key.join(", ")}), but ${values.length} values were given`);
  }

  #stored({ name, type }: Column, value: unknown): SqlValue {
    const { language } = this.scope;
    const wanted = TYPE_CHECKS[type];
    if (!wanted.accepts(value, language)) throw new Error(`the ${type} column ${name} takes ${wanted.expected}`);
    return type === "json" ? encodeJson(language, value, { name }) : (value as SqlValue);
  }

  #typed(rows: Row[]): StoreRow[] {
    return rows.map((row) => {
      const typed: StoreRow = {};
      for (const label in row) {
        const cell = row[label];
        const column = this.#plan.columnLabelled(label);
        let value: unknown = cell;
        if (column?.type === "boolean" && typeof cell === "number") value = cell !== 0;
        else if (column?.type === "json" && typeof cell === "string") value = decodeJson(this.scope, cell);
        setOwn(typed, column?.name ?? label, value);
      }
      return typed;
    });
  }
}

const sqlClause = check<string>('SQL, such as "WHERE kind = ?"', (value) => typeof value === "string");
const BY_CLAUSE = { args: [["clause", optional(nilable(sqlClause))]], rest: SQL_VALUES } as const;
const BY_KEY = { args: [], rest: ["key", SQL_VALUES[1]] } as const;

declareVerbs(StoreTable, "Table", {
  put: { args: [["row", table]] },
  get: BY_KEY,
  remove: BY_KEY,
  list: BY_CLAUSE,
  count: BY_CLAUSE,
  find: BY_CLAUSE,
});
