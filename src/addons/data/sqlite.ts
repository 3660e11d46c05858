import type { Sqlite3Static } from "@sqlite.org/sqlite-wasm";
import type { FileImage } from "./file-image.ts";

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

export const POINTER_BYTES = 4;

const VFS_NAME = "stenness";

/** SQLite, over files that are `FileImage`s. It has no other file system: journals and temporary tables stay in memory. */
export class Sqlite {
  readonly calls: RawCalls;
  /** By the address of SQLite's file object. */
  readonly #files = new Map<number, FileImage>();
  #opening: FileImage | undefined;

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

  open(image: FileImage): InstanceType<Sqlite3Static["oo1"]["DB"]> {
    this.#opening = image;
    try {
      return new this.library.oo1.DB({ filename: "store", flags: "c", vfs: VFS_NAME });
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
            const image = this.#files.get(file)!;
            image.read(Number(offset), this.memory(buffer, count));
            return Number(offset) + count > image.length ? capi.SQLITE_IOERR_SHORT_READ : OK;
          },
          xWrite: (file, buffer, count, offset) => {
            this.#files.get(file)!.write(Number(offset), this.memory(buffer, count));
            return OK;
          },
          xTruncate: (file, length) => {
            this.#files.get(file)!.resize(Number(length));
            return OK;
          },
          xFileSize: (file, result) => {
            wasm.poke64(result, BigInt(this.#files.get(file)!.length));
            return OK;
          },
          xClose: (file) => {
            this.#files.delete(file);
            return OK;
          },
          xSync: () => OK,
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
          xOpen: (_system, _name, file, flags, flagsUsed) => {
            if (!this.#opening) return capi.SQLITE_CANTOPEN;
            this.#files.set(file, this.#opening);
            wasm.pokePtr(file, io.pointer);
            return flagsUsed ? answer(flagsUsed, flags) : OK;
          },
          xAccess: (_system, _name, _flags, result) => answer(result, 0),
          xDelete: () => OK,
          xFullPathname: (_system, name, room, result) => {
            wasm.cstrncpy(result, name, room);
            return OK;
          },
        },
      },
    });
  }
}
