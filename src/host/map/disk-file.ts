import { closeSync, constants, fdatasyncSync, fstatSync, ftruncateSync, openSync, readSync, writeSync } from "node:fs";
import type { SqliteFile } from "../../addons/data/sqlite.ts";

/** A file that SQLite reads and writes in place. One that may be written is made if it is missing. */
export class DiskFile implements SqliteFile {
  readonly #descriptor: number;

  constructor(path: string, writable: boolean) {
    this.#descriptor = openSync(path, writable ? constants.O_RDWR | constants.O_CREAT : constants.O_RDONLY, 0o600);
  }

  get length(): number {
    return fstatSync(this.#descriptor).size;
  }

  read(offset: number, target: Uint8Array): void {
    target.fill(0, readSync(this.#descriptor, target, 0, target.length, offset));
  }

  write(offset: number, source: Uint8Array): void {
    for (let done = 0; done < source.length; ) {
      done += writeSync(this.#descriptor, source, done, source.length - done, offset + done);
    }
  }

  resize(length: number): void {
    ftruncateSync(this.#descriptor, length);
  }

  sync(): void {
    fdatasyncSync(this.#descriptor);
  }

  close(): void {
    closeSync(this.#descriptor);
  }
}
