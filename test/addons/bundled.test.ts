import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { withBundledAddons } from "../../src/host/addons/bundled.ts";
import { withAddons } from "../support/addon.ts";
import { ROOT, runCommand } from "../support/command.ts";
import { MemoryAddons } from "../support/memory-addons.ts";

const IDS = readdirSync(join(ROOT, "addons"));

describe.each(IDS)("the bundled addon %s", (id) => {
  test.each(["check", "test"])("passes addon %s", async (command) => {
    const { status, stdout, stderr } = await runCommand(["addon", command, join(ROOT, "addons", id)]);
    expect(status, stdout + stderr).toBe(0);
  });
});

test("those that ask for nothing run, the others wait for approval, and the login screen stays idle", async () => {
  const { system, run, window, application } = await withAddons(
    {},
    { approve: false, source: withBundledAddons(new MemoryAddons()) },
  );
  for (const id of IDS) {
    const { manifest, status } = system.addons.get(id);
    expect([id, status]).toEqual([
      id,
      application.addons.choices.unapproved(manifest).length > 0 ? "disabled" : "loaded",
    ]);
  }
  await run(1000);
  const frames = window.frames;
  await run(5000);
  expect(window.frames).toBe(frames);
});

test("a player's folder takes the place of the bundled addon with its id", async () => {
  const { luaIn } = await withAddons({}, { source: withBundledAddons(new MemoryAddons({ [IDS[0]]: "mine = true" })) });
  expect(luaIn(IDS[0], "return mine")).toBe(true);
});
