import { existsSync, lstatSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { watch } from "chokidar";
import { MANIFEST_FILE } from "../../addons/source.ts";
import type { Report } from "../../base/errors.ts";
import { isLeftOut } from "./read-folder.ts";

/** An editor saves in several steps, and "save all" touches several files. An addon reloads once they are this far back. */
const QUIET_MILLISECONDS = 120;

/** Tells of each addon in which something was written, added or removed. The result stops the watching. */
export function watchAddons(folder: string, onSave: (id: string) => void, report: Report): () => Promise<void> {
  const timers = new Map<string, NodeJS.Timeout>();
  const partsOf = (path: string): string[] => relative(folder, path).split(sep);
  const watcher = watch(folder, {
    ignoreInitial: true,
    persistent: false,
    ignored(path) {
      const [id = "", ...inner] = partsOf(path);
      if (isLeftOut(id) || inner.length === 0) return isLeftOut(id);
      // An addon's folder may be a link, but no link inside it is followed. Other folders are not looked into.
      return (
        inner.some(isLeftOut) ||
        isLink(path) ||
        (inner[0] !== MANIFEST_FILE && !existsSync(join(folder, id, MANIFEST_FILE)))
      );
    },
  });
  watcher.on("error", (error) => report("watching the addons folder", error));
  watcher.on("all", (_event, path) => {
    const [id] = partsOf(path);
    if (!id) return;
    clearTimeout(timers.get(id));
    timers.set(
      id,
      setTimeout(() => timers.delete(id) && onSave(id), QUIET_MILLISECONDS),
    );
  });
  return () => {
    for (const timer of timers.values()) clearTimeout(timer);
    return watcher.close();
  };
}

function isLink(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
}
