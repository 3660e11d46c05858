import { createHash } from "node:crypto";
import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { readFileIfPresent, writeFileAtomically } from "../atomic-file.ts";

/** Several times all that the game has to offer. */
const MAX_CACHE_BYTES = 2 * 1024 * 1024 * 1024;

/** Looking over the folder reads every entry's size, so it is done once per this share of the limit written. */
const TRIM_SHARE = 1 / 16;

const CHECKSUM_BYTES = 32;

/** Entries, and the temporary files that a killed writer leaves. Nothing else in the folder is ever removed. */
const OWN_FILE = /^[0-9a-f]{64}$|^\.[0-9a-f-]{36}\.tmp$/;

/**
 * A folder of files named by the SHA-256 of their key, so that no key has any say in a path. Each holds the SHA-256 of
 * its key and content, and then the content. That is format 1. A later one names its files `HASH.2` and so on, which
 * this one never reads or removes, so that two versions can share the folder.
 */
export class DiskCache {
  /** The first write looks the folder over, since a run may write little and there may be many runs. */
  #untilTrim = 0;

  constructor(
    private readonly folder: string,
    private readonly maxBytes = MAX_CACHE_BYTES,
  ) {}

  /** `undefined` if the entry is absent or damaged. */
  async read(key: string): Promise<Uint8Array | undefined> {
    const entry = await readFileIfPresent(this.#pathOf(key));
    if (!entry) return undefined;
    const content = entry.subarray(CHECKSUM_BYTES);
    return checksum(key, content).equals(entry.subarray(0, CHECKSUM_BYTES)) ? content : undefined;
  }

  async write(key: string, content: Uint8Array): Promise<void> {
    await writeFileAtomically(this.#pathOf(key), Buffer.concat([checksum(key, content), content]), false);
    this.#untilTrim -= content.length;
    if (this.#untilTrim > 0) return;
    this.#untilTrim = this.maxBytes * TRIM_SHARE;
    await this.#trim();
  }

  /** Removes the oldest downloads until the rest fit. */
  async #trim(): Promise<void> {
    const paths = (await readdir(this.folder))
      .filter((name) => OWN_FILE.test(name))
      .map((name) => join(this.folder, name));
    // Another process may take a file away in between.
    const found = await Promise.allSettled(paths.map(async (path) => ({ path, stats: await stat(path) })));
    const files = found.flatMap((outcome) => (outcome.status === "fulfilled" ? outcome.value : []));
    let total = 0;
    for (const { path, stats } of files.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
      total += stats.size;
      if (total > this.maxBytes) await rm(path, { force: true });
    }
  }

  #pathOf(key: string): string {
    return join(this.folder, createHash("sha256").update(key).digest("hex"));
  }
}

function checksum(key: string, content: Uint8Array): Buffer {
  return createHash("sha256").update(key).update(content).digest();
}
