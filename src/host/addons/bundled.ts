import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { isAddonId } from "../../addons/manifest/paths.ts";
import type { AddonSource } from "../../addons/source.ts";
import { packageFile } from "../package-files.ts";
import { findAddon } from "./folder.ts";
import { readAddonFolder } from "./read-folder.ts";

/** The player's addons, and those that ship with the client. A player's folder of the same id takes a bundled one's place. */
export function withBundledAddons(own: AddonSource): AddonSource {
  const folder = packageFile("addons");
  let bundled = new Set<string>();
  return {
    onSave: own.onSave,
    inspect: (zip) => own.inspect(zip),
    install: (zip) => own.install(zip),
    async list() {
      const [found, shipped] = await Promise.all([own.list(), readdir(folder)]);
      bundled = new Set(shipped.filter((name) => isAddonId(name) && !found.some(({ id }) => id === name)));
      const others = [...bundled].map(async (id) => ({ ...(await findAddon(id, join(folder, id))), shipped: true }));
      return [...found, ...(await Promise.all(others))];
    },
    read: (id) => (bundled.has(id) ? readAddonFolder(join(folder, id)) : own.read(id)),
  };
}
