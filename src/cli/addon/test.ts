import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { compileFile } from "../../addons/lua/runner.ts";
import { MANIFEST_FILE } from "../../addons/source.ts";
import { messageOf } from "../../base/errors.ts";
import { type Chunk, type LuaValue, toText } from "../../lua/index.ts";
import { createArt } from "../../practice/art/index.ts";
import { findScenario } from "../../practice/scenarios/index.ts";
import { openProject, TESTS_FOLDER } from "./project.ts";
import { type Bench, type BenchOptions, openBench } from "./testing/bench.ts";
import { Test } from "./testing/driver.ts";

interface TestOptions {
  readonly only?: string;
  readonly scenario?: string;
}

interface Declared {
  readonly name: string;
  readonly body: LuaValue;
}

interface Outcome {
  /** `undefined` if the file has no such test, or failed before it came to it. */
  name: string | undefined;
  /** How many tests the file has. */
  count: number;
  readonly errors: unknown[];
  readonly lines: string[];
}

/** Enough to see what led to a failure. */
const MAX_SHOWN_LINES = 20;

/** Each test gets a client, a world and a store of its own, so its file is run afresh for each. */
export async function testAddon(folder: string, { only = "", scenario }: TestOptions): Promise<void> {
  const { addon, files, tests } = await openProject(folder);
  if (!addon.manifest) throw new Error(`${MANIFEST_FILE}: ${addon.reason}`);
  const chunks = tests.map((path) => [path, compileFile(path, files)] as const);
  const setting = { addon, art: createArt(), scenario: findScenario(scenario) };
  let [passed, failed] = [0, 0];
  for (const [path, chunk] of chunks) {
    for (let index = 0, count = 1; index < count; index++) {
      const outcome = await runTest(
        setting,
        chunk,
        (declared) => declared.filter(({ name }) => name.includes(only)),
        index,
      );
      const { name, errors, lines } = outcome;
      count = outcome.count;
      if (name === undefined && errors.length === 0) continue;
      if (errors.length === 0) passed++;
      else failed++;
      console.log(`${errors.length === 0 ? "ok  " : "FAIL"} ${path}${name === undefined ? "" : `: ${name}`}`);
      for (const message of new Set(errors.map(messageOf))) console.log(`       ${message}`);
      if (errors.length > 0) for (const line of lines.slice(-MAX_SHOWN_LINES)) console.log(`       | ${line}`);
    }
  }
  if (passed + failed === 0) {
    throw new Error(only ? `No test's name holds "${only}".` : `${addon.id} has no tests in ${TESTS_FOLDER}*.lua.`);
  }
  console.log(`${passed} passed, ${failed} failed.`);
  if (failed > 0) throw new Error(`${failed} of ${addon.id}'s tests failed.`);
}

async function runTest(
  setting: Omit<BenchOptions, "log" | "onError">,
  chunk: Chunk,
  select: (declared: Declared[]) => Declared[],
  index: number,
): Promise<Outcome> {
  const outcome: Outcome = { name: undefined, count: 0, errors: [], lines: [] };
  const { errors, lines } = outcome;
  const bench = await openBench({
    ...setting,
    log: (line) => lines.push(line),
    onError: (error) => errors.push(error),
  });
  const pictures = new Map<string, Promise<Uint8Array>>();
  try {
    const declared = select(declarationsIn(bench, chunk));
    const test = declared[index];
    outcome.count = declared.length;
    outcome.name = test?.name;
    const driver = new Test(bench, { lines, screenshot: (name) => void pictures.set(name, bench.client.capture()) });
    if (test) bench.lua.state.call(test.body, bench.lua.language.give(driver));
  } catch (error) {
    errors.push(error);
  } finally {
    await bench.close();
  }
  const shots = join(setting.addon.dir, TESTS_FOLDER, "screenshots");
  for (const [name, picture] of pictures) {
    await mkdir(shots, { recursive: true });
    await writeFile(join(shots, `${name}.png`), await picture);
  }
  return outcome;
}

/** A test file runs among the addon's own globals, and with its permissions. */
function declarationsIn({ lua: { state } }: Bench, chunk: Chunk): Declared[] {
  const declared: Declared[] = [];
  const shadowed = state.globals.get("test");
  state.globals.set("test", (name, body) => {
    if (typeof name !== "string" || typeof body !== "function") throw new Error("test takes a name and a function");
    declared.push({ name: toText(name), body });
    return undefined;
  });
  state.run(chunk);
  state.globals.set("test", shadowed);
  return declared;
}
