import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { Addon } from "../../addons/addon.ts";
import { type AddonFiles, MANIFEST_FILE } from "../../addons/source.ts";
import { findAddon } from "../../host/addons/folder.ts";
import { readAddonFolder } from "../../host/addons/read-folder.ts";

/** It is run by `addon test`, and left out of the zip. */
export const TESTS_FOLDER = "tests/";

/** The addon that an author is working on. */
export interface Project {
  readonly addon: Addon;
  readonly files: AddonFiles;
  /** The Lua files that hold its tests. */
  readonly tests: readonly string[];
}

export async function openProject(path: string): Promise<Project> {
  const folder = resolve(path);
  if (!existsSync(join(folder, MANIFEST_FILE)))
    throw new Error(`${folder} is not an addon: it has no ${MANIFEST_FILE}.`);
  const addon = new Addon(await findAddon(basename(folder), folder));
  const files = await readAddonFolder(folder);
  const tests = [...files.keys()].filter((name) => name.startsWith(TESTS_FOLDER) && name.endsWith(".lua"));
  return { addon, files, tests: tests.filter((name) => !addon.manifest?.files.includes(name)) };
}
