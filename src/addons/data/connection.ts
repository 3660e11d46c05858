import { LRUCache } from "lru-cache";
import type { Row, SqlValue, Statements } from "../../api/data/store/database.ts";
import { BLOCK_BYTES, type FileImage } from "./file-image.ts";
import { codeOf, refusalOfAction, refusalOfText } from "./sandbox.ts";
import { MAX_STORE_BYTES } from "./services.ts";
import { POINTER_BYTES, type Sqlite } from "./sqlite.ts";
import { SqlError, Statement } from "./statement.ts";

export interface StoreLimits {
  readonly statementMilliseconds: number;
  readonly storeBytes: number;
}

export const STORE_LIMITS: StoreLimits = { statementMilliseconds: 5000, storeBytes: MAX_STORE_BYTES };

/** More is a table that a frame cannot afford to build. A clause can page it. */
const MAX_ROWS = 50_000;
const MAX_RESULT_BYTES = 128 * 1024 * 1024;
/** For one value or row: room for the largest JSON document, at three bytes a character. */
const MAX_VALUE_BYTES = 32 * 1024 * 1024;
const MAX_SQL_BYTES = 1024 * 1024;
/** For all stores together: their caches, sorts and undo journals. It leaves room to rebuild the largest store. */
const MAX_HEAP_BYTES = 4 * MAX_STORE_BYTES;
/** An addon has a few dozen. One that splices values into its SQL only churns them. */
const MAX_COMPILED = 128;
/** Few, because one step can take long: it may build a value of the largest size. */
const STEPS_BETWEEN_DEADLINE_CHECKS = 64;

const NO_VALUES: readonly SqlValue[] = [];

/** One SQLite connection, with its sandbox and its limits. */
export class Connection {
  readonly trusted = this.#statements(false);
  readonly sandboxed = this.#statements(true);
  /**
   * Something other than SQLite cut a call short, such as a stack overflow, so the image may hold half a commit.
   * Nothing more is run, and nothing more may be saved.
   */
  broken = false;

  readonly #sqlite: Sqlite;
  readonly #limits: StoreLimits;
  readonly #database: ReturnType<Sqlite["open"]>;
  readonly #pointer: number;
  readonly #trustedCompiled = compiledStatements();
  readonly #sandboxedCompiled = compiledStatements();
  #checking: "nothing" | "compiling" | "running" = "nothing";
  #refusal: string | undefined;
  /** Real time, not the client's clock: a test's clock stands still while a statement runs. */
  #deadline = Number.POSITIVE_INFINITY;
  /** How many `atomically` calls are under way. */
  #depth = 0;
  #lastFailure = "";

  /** `committed` is called whenever a statement has left no transaction open. */
  constructor(
    sqlite: Sqlite,
    image: FileImage,
    limits: StoreLimits,
    private readonly committed: () => void,
  ) {
    this.#sqlite = sqlite;
    this.#limits = limits;
    this.#database = sqlite.open(image);
    this.#pointer = this.#database.pointer!;
    try {
      this.#configure();
    } catch (error) {
      this.close();
      throw error;
    }
  }

  #configure(): void {
    const { capi } = this.#sqlite.library;
    const pointer = this.#pointer;
    this.#database.exec(`
      PRAGMA locking_mode = EXCLUSIVE; PRAGMA page_size = ${BLOCK_BYTES}; PRAGMA journal_mode = MEMORY;
      PRAGMA temp_store = MEMORY; PRAGMA synchronous = OFF; PRAGMA foreign_keys = ON; PRAGMA cache_size = -4096;
      PRAGMA hard_heap_limit = ${MAX_HEAP_BYTES}`);
    const pageBytes = Number(this.#database.selectValue("PRAGMA page_size"));
    this.#database.exec(`PRAGMA max_page_count = ${Math.floor(this.#limits.storeBytes / pageBytes)}`);
    capi.sqlite3_db_config(pointer, capi.SQLITE_DBCONFIG_DEFENSIVE, 1, 0);
    capi.sqlite3_limit(pointer, capi.SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES);
    capi.sqlite3_limit(pointer, capi.SQLITE_LIMIT_SQL_LENGTH, MAX_SQL_BYTES);
    capi.sqlite3_limit(pointer, capi.SQLITE_LIMIT_ATTACHED, 0);
    capi.sqlite3_progress_handler(pointer, STEPS_BETWEEN_DEADLINE_CHECKS, () => Number(Date.now() > this.#deadline), 0);
    const authorise = (_: number, action: number, first: string | 0, second: string | 0) => {
      if (this.#checking === "nothing") return capi.SQLITE_OK;
      const refusal = refusalOfAction(capi, action, first || "", second || "", this.#checking === "running");
      this.#refusal ??= refusal;
      return refusal ? capi.SQLITE_DENY : capi.SQLITE_OK;
    };
    capi.sqlite3_set_authorizer(pointer, authorise, 0);
  }

  get inTransaction(): boolean {
    return this.#depth > 0;
  }

  atomically<T>(work: () => T): T {
    this.trusted.exec("SAVEPOINT work");
    this.#depth++;
    try {
      const result = work();
      this.trusted.exec("RELEASE work");
      return result;
    } catch (error) {
      if (!this.broken && !this.#isIdle) {
        this.trusted.exec("ROLLBACK TO work");
        this.trusted.exec("RELEASE work");
      }
      throw error;
    } finally {
      this.#depth--;
    }
  }

  /** SQLite rebuilds a file by way of a second, temporary database. There is no deadline. */
  vacuum(): void {
    const { capi } = this.#sqlite.library;
    capi.sqlite3_limit(this.#pointer, capi.SQLITE_LIMIT_ATTACHED, 1);
    try {
      this.trusted.exec("VACUUM");
    } finally {
      capi.sqlite3_limit(this.#pointer, capi.SQLITE_LIMIT_ATTACHED, 0);
    }
  }

  close(): void {
    if (this.broken) return;
    this.#trustedCompiled.clear();
    this.#sandboxedCompiled.clear();
    this.#database.close();
  }

  get #isIdle(): boolean {
    return this.#sqlite.calls.sqlite3_get_autocommit(this.#pointer) !== 0;
  }

  #statements(sandboxed: boolean): Statements {
    return {
      exec: (sql, values = NO_VALUES) => {
        const statement = this.#compiled(sql, sandboxed, values, false);
        const before = this.#sqlite.calls.sqlite3_total_changes(this.#pointer);
        this.#run(statement, sandboxed, values, 1);
        // The total takes in triggers and an index's own tables. The other count is stale unless a row has changed.
        const { calls } = this.#sqlite;
        return calls.sqlite3_total_changes(this.#pointer) === before ? 0 : calls.sqlite3_changes(this.#pointer);
      },
      query: (sql, values = NO_VALUES, most = Number.POSITIVE_INFINITY) => {
        const statement = this.#compiled(sql, sandboxed, values, true);
        // A write whose RETURNING rows pass a cap is undone.
        if (sandboxed && statement.writes) return this.atomically(() => this.#run(statement, true, values, most));
        return this.#run(statement, sandboxed, values, most);
      },
    };
  }

  #compiled(sql: string, sandboxed: boolean, values: readonly SqlValue[], wantsRows: boolean): Statement {
    if (this.broken) throw new SqlError("a statement was cut short, so the store is closed until the next :reload");
    if (this.#depth > 0 && this.#isIdle) throw new SqlError(`the transaction was rolled back: ${this.#lastFailure}`);
    const known = sandboxed ? this.#sandboxedCompiled : this.#trustedCompiled;
    let statement = known.get(sql);
    if (!statement) {
      statement = this.#compile(sql, sandboxed);
      known.set(sql, statement);
    }
    if (statement.answersRows !== wantsRows) {
      throw new SqlError(
        wantsRows ? "the statement answers no rows. Use exec" : "the statement answers rows. Use query",
      );
    }
    if (values.length === statement.parameterCount) return statement;
    throw new SqlError(`the statement takes ${statement.parameterCount} values, but was given ${values.length}`);
  }

  #compile(sql: string, sandboxed: boolean): Statement {
    if (sql.length > MAX_SQL_BYTES) throw new SqlError(`a statement is at most ${MAX_SQL_BYTES} bytes long`);
    if (sql.includes("\0")) throw new SqlError("a statement cannot hold a zero byte. Bind the text to a ?");
    const refusal = sandboxed ? refusalOfText(sql) : undefined;
    if (refusal) throw new SqlError(refusal);
    const { capi, wasm } = this.#sqlite.library;
    const scope = wasm.scopedAllocPush();
    try {
      const result = wasm.scopedAlloc(2 * POINTER_BYTES);
      const tail = result + POINTER_BYTES;
      this.#begin(sandboxed ? "compiling" : "nothing");
      const code = capi.sqlite3_prepare_v3(this.#pointer, wasm.scopedAllocCString(sql, false), -1, 0, result, tail);
      if (code !== capi.SQLITE_OK) throw this.#failure(code);
      const pointer = wasm.peekPtr(result);
      if (!pointer) throw new SqlError("there is no statement in the text");
      const statement = new Statement(this.#sqlite, pointer);
      if (/^[\s;]*$/.test(codeOf(wasm.cstrToJs(wasm.peekPtr(tail)) ?? ""))) return statement;
      statement.dispose();
      throw new SqlError("a call runs one statement, and there is more after the ;");
    } catch (error) {
      this.broken ||= !(error instanceof SqlError);
      throw error;
    } finally {
      this.#begin("nothing");
      wasm.scopedAllocPop(scope);
    }
  }

  #run(statement: Statement, sandboxed: boolean, values: readonly SqlValue[], most: number): Row[] {
    const { calls, library } = this.#sqlite;
    const { SQLITE_OK, SQLITE_ROW, SQLITE_DONE } = library.capi;
    const rows: Row[] = [];
    let failure: SqlError | undefined;
    // It stays set if anything below throws.
    this.broken = true;
    this.#begin(sandboxed ? "running" : "nothing");
    let code = statement.bind(values);
    while (!failure && rows.length < most && (code === SQLITE_OK || code === SQLITE_ROW)) {
      code = calls.sqlite3_step(statement.pointer);
      if (code !== SQLITE_ROW) break;
      if (rows.push(statement.row()) > MAX_ROWS || statement.bytesRead > MAX_RESULT_BYTES) {
        failure = new SqlError(`a call reads at most ${MAX_ROWS} rows and ${MAX_RESULT_BYTES >> 20} MB. Add a LIMIT`);
      }
    }
    if (code !== SQLITE_ROW && code !== SQLITE_DONE) failure = this.#failure(code);
    this.#begin("nothing");
    statement.reset();
    this.broken = false;
    if (this.#isIdle) this.committed();
    if (failure) throw failure;
    return rows;
  }

  /** Only an addon's own SQL has a deadline. */
  #begin(checking: "nothing" | "compiling" | "running"): void {
    this.#checking = checking;
    this.#refusal = undefined;
    this.#deadline =
      checking === "nothing" ? Number.POSITIVE_INFINITY : Date.now() + this.#limits.statementMilliseconds;
  }

  #failure(code: number): SqlError {
    const { capi } = this.#sqlite.library;
    const { statementMilliseconds, storeBytes } = this.#limits;
    const reasons: Record<number, string> = {
      [capi.SQLITE_INTERRUPT]: `timeout: the statement was stopped after ${statementMilliseconds} ms`,
      [capi.SQLITE_FULL]: `the store is full. It holds at most ${storeBytes / 2 ** 20} MB`,
      [capi.SQLITE_READONLY]: "the store is read-only, because another client on this data folder is writing it",
      [capi.SQLITE_NOMEM]: "the statement needs too much memory",
    };
    this.#lastFailure = this.#refusal ?? reasons[code & 0xff] ?? capi.sqlite3_errmsg(this.#pointer);
    return new SqlError(this.#lastFailure);
  }
}

function compiledStatements(): LRUCache<string, Statement> {
  return new LRUCache({ max: MAX_COMPILED, dispose: (statement) => statement.dispose() });
}
