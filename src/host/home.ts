import { resolve } from "node:path";
import envPaths from "env-paths";

/** The user's data folder: the one given, or `STENNESS_HOME`, or the usual place on this system. */
export function homeFolder(given?: string): string {
  return resolve(given || process.env.STENNESS_HOME || envPaths("stenness", { suffix: "" }).data);
}
