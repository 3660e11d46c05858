// Writes docs/api from src/api: the reference, the Lua Language Server's definitions, and what `addon check` reads.
// With --check it writes nothing, and fails if what is there is not current.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./checkout.mjs";
import { definitions, verbShapes } from "./generate-api/definitions.mjs";
import { describeApi } from "./generate-api/describe.mjs";
import { referencePages } from "./generate-api/reference.mjs";

const FOLDER = join(ROOT, "docs", "api");

const api = await describeApi();
const files = new Map([...referencePages(api), ["hafen.lua", definitions(api)], ["verbs.json", verbShapes(api)]]);

if (process.argv.includes("--check")) {
  const present = existsSync(FOLDER) ? readdirSync(FOLDER) : [];
  const read = (name) => readFileSync(join(FOLDER, name), "utf8").replaceAll("\r\n", "\n");
  const stale = [...new Set([...files.keys(), ...present])].filter(
    (name) => !present.includes(name) || read(name) !== files.get(name),
  );
  if (stale.length > 0) {
    console.error(`Out of date in docs/api: ${stale.join(", ")}. Run: node scripts/generate-api.mjs`);
    process.exitCode = 1;
  }
} else {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  for (const [name, text] of files) writeFileSync(join(FOLDER, name), text);
}
