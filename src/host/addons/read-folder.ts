import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { isAbsolute, join, relative, sep } from "node:path";
import type { AddonFiles } from "../../addons/source.ts";

/** An addon is held in memory while it runs. This leaves room for the largest asset that one may load, 128 MB. */
export const MAX_FOLDER_BYTES = 192 * 2 ** 20;
/** The largest real addons have a few hundred. */
export const MAX_FILES = 10_000;

/** Hidden files, such as `.git`, and an author's tools are no part of an addon. */
export function isLeftOut(name: string): boolean {
  return name.startsWith(".") || name === "node_modules" || name === "__MACOSX";
}

/** Where a path really leads, or `undefined` if that is nowhere or outside `root`, which is a real path itself. */
export async function realPathInside(root: string, path: string): Promise<string | undefined> {
  const real = await realpath(path).catch(() => undefined);
  if (real === undefined) return undefined;
  const inner = relative(root, real);
  return isAbsolute(inner) || inner.split(sep)[0] === ".." ? undefined : real;
}

/** Every file of an addon. A link that leads out of the folder is passed over. */
export async function readAddonFolder(folder: string): Promise<AddonFiles> {
  const root = await realpath(folder);
  const files = new Map<string, Uint8Array>();
  let entries = 0;
  let bytes = 0;

  async function visit(prefix: string, chain: readonly string[]): Promise<void> {
    for (const name of (await readdir(chain.at(-1)!)).sort()) {
      const path = isLeftOut(name) ? undefined : await realPathInside(root, join(chain.at(-1)!, name));
      if (path === undefined || chain.includes(path)) continue;
      if (++entries > MAX_FILES) throw new Error(`its folder holds more than ${MAX_FILES} files`);
      const facts = await stat(path);
      if (facts.isDirectory()) await visit(`${prefix}${name}/`, [...chain, path]);
      if (!facts.isFile()) continue;
      bytes += facts.size;
      if (bytes > MAX_FOLDER_BYTES) throw new Error(`its folder holds more than ${MAX_FOLDER_BYTES / 2 ** 20} MB`);
      files.set(prefix + name, await readFile(path));
    }
  }

  await visit("", [root]);
  return files;
}
