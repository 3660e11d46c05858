import { existsSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { AddonsFolder } from "../../src/host/addons/folder.ts";
import { withAddons } from "../support/addon.ts";
import { scratchFolder } from "../support/scratch.ts";
import { middleOf } from "../support/stage.ts";
import { manifestOf, writeAddon, writeFiles } from "./folders.ts";

function open(folder) {
  const source = new AddonsFolder(folder, (_where, error) => expect.fail(error.message));
  onTestFinished(() => source.close());
  return source;
}

const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
const SAMPLE = {
  "manifest.json": manifestOf("sample", { permissions: ["chat.send"] }),
  "main.lua": "print('installed')",
};

test("only folders with a manifest are addons, and a missing addons folder has none", async () => {
  const folder = writeFiles(scratchFolder(), { "notes.txt": "", "other/main.lua": "", ".hidden/manifest.json": "{}" });
  writeAddon(folder, "a", "");
  expect((await open(folder).list()).map(({ id }) => id)).toEqual(["a"]);
  expect(await open(join(folder, "none")).list()).toEqual([]);
});

// Windows lets only administrators make links to files.
const linkTest = test.skipIf(process.platform === "win32");

linkTest("an addon's folder may be a link, but no link leads out of it", async () => {
  const [folder, elsewhere] = [scratchFolder(), writeFiles(scratchFolder(), { "secret.lua": "print('secret')" })];
  const real = writeAddon(elsewhere, "a", "", { files: ["out.lua"] }, { ".git/config": "", "lib/b.lua": "" });
  symlinkSync(real, join(folder, "a"));
  symlinkSync(join(elsewhere, "secret.lua"), join(real, "out.lua"));
  symlinkSync(elsewhere, join(real, "up"));
  symlinkSync(real, join(real, "lib", "ring"));
  symlinkSync(join(real, "main.lua"), join(real, "inside.lua"));
  const source = open(folder);
  expect([...(await source.read("a")).keys()]).toEqual(["inside.lua", "lib/b.lua", "main.lua", "manifest.json"]);
  await expect(source.read("../a")).rejects.toThrow("not an addon's id");
  const { system, logged } = await withAddons({}, { source });
  expect([system.addons.get("a").reason, logged]).toEqual([expect.stringMatching("not a file inside"), []]);
});

test("saving a file, in place or by renaming, reloads its addon", async () => {
  const folder = scratchFolder();
  const main = join(writeAddon(folder, "a", "print(0)"), "main.lua");
  const { logged } = await withAddons({}, { source: open(folder) });
  for (const text of ["1", "2", "3"]) {
    writeFileSync(text === "1" ? main : join(folder, "a", ".saving"), `print(${text})`);
    if (text !== "1") renameSync(join(folder, "a", ".saving"), main);
    await expect.poll(() => logged).toContain(text);
  }
  writeAddon(folder, "b", "print('new')");
  await expect.poll(() => logged).toContain("new");
});

async function drop(folder, zip, answer) {
  const set = await withAddons({}, { source: open(folder), approve: false });
  const installing = set.application.addons.install(new File([zip], "dropped.zip"));
  if (answer) {
    const button = set.screen.layer.locate(`button[text=${answer}]`);
    await expect.poll(() => button.find()).toBeDefined();
    await set.run();
    set.click(middleOf(button.find()));
  }
  await installing;
  return set;
}

test("a zip is installed, approved and started after consent, and not before", async () => {
  const folder = join(scratchFolder(), "addons");
  await drop(folder, zipOf(SAMPLE), "Cancel");
  expect(existsSync(folder)).toBe(false);
  const { logged, statuses } = await drop(folder, zipOf(SAMPLE), "Install");
  expect([logged[0], statuses()]).toEqual(["installed", { sample: "loaded" }]);
  expect(readdirSync(folder)).toEqual(["sample"]);
});

test("the folder that a zip replaces is kept, and the player is told where", async () => {
  const folder = scratchFolder();
  writeAddon(folder, "sample", "-- my own changes");
  const nested = Object.fromEntries(Object.entries(SAMPLE).map(([path, text]) => [`sample-main/${path}`, text]));
  const { notices } = await drop(folder, zipOf({ ...nested, "__MACOSX/._x": "" }), "Install");
  const [, kept] = /is now (.*)$/.exec(notices[0]);
  expect(readFileSync(join(kept, "main.lua"), "utf8")).toBe("-- my own changes");
  expect(readFileSync(join(folder, "sample", "main.lua"), "utf8")).toBe(SAMPLE["main.lua"]);
});

/** Changes a 32-bit field of the last entry in a zip's directory. */
function tampered(zip, offset, value) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(value, bytes.lastIndexOf("PK\x01\x02", undefined, "latin1") + offset);
  return bytes;
}
const PADDED = zipOf({ ...SAMPLE, "padding.bin": "0".repeat(100_000) });
const [CHECKSUM, SIZE] = [16, 24];

test.each([
  ["not a zip", strToU8("hello"), "not a zip file"],
  ["cut short", zipOf(SAMPLE).subarray(0, 100), "not a zip file"],
  ["too large", new Uint8Array(33 * 2 ** 20), "larger than 32 MB"],
  ["without a manifest", zipOf({ "a/b/manifest.json": "{}" }), "no manifest.json"],
  ["with a bad manifest", zipOf({ ...SAMPLE, "manifest.json": manifestOf("../up") }), '"id" should be made of'],
  ["without its code", zipOf({ "manifest.json": SAMPLE["manifest.json"] }), "names main.lua"],
  ["climbing out", zipOf({ ...SAMPLE, "../escape.lua": "" }), "escape.lua"],
  ["with an absolute path", zipOf({ ...SAMPLE, "/escape.lua": "" }), "escape.lua"],
  ["naming a device", zipOf({ ...SAMPLE, "nul.txt": "" }), "not safe to write"],
  ["unpacking to too much", tampered(PADDED, SIZE, 2 ** 30), "would unpack to more than"],
  ["lying about its size", tampered(PADDED, SIZE, 10), "padding.bin cannot be read"],
  ["damaged", tampered(PADDED, CHECKSUM, 1), "checksum"],
])("a file that is %s is refused, and nothing is written", async (_what, zip, reason) => {
  const parent = scratchFolder();
  const { notices } = await drop(join(parent, "addons"), zip);
  expect(notices).toEqual([expect.stringContaining(reason)]);
  expect(readdirSync(parent)).toEqual([]);
});
