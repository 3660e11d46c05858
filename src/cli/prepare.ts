import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { MANIFEST_FILE } from "../addons/source.ts";
import { homeFolder } from "../host/home.ts";
import type { ServiceOptions } from "../host/services.ts";
import { readLaunch, type ServerOptions } from "./launch.ts";
import { PracticeOnDemand, type WorldOptions } from "./practice-world.ts";

/** What playing in a window and running headless have in common. */
export interface SharedOptions extends ServerOptions, WorldOptions {
  readonly home?: string;
  readonly addons?: string;
  readonly record?: string;
  /** The recording to play. */
  readonly replay?: string;
  readonly speed?: number;
}

/** More characters than anyone keeps in one window. */
const PRACTICE_ACCOUNTS = 32;

/** Checks the options and reads the files that they name. */
export async function prepare(
  options: SharedOptions,
  sessions = 0,
): Promise<{ services: Omit<ServiceOptions, "log">; practice: PracticeOnDemand }> {
  const home = homeFolder(options.home);
  const { addons: addonsFolder } = options;
  if (addonsFolder !== undefined && !statSync(addonsFolder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`--addons: there is no folder ${addonsFolder}.`);
  }
  if (addonsFolder !== undefined && existsSync(join(addonsFolder, MANIFEST_FILE))) {
    throw new Error(`--addons: ${addonsFolder} is an addon itself. Name the folder that holds it.`);
  }
  const practice = new PracticeOnDemand(home, { ...options, accounts: Math.max(sessions, PRACTICE_ACCOUNTS) });
  const source =
    options.replay === undefined
      ? { launch: await readLaunch(options), record: options.record }
      : await (await import("./replay.ts")).openReplay(options.replay, home, options);
  return { practice, services: { home, addonsFolder, practice: practice.start, ...source } };
}
