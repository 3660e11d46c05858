export type SqlValue = string | number | boolean | null | undefined;

/** A blob is its bytes. */
export type Cell = string | number | Uint8Array;

/** Keyed by column label. NULL is left out. */
export type Row = Record<string, Cell>;

/** Runs one statement, with a value for each `?`. A refusal throws an error that says why. */
export interface Statements {
  /** For a statement that answers no rows. Gives how many it changed. */
  exec(sql: string, values?: readonly SqlValue[]): number;
  /** For a statement that answers rows. With `most`, the rest are not read. */
  query(sql: string, values?: readonly SqlValue[], most?: number): Row[];
}

/** What the API needs of an addon's SQLite database. */
export interface Database {
  readonly path: string;
  readonly bytes: number;
  /** Another client is its writer. */
  readonly readOnly: boolean;
  readonly inTransaction: boolean;
  /** For SQL that the client wrote. */
  readonly trusted: Statements;
  /** For SQL that an addon wrote, in whole or in part. */
  readonly sandboxed: Statements;
  /** Keeps all that `work` wrote, or none of it if that throws. It nests. */
  atomically<T>(work: () => T): T;
  vacuum(): void;
}
