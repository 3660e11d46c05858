import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";

export const FIXTURES = resolve(process.env.STENNESS_FIXTURES ?? join(import.meta.dirname, "../../../shared"));

export function fixturePath(...parts) {
  return join(FIXTURES, ...parts);
}

export function readFixtureJson(...parts) {
  return JSON.parse(readFileSync(fixturePath(...parts), "utf8"));
}
