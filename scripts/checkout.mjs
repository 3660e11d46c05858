// Brings a checkout up to date. Progress goes to stderr, since stdout belongs to the command that follows.
import "./check-node.mjs";
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));
export const BUILD_STAMP = join(ROOT, "dist", "build.json");

/** Paths, from the root, of everything below one of the checkout's folders. */
export function filesUnder(folder) {
  return readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name));
}

function modified(path) {
  const status = statSync(path, { throwIfNoEntry: false });
  return status ? status.mtimeMs : 0;
}

/** Runs a script of an installed package, or of ours, and gives its exit status. */
export function runNode(args, options) {
  const { status } = spawnSync(process.execPath, args, { cwd: ROOT, stdio: "inherit", ...options });
  return status === null ? 1 : status;
}

export function install() {
  if (modified(join(ROOT, "node_modules", ".package-lock.json")) >= modified(join(ROOT, "package-lock.json"))) return;
  console.error("Installing Stenness's libraries...");
  // A shell finds npm.cmd on Windows. The command holds nothing from the user.
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error", {
    cwd: ROOT,
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status === 0) return;
  console.error("The libraries could not be installed. npm's message is above.");
  process.exit(1);
}

/** Builds what the command needs, if any source is newer than the last build. */
export function installAndBuild() {
  install();
  const built = modified(BUILD_STAMP);
  const sources = ["package-lock.json", ...filesUnder("src"), ...filesUnder("scripts")];
  if (sources.every((path) => modified(join(ROOT, path)) <= built)) return;
  console.error("Building Stenness...");
  const status = runNode(["scripts/build.mjs", "program", "workers", "page"], { stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status);
}
