import type { CAPI } from "@sqlite.org/sqlite-wasm";

const CLIENTS_NAME = "names that start with hafen_ are the client's. Vars are reached through var(name)";

/** Setting one would undo how the file was opened, lift a limit, or leave a file that cannot be opened again. */
const FIXED_PRAGMAS = new Set([
  "cache_size",
  "cache_spill",
  "foreign_keys",
  "hard_heap_limit",
  "journal_mode",
  "locking_mode",
  "max_page_count",
  "page_size",
  "query_only",
  "schema_version",
  "soft_heap_limit",
  "synchronous",
  "temp_store",
  "temp_store_directory",
  "user_version",
  "writable_schema",
]);

/** String literals and comments, which name nothing. Quoted names are matched so that a quote in one opens nothing. */
const QUOTED = /'[^']*'?|--[^\n]*|\/\*[\s\S]*?(?:\*\/|$)|("[^"]*"?|`[^`]*`?|\[[^\]]*\]?)/g;

/** The statement without its literals and comments. */
export function codeOf(sql: string): string {
  return sql.replace(QUOTED, (_, name: string | undefined) => name ?? " ");
}

/** Catches the names that SQLite does not show the authorizer, as in a view's body or after `RENAME TO`. */
export function refusalOfText(sql: string): string | undefined {
  const code = codeOf(sql);
  if (/^[\s;]*vacuum\b/i.test(code)) return "VACUUM is refused. vacuum() rebuilds the file";
  return /\bhafen_/i.test(code) ? CLIENTS_NAME : undefined;
}

/**
 * The authorizer's verdict on one step of a statement: why not, or `undefined` to allow it. `running` is true for
 * what SQLite compiles by itself while a statement runs, such as the tables behind a virtual one.
 */
export function refusalOfAction(capi: CAPI, action: number, first: string, second: string, running: boolean) {
  switch (action) {
    case capi.SQLITE_ANALYZE:
    case capi.SQLITE_REINDEX:
      return undefined;
    case capi.SQLITE_ATTACH:
    case capi.SQLITE_DETACH:
      return "ATTACH and DETACH are refused: a store is one file";
    case capi.SQLITE_TRANSACTION:
    case capi.SQLITE_SAVEPOINT:
      return "a statement cannot begin or end a transaction. Use transaction(fn)";
    case capi.SQLITE_PRAGMA:
      return second !== "" && FIXED_PRAGMAS.has(first.toLowerCase())
        ? `PRAGMA ${first} is set by the client`
        : undefined;
    case capi.SQLITE_CREATE_TABLE:
    case capi.SQLITE_CREATE_TEMP_TABLE:
      if (running || first.startsWith("sqlite_")) break;
      return "CREATE TABLE is refused. Declare it with table(name) and create(), so that its rows come back typed";
    case capi.SQLITE_CREATE_INDEX:
    case capi.SQLITE_CREATE_TEMP_INDEX:
      if (running) break;
      return "CREATE INDEX is refused. Declare it with index(column, ...) on the table's declaration";
  }
  if (first === "sqlite_dbpage" || second === "sqlite_dbpage") return "the file's raw pages are out of reach";
  return /^hafen_/i.test(first) || /^hafen_/i.test(second) ? CLIENTS_NAME : undefined;
}
