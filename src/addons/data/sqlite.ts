import type { Sqlite3Static } from "@sqlite.org/sqlite-wasm";

/** The C functions that run for every row, without the library's argument conversions. Pointers are numbers. */
export interface RawCalls {
  sqlite3_malloc(bytes: number): number;
  sqlite3_step(statement: number): number;
  sqlite3_reset(statement: number): number;
  sqlite3_clear_bindings(statement: number): number;
  sqlite3_bind_null(statement: number, index: number): number;
  sqlite3_bind_int(statement: number, index: number, value: number): number;
  sqlite3_bind_int64(statement: number, index: number, value: bigint): number;
  sqlite3_bind_double(statement: number, index: number, value: number): number;
  sqlite3_bind_text(statement: number, index: number, text: number, bytes: number, free: number): number;
  sqlite3_stmt_status(statement: number, counter: number, reset: number): number;
  sqlite3_column_type(statement: number, index: number): number;
  sqlite3_column_double(statement: number, index: number): number;
  sqlite3_column_blob(statement: number, index: number): number;
  sqlite3_column_bytes(statement: number, index: number): number;
  sqlite3_changes(connection: number): number;
  sqlite3_total_changes(connection: number): number;
  sqlite3_get_autocommit(connection: number): number;
}

/** What SQLite keeps a database or a journal in. A call that throws becomes an I/O error. */
export interface SqliteFile {
  readonly length: number;
  /** What lies past the end reads as zeros. */
  read(offset: number, target: Uint8Array): void;
  write(offset: number, source: Uint8Array): void;
  resize(length: number): void;
  /** Returns once what was written would survive a power cut. */
  sync?(): void;
}

export const POINTER_BYTES = 4;

const VFS_NAME = "stenness";

/** SQLite, over the files that it is handed. It has no other file system, so temporary tables must stay in memory. */
export class Sqlite {
  readonly calls: RawCalls;
  /** By the address of SQLite's file object. */
  readonly #files = new Map<number, SqliteFile>();
  /** By the name that SQLite asks for them by. */
  readonly #journals = new Map<string | null, SqliteFile>();
  #opening: SqliteFile | undefined;
  #opened = 0;
  /** What a file last threw. SQLite itself says only that there was an I/O error. */
  lastFailure: unknown;

  private constructor(readonly library: Sqlite3Static) {
    this.calls = library.wasm.exports as RawCalls;
    this.#installFileSystem();
  }

  static async load(): Promise<Sqlite> {
    const { default: initialise } = await import("@sqlite.org/sqlite-wasm");
    return new Sqlite(await initialise());
  }

  /** The `count` bytes at an address, until SQLite's memory next grows. */
  memory(address: number, count: number): Uint8Array {
    return this.library.wasm.heap8u().subarray(address, address + count);
  }

  /** Without a `journal`, the database's must stay in memory. An empty one counts as absent. */
  open(file: SqliteFile, journal?: SqliteFile): InstanceType<Sqlite3Static["oo1"]["DB"]> {
    const filename = journal ? `journalled${++this.#opened}` : "store";
    this.#opening = file;
    try {
      const database = new this.library.oo1.DB({ filename, flags: "c", vfs: VFS_NAME });
      if (journal) {
        this.#journals.set(`${filename}-journal`, journal);
        database.onclose = { after: () => void this.#journals.delete(`${filename}-journal`) };
      }
      return database;
    } finally {
      this.#opening = undefined;
    }
  }

  #installFileSystem(): void {
    const { capi, wasm, vfs } = this.library;
    const OK = capi.SQLITE_OK;
    const answer = (address: number, value: number): typeof OK => {
      wasm.poke32(address, value);
      return OK;
    };
    const attempt = (work: () => unknown) => {
      try {
        work();
        return OK;
      } catch (error) {
        this.lastFailure = error;
        return capi.SQLITE_IOERR;
      }
    };
    const journalNamed = (name: number) => this.#journals.get(wasm.cstrToJs(name));
    const io = new capi.sqlite3_io_methods();
    Object.assign(io, { $iVersion: 1 });
    const system = new capi.sqlite3_vfs();
    const standard = new capi.sqlite3_vfs(capi.sqlite3_vfs_find(null)) as unknown as Record<string, number>;
    for (const borrowed of ["$xRandomness", "$xSleep", "$xCurrentTime", "$xCurrentTimeInt64"]) {
      Object.assign(system, { [borrowed]: standard[borrowed] });
    }
    Object.assign(system, { $iVersion: 2, $szOsFile: POINTER_BYTES, $mxPathname: 64 });

    vfs.installVfs({
      io: {
        struct: io,
        methods: {
          xRead: (file, buffer, count, offset) => {
            const source = this.#files.get(file)!;
            const result = attempt(() => source.read(Number(offset), this.memory(buffer, count)));
            return result === OK && Number(offset) + count > source.length ? capi.SQLITE_IOERR_SHORT_READ : result;
          },
          xWrite: (file, buffer, count, offset) =>
            attempt(() => this.#files.get(file)!.write(Number(offset), this.memory(buffer, count))),
          xTruncate: (file, length) => attempt(() => this.#files.get(file)!.resize(Number(length))),
          xFileSize: (file, result) => attempt(() => wasm.poke64(result, BigInt(this.#files.get(file)!.length))),
          xClose: (file) => {
            this.#files.delete(file);
            return OK;
          },
          xSync: (file) => attempt(() => this.#files.get(file)!.sync?.()),
          xLock: () => OK,
          xUnlock: () => OK,
          xCheckReservedLock: (_file, result) => answer(result, 0),
          xFileControl: () => capi.SQLITE_NOTFOUND,
          xDeviceCharacteristics: () => OK,
        },
      },
      vfs: {
        struct: system,
        name: VFS_NAME,
        methods: {
          xOpen: (_system, name, file, flags, flagsUsed) => {
            const opened = this.#opening ?? journalNamed(name);
            if (!opened) return capi.SQLITE_CANTOPEN;
            this.#files.set(file, opened);
            wasm.pokePtr(file, io.pointer);
            return flagsUsed ? answer(flagsUsed, flags) : OK;
          },
          xAccess: (_system, name, _flags, result) => answer(result, journalNamed(name)?.length ? 1 : 0),
          xDelete: (_system, name) => attempt(() => journalNamed(name)?.resize(0)),
          xFullPathname: (_system, name, room, result) => {
            wasm.cstrncpy(result, name, room);
            return OK;
          },
        },
      },
    });
  }
}
