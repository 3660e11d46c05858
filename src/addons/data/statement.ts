import type { Cell, Row, SqlValue } from "../../api/data/store/database.ts";
import { setOwn } from "../../base/set-own.ts";
import type { Sqlite } from "./sqlite.ts";

/** A statement that was refused, or that failed in an orderly way: the database can go on. */
export class SqlError extends Error {
  override readonly name = "SqlError";
}

const ENCODER = new TextEncoder();
const DECODER = new TextDecoder("utf-8", { ignoreBOM: true });

/** Up to this length, a loop over ASCII text beats a call to the encoder. */
const SHORT_TEXT = 24;
/** The counter of `sqlite3_stmt_status` that says how often a change of schema had the statement compiled again. */
const RECOMPILATIONS = 5;

/** One compiled statement. */
export class Statement {
  readonly parameterCount: number;
  readonly answersRows: boolean;
  readonly writes: boolean;
  /** Of text and blobs, since the last `bind`. */
  bytesRead = 0;
  #labels: string[] = [];
  #labelsAsOf = -1;

  constructor(
    private readonly sqlite: Sqlite,
    readonly pointer: number,
  ) {
    const { capi } = sqlite.library;
    this.parameterCount = capi.sqlite3_bind_parameter_count(pointer);
    this.answersRows = capi.sqlite3_column_count(pointer) > 0;
    this.writes = !capi.sqlite3_stmt_readonly(pointer);
  }

  /** Gives SQLite's result code. */
  bind(values: readonly SqlValue[]): number {
    this.bytesRead = 0;
    let code = 0;
    for (let index = 0; index < values.length && code === 0; index++) code = this.#bindOne(index + 1, values[index]);
    return code;
  }

  #bindOne(place: number, value: SqlValue): number {
    const { calls } = this.sqlite;
    if (value === undefined || value === null) return calls.sqlite3_bind_null(this.pointer, place);
    if (typeof value === "string") return this.#bindText(place, value);
    const number = Number(value);
    if ((number | 0) === number) return calls.sqlite3_bind_int(this.pointer, place, number);
    if (Number.isInteger(number) && Math.abs(number) <= 2 ** 53) {
      return calls.sqlite3_bind_int64(this.pointer, place, BigInt(number));
    }
    return calls.sqlite3_bind_double(this.pointer, place, number);
  }

  #bindText(place: number, text: string): number {
    const { calls, library } = this.sqlite;
    // A UTF-16 unit is at most three bytes.
    const room = text.length * 3 + 1;
    const address = calls.sqlite3_malloc(room);
    if (!address) return library.capi.SQLITE_NOMEM;
    const heap = library.wasm.heap8u();
    let length = 0;
    if (text.length <= SHORT_TEXT) {
      for (; length < text.length && text.charCodeAt(length) < 128; length++) {
        heap[address + length] = text.charCodeAt(length);
      }
    }
    if (length < text.length) length = ENCODER.encodeInto(text, heap.subarray(address, address + room)).written;
    return calls.sqlite3_bind_text(this.pointer, place, address, length, library.capi.SQLITE_WASM_DEALLOC);
  }

  /** The row that the last step gave. */
  row(): Row {
    const labels = this.#currentLabels();
    const row: Row = {};
    for (let index = 0; index < labels.length; index++) {
      const label = labels[index]!;
      const cell = this.#cell(index);
      if (cell !== undefined) setOwn(row, label, cell);
      else if (Object.hasOwn(row, label)) delete row[label];
    }
    return row;
  }

  #currentLabels(): string[] {
    const { calls, library } = this.sqlite;
    const asOf = calls.sqlite3_stmt_status(this.pointer, RECOMPILATIONS, 0);
    if (asOf !== this.#labelsAsOf) {
      const length = library.capi.sqlite3_column_count(this.pointer);
      this.#labels = Array.from({ length }, (_, index) => library.capi.sqlite3_column_name(this.pointer, index));
      this.#labelsAsOf = asOf;
    }
    return this.#labels;
  }

  #cell(index: number): Cell | undefined {
    const { calls, library } = this.sqlite;
    const type = calls.sqlite3_column_type(this.pointer, index);
    if (type === library.capi.SQLITE_NULL) return undefined;
    if (type < library.capi.SQLITE_TEXT) return calls.sqlite3_column_double(this.pointer, index);
    const address = calls.sqlite3_column_blob(this.pointer, index);
    const bytes = this.sqlite.memory(address, calls.sqlite3_column_bytes(this.pointer, index));
    this.bytesRead += bytes.length;
    return type === library.capi.SQLITE_BLOB ? bytes.slice() : DECODER.decode(bytes);
  }

  /** Lets go of its values and its place, ready for the next run. */
  reset(): void {
    this.sqlite.calls.sqlite3_reset(this.pointer);
    if (this.parameterCount > 0) this.sqlite.calls.sqlite3_clear_bindings(this.pointer);
  }

  dispose(): void {
    this.sqlite.library.capi.sqlite3_finalize(this.pointer);
  }
}
