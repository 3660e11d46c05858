// Replays outside data through the product. Arguments name the sets; with none, all are replayed.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { installAndBuild, runNode } from "./checkout.mjs";
import { FIXTURES } from "./fixtures.mjs";

/** Each set's folder among the fixtures. */
const SETS = { vectors: "vectors", traces: "traces", corpus: "corpus/res", traffic: "corpus/traffic" };

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SETS);
for (const set of wanted) {
  if (!Object.hasOwn(SETS, set)) fail(`There is no set "${set}". The sets are ${Object.keys(SETS).join(", ")}.`);
  const folder = join(FIXTURES, SETS[set]);
  if (!existsSync(folder) || readdirSync(folder).length === 0) {
    fail(`The set "${set}" is empty: nothing is in ${folder}. STENNESS_FIXTURES names the folder that holds the sets.`);
  }
}

installAndBuild();
process.exitCode = runNode(
  ["node_modules/vitest/vitest.mjs", "run", ...wanted.map((set) => `test/conformance/${set}/`)],
  {
    env: { ...process.env, STENNESS_FIXTURES: FIXTURES },
  },
);

function fail(message) {
  console.error(message);
  process.exit(1);
}
