import { existsSync } from "node:fs";
import { lstat, mkdir, mkdtemp, readdir, readFile, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { MAX_MANIFEST_BYTES, parseManifest } from "../../addons/manifest/manifest.ts";
import { isAddonId } from "../../addons/manifest/paths.ts";
import { type AddonFiles, type AddonSource, type FoundAddon, MANIFEST_FILE } from "../../addons/source.ts";
import { Emitter } from "../../base/emitter.ts";
import { messageOf, type Report } from "../../base/errors.ts";
import { isLeftOut, readAddonFolder, realPathInside } from "./read-folder.ts";

/** Where an addon goes when a zip replaces it. Nothing in there is ever deleted. */
const REPLACED = ".replaced";

/** The folder that holds a folder for each addon. It need not exist. */
export class AddonsFolder implements AddonSource {
  readonly #saved = new Emitter<string>();
  readonly onSave = this.#saved.event;
  readonly #folder: string;
  #watching: Promise<() => Promise<void>> | undefined;
  #closed = false;

  constructor(
    folder: string,
    private readonly report: Report,
  ) {
    this.#folder = resolve(folder);
  }

  async list(): Promise<FoundAddon[]> {
    if (!existsSync(this.#folder)) return [];
    if (!this.#closed) {
      this.#watching ??= import("./watch.ts").then(({ watchAddons }) =>
        watchAddons(this.#folder, (id) => this.#saved.emit(id), this.report),
      );
    }
    const names = (await readdir(this.#folder)).filter((name) => !isLeftOut(name)).sort();
    const found = names.filter((name) => existsSync(join(this.#folder, name, MANIFEST_FILE)));
    return Promise.all(found.map((id) => findAddon(id, join(this.#folder, id))));
  }

  async read(id: string): Promise<AddonFiles> {
    if (!isAddonId(id)) throw new Error("That is not an addon's id.");
    return readAddonFolder(join(this.#folder, id));
  }

  async inspect(zip: Uint8Array): Promise<Uint8Array> {
    return (await unpack(zip)).files.get(MANIFEST_FILE)!;
  }

  /** The new folder is written whole before the old one is moved aside. */
  async install(zip: Uint8Array): Promise<string | undefined> {
    const { id, files } = await unpack(zip);
    const target = join(this.#folder, id);
    await mkdir(this.#folder, { recursive: true });
    const staged = await mkdtemp(join(this.#folder, ".install-"));
    try {
      for (const [path, bytes] of files) {
        await mkdir(dirname(join(staged, path)), { recursive: true });
        await writeFile(join(staged, path), bytes, { flag: "wx" });
      }
      const kept = await this.#moveAside(id);
      await rename(staged, target).catch(async (error) => {
        if (kept !== undefined) await rename(kept, target);
        throw error;
      });
      return kept;
    } finally {
      await rm(staged, { recursive: true, force: true });
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    await (await this.#watching)?.();
  }

  async #moveAside(id: string): Promise<string | undefined> {
    const present = await lstat(join(this.#folder, id)).catch(() => undefined);
    if (!present) return undefined;
    await mkdir(join(this.#folder, REPLACED), { recursive: true });
    const kept = join(await mkdtemp(join(this.#folder, REPLACED, `${new Date().toISOString().slice(0, 10)}-`)), id);
    await rename(join(this.#folder, id), kept);
    return kept;
  }
}

export async function findAddon(id: string, dir: string): Promise<FoundAddon> {
  try {
    const path = await realPathInside(await realpath(dir), join(dir, MANIFEST_FILE));
    if (path === undefined) throw new Error("it is missing, or a link that leads out of the folder");
    const facts = await stat(path);
    if (!facts.isFile() || facts.size > MAX_MANIFEST_BYTES) throw new Error("it is not a small plain file");
    return { id, dir, manifest: await readFile(path) };
  } catch (error) {
    return { id, dir, manifest: `${MANIFEST_FILE} cannot be read: ${messageOf(error)}` };
  }
}

async function unpack(zip: Uint8Array): Promise<{ id: string; files: AddonFiles }> {
  const files = await (await import("./unzip.ts")).unzipAddon(zip);
  const manifest = parseManifest(files.get(MANIFEST_FILE)!);
  const missing = manifest.files.find((path) => !files.has(path));
  if (missing !== undefined) throw new Error(`its manifest names ${missing}, which is not in the zip`);
  return { id: manifest.id, files };
}
