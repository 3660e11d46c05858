import { readdir, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { MAX_STORE_BYTES, type StoreFile, type StoreFiles, type StoreSummary } from "../../../addons/data/services.ts";
import { messageOf, type Report } from "../../../base/errors.ts";
import { readFileIfPresent, writeFileAtomically } from "../../atomic-file.ts";
import { type Lock, takeLock } from "./lock.ts";
import { digestOf, replay } from "./log-format.ts";
import { logPathOf, StoreWriter } from "./store-writer.ts";

/** One folder's name, on any system. */
const FOLDER_NAME = /^(?!\.)[^\p{Cc}/\\:*?"<>|]{1,200}$/u;

/** The stores of one data folder: `savedata/ID/ID.sqlite`, with their writers' claims in `locks/ID/`. */
export class StoreFolder implements StoreFiles {
  readonly #home: string;
  readonly #open = new Set<StoreFile>();
  /** For each store, the opening or closing that is under way. A reload opens a store while it is still closing. */
  readonly #turns = new Map<string, Promise<unknown>>();

  constructor(
    home: string,
    private readonly report: Report,
  ) {
    this.#home = resolve(home);
  }

  open(id: string): Promise<StoreFile> {
    return this.#inTurn(id, () => this.#withLock(id, (lock) => this.#openFile(id, lock)));
  }

  async list(): Promise<StoreSummary[]> {
    const ids = (await namesIn(join(this.#home, "savedata"))).filter((id) => FOLDER_NAME.test(id)).sort();
    const summaries = ids.map(async (id) => {
      const path = this.#pathOf(id);
      return { id, path, bytes: await sizeOf(path), logBytes: await sizeOf(logPathOf(path)) };
    });
    return (await Promise.all(summaries)).filter(({ bytes, logBytes }) => bytes + logBytes > 0);
  }

  async sweep(): Promise<string[]> {
    const lines: string[] = [];
    for (const { id } of await this.list()) {
      const swept = this.#inTurn(id, () =>
        this.#withLock(id, async (lock) => {
          const tidied = lock && (await this.#recover(id)).tidied;
          lock?.release();
          if (tidied) lines.push(`${id}: tidied up after a client that was killed.`);
        }),
      );
      await swept.catch((error) => lines.push(messageOf(error)));
    }
    return lines;
  }

  /** Closes what is still open. */
  async close(): Promise<void> {
    await Promise.all(this.#turns.values());
    await Promise.all([...this.#open].map((file) => file.close().catch((error) => this.report("store", error))));
  }

  #pathOf(id: string): string {
    if (!FOLDER_NAME.test(id)) throw new Error(`"${id}" cannot be the name of a store's folder`);
    return join(this.#home, "savedata", id, `${id}.sqlite`);
  }

  #inTurn<T>(id: string, task: () => Promise<T>): Promise<T> {
    const result = (this.#turns.get(id) ?? Promise.resolve()).then(task);
    const turn: Promise<unknown> = Promise.allSettled([result]).then(
      () => this.#turns.get(id) === turn && this.#turns.delete(id),
    );
    this.#turns.set(id, turn);
    return result;
  }

  /** `task` gets no lock if the store has a writer. If it fails, the lock is released. */
  async #withLock<T>(id: string, task: (lock: Lock | undefined) => Promise<T>): Promise<T> {
    const path = this.#pathOf(id);
    let lock: Lock | undefined;
    try {
      lock = await takeLock(join(this.#home, "locks", id));
      return await task(lock);
    } catch (cause) {
      lock?.release();
      throw new Error(`${path} cannot be opened: ${messageOf(cause)}`, { cause });
    }
  }

  async #openFile(id: string, lock: Lock | undefined): Promise<StoreFile> {
    const path = this.#pathOf(id);
    if (!lock) {
      const write = () => Promise.reject(new Error(`${path} is open read-only`));
      return { path, bytes: (await read(path)).image.toBytes(), readOnly: true, write, close: async () => {} };
    }
    const explain = (cause: unknown) => new Error(`${path} could not be saved: ${messageOf(cause)}`, { cause });
    const fail = (cause: unknown) => Promise.reject(explain(cause));
    const { image, digest } = await this.#recover(id);
    const writer = new StoreWriter(path, image, digest, lock, (error) => this.report(`store of ${id}`, explain(error)));
    let closed: Promise<void> | undefined;
    const handle: StoreFile = {
      path,
      bytes: new Uint8Array(),
      readOnly: false,
      write: (changes) => writer.write(changes).catch(fail),
      close: () => {
        this.#open.delete(handle);
        closed ??= this.#inTurn(id, () => writer.close().catch(fail));
        return closed;
      },
    };
    this.#open.add(handle);
    return { ...handle, bytes: image.toBytes() };
  }

  /** Leaves the store as one file with nothing beside it. Only its writer may do this. */
  async #recover(id: string) {
    const path = this.#pathOf(id);
    let { image, digest, foreign } = await read(path);
    if (foreign) {
      const aside = `${logPathOf(path)}.${Date.now()}.unused`;
      await rename(logPathOf(path), aside);
      this.report(`store of ${id}`, new Error(`${path} was replaced, so its old log is set aside as ${aside}`));
    } else if (image.changed) {
      const bytes = image.toBytes();
      digest = digestOf(bytes);
      await writeFileAtomically(path, bytes);
      image.markSaved();
    }
    const scraps = (await namesIn(dirname(path))).filter((name) => isScrap(name, basename(logPathOf(path))));
    await Promise.all(scraps.map((name) => rm(join(dirname(path), name))));
    return { image, digest, tidied: foreign || scraps.length > 0 };
  }
}

function isScrap(name: string, log: string): boolean {
  return name === log || name === `${log}.tmp` || /^\.[\da-f-]{36}\.tmp$/.test(name);
}

async function read(path: string) {
  if ((await sizeOf(path)) > MAX_STORE_BYTES) throw new Error(`it is over ${MAX_STORE_BYTES >> 20} MB`);
  for (const sidecar of [`${path}-wal`, `${path}-journal`]) {
    if ((await sizeOf(sidecar)) === 0) continue;
    throw new Error(
      `another program has unfinished work in ${basename(sidecar)}. Open the file in it, and close it again`,
    );
  }
  // The log first: if its writer folds between the two reads, the file then holds all that this log did.
  const log = await readFileIfPresent(logPathOf(path));
  const file = (await readFileIfPresent(path)) ?? new Uint8Array();
  const digest = digestOf(file);
  return { digest, ...replay(file, digest, log) };
}

async function sizeOf(path: string): Promise<number> {
  return (await stat(path).catch(() => undefined))?.size ?? 0;
}

function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch(() => []);
}
