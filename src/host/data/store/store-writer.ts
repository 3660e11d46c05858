import { rmSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import type { FileImage } from "../../../addons/data/file-image.ts";
import { writeFileAtomically } from "../../atomic-file.ts";
import type { Lock } from "./lock.ts";
import { LogFile } from "./log-file.ts";
import { baseRecord, batchRecord, digestOf, logStart } from "./log-format.ts";

/** An addon that commits on every frame is written this often. */
const PACE_MILLISECONDS = 100;
/** A fold writes the whole file, so a larger one is folded less often: once for each time that this much could pass. */
const FOLD_BYTES_PER_SECOND = 128 * 1024;
const MIN_FOLD_MILLISECONDS = 500;
/** A log that has outgrown both this and the file is folded at once. */
const LONG_LOG_BYTES = 4 * 1024 * 1024;

export function logPathOf(path: string): string {
  return `${path}.log`;
}

/**
 * Keeps one store on disk. Batches go to the log. From time to time the whole database replaces the file, so the file
 * by itself is always a sound database, at worst a little behind.
 */
export class StoreWriter {
  #log: LogFile | undefined;
  /** What a new log would have to hold: the file's digest, and the records that the file lacks. */
  #base: Buffer;
  #carried: Buffer[] = [];
  /** The file lacks something. */
  #behind = false;
  #folding: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  /** `digest` is that of the file on disk. `image` holds the same bytes. */
  constructor(
    private readonly path: string,
    private readonly image: FileImage,
    digest: Buffer,
    private readonly lock: Lock,
    private readonly onError: (error: unknown) => void,
  ) {
    this.#base = digest;
  }

  async write(changes: Uint8Array): Promise<void> {
    if (this.#closed) throw new Error("it is closed");
    this.image.apply(changes);
    this.#behind = true;
    try {
      const record = batchRecord(this.image.changes());
      const log = this.#append(record);
      this.image.markSaved();
      if (this.#folding) this.#carried.push(record);
      await Promise.all([log.sync(), pause(PACE_MILLISECONDS)]);
    } finally {
      this.#planFold();
    }
  }

  /** Brings the file up to date, and removes the log unless more has come meanwhile. */
  #fold(): Promise<void> {
    this.#folding ??= this.#replaceFile().finally(() => {
      this.#folding = undefined;
    });
    return this.#folding;
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    try {
      await Promise.allSettled([this.#folding]);
      if (this.#behind) await this.#fold();
    } finally {
      await this.#log?.settled();
      this.#log?.close();
      this.lock.release();
    }
  }

  #append(record: Buffer): LogFile {
    this.lock.confirm();
    this.#log ??= LogFile.create(logPathOf(this.path), [logStart(this.#base), ...this.#carried]);
    this.#log.append(record);
    return this.#log;
  }

  #planFold(): void {
    if (this.#closed || !this.#behind) return;
    const fold = (): void => {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      this.#fold().then(() => this.#planFold(), this.onError);
    };
    if ((this.#log?.length ?? 0) > Math.max(LONG_LOG_BYTES, this.image.length) && !this.#folding) fold();
    else
      this.#timer ??= setTimeout(
        fold,
        MIN_FOLD_MILLISECONDS + (1000 * this.image.length) / FOLD_BYTES_PER_SECOND,
      ).unref();
  }

  async #replaceFile(): Promise<void> {
    if (!this.#behind) return;
    const bytes = this.image.toBytes();
    const digest = digestOf(bytes);
    this.#behind = false;
    const kept = this.#carried.length;
    try {
      // From here on the log fits the old file and the new one alike.
      await this.#append(baseRecord(digest)).sync();
      this.lock.confirm();
      await writeFileAtomically(this.path, bytes);
    } catch (error) {
      this.#behind = true;
      throw error;
    }
    await this.#log?.settled();
    this.lock.confirm();
    this.#base = digest;
    this.#carried.splice(0, kept);
    this.#restartLog();
  }

  #restartLog(): void {
    this.#log?.close();
    this.#log = undefined;
    if (this.#carried.length === 0) rmSync(logPathOf(this.path), { force: true });
    else this.#log = LogFile.create(logPathOf(this.path), [logStart(this.#base), ...this.#carried]);
    this.#carried = [];
  }
}
