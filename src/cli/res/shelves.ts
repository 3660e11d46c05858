import { readdir, stat } from "node:fs/promises";
import { basename, dirname, join, posix, resolve } from "node:path";
import type { Disposable } from "../../base/owner.ts";
import { checkResourceName, createResourceSource } from "../../host/resources/source.ts";
import { readResourceFile } from "./read.ts";

const SUFFIX = ".res";

/** Somewhere that has resources. */
export interface Shelf extends Partial<Disposable> {
  /** `undefined` if it has none of that name. */
  get(name: string): Promise<Uint8Array | undefined>;
  /** The names that share this one's folder, where those can be listed. */
  beside(name: string): Promise<string[]>;
}

export function folderShelf(root: string): Shelf {
  return {
    async get(name) {
      const file = join(root, checkResourceName(name) + SUFFIX);
      return (await stat(file).catch(() => undefined)) && readResourceFile(file);
    },
    async beside(name) {
      const files = await readdir(join(root, posix.dirname(checkResourceName(name)))).catch(() => []);
      return files
        .filter((file) => file.endsWith(SUFFIX))
        .map((file) => posix.join(posix.dirname(name), basename(file, SUFFIX)));
    },
  };
}

/** A file does not hold its own name, so the root of the tree that it lies in may be any folder above it. */
export function shelvesAbove(file: string): Shelf[] {
  const folder = dirname(resolve(file));
  return [folderShelf(folder), ...(dirname(folder) === folder ? [] : shelvesAbove(folder))];
}

export function webShelf(baseUrl: string, cacheFolder: string): Shelf {
  const source = createResourceSource({ baseUrl, cacheFolder });
  return { get: (name) => source.fetch(name, undefined), beside: async () => [], dispose: () => source.dispose() };
}

export async function practiceShelf(): Promise<Shelf> {
  const art = (await import("../../practice/art/index.ts")).createArt();
  return {
    get: async (name) => art.get(name)?.bytes,
    beside: async (name) => art.names.filter((other) => posix.dirname(other) === posix.dirname(name)),
  };
}
