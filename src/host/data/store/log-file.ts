import { closeSync, fdatasync, fdatasyncSync, mkdirSync, openSync, renameSync, rmSync, writeSync } from "node:fs";
import { dirname } from "node:path";
import { promisify } from "node:util";

/**
 * A file that only grows. Appending is synchronous: the system then has the bytes whatever happens to this process,
 * even if the code that wrote them never lets the event loop turn.
 */
export class LogFile {
  length = 0;
  readonly #descriptor: number;
  #syncing: Promise<unknown> = Promise.resolve();

  private constructor(path: string) {
    this.#descriptor = openSync(path, "w", 0o600);
  }

  /** Puts a new log in the place of any old one, whole or not at all. The old one must have been closed. */
  static create(path: string, parts: readonly Buffer[]): LogFile {
    const temporary = `${path}.tmp`;
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    const log = new LogFile(temporary);
    try {
      for (const part of parts) log.append(part);
      fdatasyncSync(log.#descriptor);
      renameSync(temporary, path);
      return log;
    } catch (error) {
      log.close();
      rmSync(temporary, { force: true });
      throw error;
    }
  }

  /** If this throws, the next record is written over whatever part of this one got through. */
  append(record: Buffer): void {
    for (let done = 0; done < record.length; ) {
      done += writeSync(this.#descriptor, record, done, record.length - done, this.length + done);
    }
    this.length += record.length;
  }

  /** Settles once what was appended would survive a power cut. */
  sync(): Promise<void> {
    const synced = this.#syncing.then(() => promisify(fdatasync)(this.#descriptor));
    this.#syncing = Promise.allSettled([synced]);
    return synced;
  }

  /** Settles when no `sync` is under way, which is when the log can be closed. */
  async settled(): Promise<void> {
    for (let awaited: unknown; awaited !== this.#syncing; ) {
      awaited = this.#syncing;
      await this.#syncing;
    }
  }

  close(): void {
    closeSync(this.#descriptor);
  }
}
