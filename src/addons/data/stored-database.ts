import type { Database, Statements } from "../../api/data/store/database.ts";
import { Connection, STORE_LIMITS } from "./connection.ts";
import { FileImage } from "./file-image.ts";
import type { StoreFile } from "./services.ts";
import type { Sqlite } from "./sqlite.ts";

/** The file's `user_version`. It is the Brodgar client's number for the same layout, so files pass between the two. */
const FORMAT = 4;

const VARS_TABLE = `CREATE TABLE IF NOT EXISTS hafen_vars
  (scope TEXT NOT NULL, name TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (scope, name)) WITHOUT ROWID`;

/** Code that commits without ever returning to the event loop still has its work sent on this often. */
const MAX_UNSENT_MILLISECONDS = 250;

/** The header's two bytes that say whether a file wants a write-ahead log (2) or a rollback journal (1). */
const JOURNAL_BYTES_OFFSET = 18;

/**
 * A database in memory whose commits follow it to disk. Commits gather while a batch is on its way, so the host sets
 * the pace, and no timer is needed that a hidden page could slow down.
 */
export class StoredDatabase implements Database {
  readonly path: string;
  readonly readOnly: boolean;
  readonly trusted: Statements;
  readonly sandboxed: Statements;
  readonly #file: Pick<StoreFile, "write" | "close">;
  readonly #image: FileImage;
  readonly #connection: Connection;
  #underWay = 0;
  #unsentSince: number | undefined;

  /** Throws if the file is no database, or is from a newer version. It is then left as it is. */
  constructor(
    sqlite: Sqlite,
    { path, bytes, readOnly, write, close }: StoreFile,
    private readonly onError: (error: unknown) => void,
    limits = STORE_LIMITS,
  ) {
    this.path = path;
    this.readOnly = readOnly;
    this.#file = { write, close };
    this.#image = new FileImage(bytes);
    if (bytes[JOURNAL_BYTES_OFFSET] === 2) {
      this.#image.write(JOURNAL_BYTES_OFFSET, Uint8Array.of(1, 1));
      this.#image.markSaved();
    }
    this.#connection = new Connection(sqlite, this.#image, limits, () => this.#committed());
    this.trusted = this.#connection.trusted;
    this.sandboxed = this.#connection.sandboxed;
    try {
      this.#bringUpToDate();
    } catch (error) {
      this.#connection.close();
      throw error;
    }
  }

  #bringUpToDate(): void {
    const format = Number(this.trusted.query("PRAGMA user_version")[0]?.user_version);
    if (format > FORMAT) throw new Error("it is from a newer version of Stenness");
    this.atomically(() => {
      this.trusted.exec(VARS_TABLE);
      if (format < FORMAT) this.trusted.exec(`PRAGMA user_version = ${FORMAT}`);
    });
    if (this.readOnly) this.trusted.exec("PRAGMA query_only = ON");
  }

  get bytes(): number {
    return Number(
      this.trusted.query("SELECT page_count * page_size AS n FROM pragma_page_count, pragma_page_size")[0]?.n,
    );
  }

  get inTransaction(): boolean {
    return this.#connection.inTransaction;
  }

  atomically<T>(work: () => T): T {
    return this.#connection.atomically(work);
  }

  vacuum(): void {
    this.#connection.vacuum();
  }

  /** Settles once everything is in the file. */
  close(): Promise<void> {
    this.#send();
    this.#connection.close();
    return this.#file.close();
  }

  #committed(): void {
    if (!this.#image.changed || this.readOnly) return;
    if (this.#unsentSince === undefined) {
      this.#unsentSince = Date.now();
      if (this.#underWay === 0) queueMicrotask(() => this.#send());
    } else if (Math.abs(Date.now() - this.#unsentSince) > MAX_UNSENT_MILLISECONDS) {
      this.#send();
    }
  }

  /** Only ever runs between transactions, since those are synchronous. */
  #send(): void {
    if (this.#unsentSince === undefined || this.#connection.broken) return;
    const written = this.#file.write(this.#image.changes());
    this.#image.markSaved();
    this.#unsentSince = undefined;
    this.#underWay++;
    void written.catch(this.onError).then(() => {
      if (--this.#underWay === 0) this.#send();
    });
  }
}
