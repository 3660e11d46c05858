import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FIXTURES } from "../../scripts/fixtures.mjs";

export { FIXTURES };

export function fixturePath(...parts) {
  return join(FIXTURES, ...parts);
}

export function readFixtureJson(...parts) {
  return JSON.parse(readFileSync(fixturePath(...parts), "utf8"));
}
