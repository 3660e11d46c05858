import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const COMMAND = fileURLToPath(new URL("../../dist/stenness.js", import.meta.url));

/** Gives `work` a data folder and a way to register clean-ups, which run last first. */
export async function scoped(work) {
  const home = mkdtempSync(join(tmpdir(), "stenness-"));
  const cleanUps = [() => rmSync(home, { recursive: true, force: true, maxRetries: 10 })];
  try {
    return await work({ home, later: (cleanUp) => cleanUps.unshift(cleanUp) });
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

/** Starts the built command. `firstLine` is the first that it prints. */
export function startCommand({ home, later }, args, env = {}) {
  const child = spawn(process.execPath, [COMMAND, ...args, "--home", home], {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(child, "close");
  later(() => child.kill() && exited);
  return { child, exited, firstLine: once(createInterface(child.stdout), "line").then(([line]) => line) };
}

/** The median of `count` results. */
export async function medianOf(count, measure) {
  const results = [];
  while (results.length < count) results.push(await measure());
  return results.sort((a, b) => a - b)[count >> 1];
}
