import { randomInt, randomUUID } from "node:crypto";
import { rmSync, utimesSync } from "node:fs";
import { mkdir, readdir, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { isRunning } from "../../processes.ts";

/** A claim that nobody has touched for this long is dead, even if some other process now has its number. */
const STALE_MILLISECONDS = 60_000;
const HEARTBEAT_MILLISECONDS = 10_000;
/** Two clients that claim at the same moment both step back, and try again after a random pause. */
const ATTEMPTS = 4;
const MAX_PAUSE_MILLISECONDS = 40;

export interface Lock {
  /** Throws if another client took this one for dead, as after a long suspension. Call it before each write. */
  confirm(): void;
  release(): void;
}

/**
 * Becomes the one writer, or gives `undefined` if there is another. Each contender leaves an empty file `PID.TOKEN`
 * in the folder and then looks for others, so of two at once, at least one sees the other.
 */
export async function takeLock(folder: string): Promise<Lock | undefined> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const name = `${process.pid}.${randomUUID()}`;
  const path = join(folder, name);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    if (attempt > 0) await pause(randomInt(MAX_PAUSE_MILLISECONDS));
    await writeFile(path, "");
    const others = (await readdir(folder)).filter((other) => other !== name && /^\d+\./.test(other));
    if (!(await Promise.all(others.map((other) => survives(folder, other)))).includes(true)) return hold(path);
    await rm(path, { force: true });
  }
  return undefined;
}

/** A dead claim is removed. */
async function survives(folder: string, name: string): Promise<boolean> {
  const path = join(folder, name);
  const touched = (await stat(path).catch(() => undefined))?.mtimeMs ?? 0;
  if (Date.now() - touched < STALE_MILLISECONDS && isRunning(Number.parseInt(name, 10))) return true;
  await rm(path, { force: true });
  return false;
}

function hold(path: string): Lock {
  const touch = (): boolean => {
    try {
      utimesSync(path, new Date(), new Date());
      return true;
    } catch (error) {
      return (error as NodeJS.ErrnoException).code !== "ENOENT";
    }
  };
  const heartbeat = setInterval(touch, HEARTBEAT_MILLISECONDS).unref();
  return {
    confirm() {
      if (!touch()) throw new Error("another client has taken over as its writer");
    },
    release() {
      clearInterval(heartbeat);
      rmSync(path, { force: true });
    },
  };
}
