import type { Database } from "./database.ts";

/** Each type, and what the file stores it as. */
export const AFFINITIES = { text: "TEXT", integer: "INTEGER", real: "REAL", boolean: "INTEGER", json: "TEXT" } as const;

export type ColumnType = keyof typeof AFFINITIES;

export interface Column {
  readonly name: string;
  readonly type: ColumnType;
}

/** A table as its addon declared it. Every name has been checked to be a plain identifier. */
export interface Schema {
  readonly name: string;
  readonly columns: readonly Column[];
  readonly key: readonly string[];
  readonly indexes: readonly (readonly string[])[];
}

/** SQLite does not tell upper from lower case in names. */
export function sameNames(first: readonly string[], second: readonly string[]): boolean {
  return first.join().toLowerCase() === second.join().toLowerCase();
}

export function quotedList(names: readonly string[]): string {
  return names.map((name) => `"${name}"`).join(", ");
}

/** Makes the table, or adds the columns and indexes that it lacks. A table that lacks nothing is not written to. */
export function applySchema(database: Database, { name, columns, key, indexes }: Schema): void {
  const { exec, query } = database.trusted;
  const definition = (column: Column): string => `"${column.name}" ${AFFINITIES[column.type]}`;
  database.atomically(() => {
    const present = query("SELECT name, pk FROM pragma_table_info(?) ORDER BY pk", [name]);
    if (present.length === 0) {
      exec(`CREATE TABLE "${name}" (${columns.map(definition).join(", ")}, PRIMARY KEY (${quotedList(key)}))`);
    } else {
      const presentKey = present.filter(({ pk }) => pk !== 0).map((column) => String(column.name));
      if (!sameNames(presentKey, key)) {
        throw new Error(`${name} is in the file with the key (${presentKey.join(", ")}), not (${key.join(", ")})`);
      }
      const missing = columns.filter(
        (column) => !present.some((other) => sameNames([String(other.name)], [column.name])),
      );
      for (const column of missing) exec(`ALTER TABLE "${name}" ADD COLUMN ${definition(column)}`);
    }
    for (const index of indexes) ensureIndex(database, name, index);
  });
}

/** It is named `table_columns`, which two different indexes can both spell, so the name may get a suffix. */
function ensureIndex({ trusted }: Database, table: string, columns: readonly string[]): void {
  for (let name = [table, ...columns].join("_"); ; name += "_") {
    const [holder] = trusted.query("SELECT tbl_name FROM sqlite_schema WHERE name = ? COLLATE NOCASE", [name]);
    if (!holder) return void trusted.exec(`CREATE INDEX "${name}" ON "${table}" (${quotedList(columns)})`);
    const indexed = trusted.query("SELECT name FROM pragma_index_info(?) ORDER BY seqno", [name]);
    const covered = [holder.tbl_name, ...indexed.map((column) => column.name)].map(String);
    if (sameNames(covered, [table, ...columns])) return;
  }
}
