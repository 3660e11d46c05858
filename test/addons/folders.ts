import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const manifestOf = (id, fields) => JSON.stringify({ id, api_version: "1.9", files: ["main.lua"], ...fields });

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Gives the addon's own folder. */
export function writeAddon(parent, id, main, fields, files) {
  return writeFiles(join(parent, id), { "manifest.json": manifestOf(id, fields), "main.lua": main, ...files });
}
