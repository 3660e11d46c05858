import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openPreferences } from "../../src/host/preference-file.ts";
import { ROOT } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";

const silent = (_, error) => expect.unreachable(String(error));

test("a file of format 1 opens, even as Notepad saves it", async () => {
  const home = scratchFolder();
  writeFileSync(join(home, "preferences.json"), '\ufeff{\r\n "format": 1,\r\n "values": { "key/inv": "I" }\r\n}\r\n');
  expect((await openPreferences(home, silent)).preferences.entries()).toEqual([["key/inv", "I"]]);
});

test("two clients on one folder keep each other's changes", async () => {
  const home = scratchFolder();
  const [first, second] = await Promise.all([openPreferences(home, silent), openPreferences(home, silent)]);
  first.preferences.set("a", "1");
  first.preferences.set("gone", "1");
  await first.flush();
  second.preferences.set("b", "2");
  await second.flush();
  first.preferences.set("gone", undefined);
  await first.flush();
  expect((await openPreferences(home, silent)).preferences.entries()).toEqual([
    ["a", "1"],
    ["b", "2"],
  ]);
});

test.each([
  ['{"format": 2, "values": []}', "newer version"],
  ['{"format": 1, "values": {"a": "1",}}', "preferences.json is left as it is"],
])("a file that cannot be read is reported and never written over: %s", async (text, complaint) => {
  const home = scratchFolder();
  const said = [];
  writeFileSync(join(home, "preferences.json"), text);
  const { preferences, flush } = await openPreferences(home, (_, error) => said.push(error.message));
  preferences.set("a", "2");
  await flush();
  expect([said[0], readFileSync(join(home, "preferences.json"), "utf8")]).toEqual([
    expect.stringContaining(complaint),
    text,
  ]);
});

test("a kill in the middle of saving leaves the file whole, with all that was saved before", async () => {
  const home = scratchFolder();
  const writer = `
    const { openPreferences } = await import("./src/host/preference-file.ts");
    const { preferences, flush } = await openPreferences(process.argv[1], () => process.exit(1));
    for (let count = 1; ; count++) {
      preferences.set("count", String(count));
      preferences.set("ballast", String(count).repeat(20000));
      await flush();
      if (count === 20) console.log("saved");
    }`;
  const child = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", writer, home], { cwd: ROOT });
  await once(child.stdout, "data");
  child.kill("SIGKILL");
  await once(child, "close");
  const { preferences } = await openPreferences(home, silent);
  expect(Number(preferences.get("count"))).toBeGreaterThanOrEqual(20);
  expect(preferences.get("ballast")).toBe(preferences.get("count").repeat(20000));
});
