import { rmSync, statSync } from "node:fs";
import type { Sqlite } from "../../addons/data/sqlite.ts";
import { messageOf } from "../../base/errors.ts";
import type { Lock } from "../data/store/lock.ts";
import { DiskFile } from "./disk-file.ts";

type SqlValue = number | bigint | Uint8Array | null;

type Database = ReturnType<Sqlite["open"]>;
type Statement = ReturnType<Database["prepare"]>;

/** Of the count of commits in SQLite's header. */
const CHANGE_COUNTER_OFFSET = 24;
/** A reader waits this long for the writer to finish a commit. That of a large import takes a few seconds. */
const READER_PATIENCE_MILLISECONDS = 15_000;
const READER_PAUSE_MILLISECONDS = 10;

/**
 * SQLite on a file, with its usual rollback journal, which is what makes a commit whole after a kill. Its calls block,
 * so it belongs in a worker. With a lock it is the one writer. Without, it only reads, beside a writer in another process.
 */
export class Connection {
  readonly #file: DiskFile;
  readonly #journal: DiskFile | undefined;
  readonly #statements = new Map<string, Statement>();
  #database: Database | undefined;
  /** The writer seems to have been killed in a commit, so further reads do not wait for it. */
  #gaveUp = false;

  constructor(
    private readonly sqlite: Sqlite,
    private readonly path: string,
    private readonly lock: Lock | undefined,
  ) {
    this.#file = new DiskFile(path, lock !== undefined);
    this.#journal = lock && new DiskFile(this.#journalPath, true);
  }

  get readOnly(): boolean {
    return this.lock === undefined;
  }

  /** One statement, and its rows. A whole number comes as a `bigint` only if it is too large for a `number`. */
  query<Row extends SqlValue[]>(sql: string, ...values: SqlValue[]): Row[] {
    return (this.lock ? this.#run(sql, values) : this.#betweenCommits(sql, values)) as Row[];
  }

  atomically<T>(work: () => T): T {
    if (!this.lock) throw new Error("it is open only for reading");
    this.lock.confirm();
    this.query("BEGIN IMMEDIATE");
    try {
      const result = work();
      this.query("COMMIT");
      return result;
    } catch (error) {
      // Whatever state the failure has left SQLite in, the next connection rolls the journal back.
      this.#disconnect();
      throw error;
    }
  }

  close(): void {
    this.#disconnect();
    this.#file.close();
    const isSpent = this.#journal?.length === 0;
    this.#journal?.close();
    if (isSpent) rmSync(this.#journalPath, { force: true });
  }

  get #journalPath(): string {
    return `${this.path}-journal`;
  }

  #run(sql: string, values: SqlValue[]): unknown[][] {
    this.sqlite.lastFailure = undefined;
    try {
      const statement = this.#statements.get(sql) ?? this.#connect().prepare(sql);
      this.#statements.set(sql, statement);
      const rows: unknown[][] = [];
      if (values.length > 0) statement.bind(values);
      while (statement.step()) rows.push(statement.get([]));
      statement.reset(true);
      return rows;
    } catch (cause) {
      const reason = messageOf(this.sqlite.lastFailure ?? cause);
      this.#disconnect();
      throw new Error(reason.replace(/^SQLITE_\w+: sqlite3 result code \d+: /, ""), { cause });
    }
  }

  /** A commit fills the journal, changes the file and its counter, and empties the journal. A read beside one is repeated. */
  #betweenCommits(sql: string, values: SqlValue[]): unknown[][] {
    const deadline = performance.now() + (this.#gaveUp ? 0 : READER_PATIENCE_MILLISECONDS);
    do {
      const before = this.#commits();
      if (before !== undefined) {
        this.#gaveUp = false;
        try {
          const rows = this.#run(sql, values);
          if (this.#commits() === before) return rows;
        } catch (error) {
          if (this.#commits() === before) throw error;
        }
        this.#disconnect();
      }
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, READER_PAUSE_MILLISECONDS);
    } while (performance.now() < deadline);
    this.#gaveUp = true;
    throw new Error("the client that writes it has left a change unfinished");
  }

  /** `undefined` during a commit. */
  #commits(): number | undefined {
    const isWriting = (): boolean => Boolean(statSync(this.#journalPath, { throwIfNoEntry: false })?.size);
    if (isWriting()) return undefined;
    const counter = Buffer.alloc(4);
    this.#file.read(CHANGE_COUNTER_OFFSET, counter);
    return isWriting() ? undefined : counter.readUInt32BE();
  }

  #connect(): Database {
    if (!this.#database) {
      this.#database = this.sqlite.open(this.#file, this.#journal);
      this.#database.exec(
        `PRAGMA temp_store = MEMORY; PRAGMA cache_size = -4096; PRAGMA query_only = ${this.readOnly}`,
      );
      // A read rolls back what a killed writer left. If that had not yet touched the file, SQLite leaves the journal
      // as it is, and readers would take it for a commit that is under way.
      this.#database.exec("SELECT count(*) FROM sqlite_schema");
      if (this.#journal?.length) this.#journal.resize(0);
    }
    return this.#database;
  }

  #disconnect(): void {
    this.#statements.clear();
    this.#database?.close();
    this.#database = undefined;
  }
}
