// The fixtures are what earlier versions wrote, and are never written again: a new format gets a new one.
// The map's is in test/map/store.test.ts. Newer preferences, tokens, stores and maps are tested beside their code.
import { createPrivateKey } from "node:crypto";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { playReplay } from "../../src/client/recording/play-replay.ts";
import { openDataServices } from "../../src/host/data/index.ts";
import { announceLocalServer, findLocalServer } from "../../src/host/local-servers.ts";
import { TokenStore } from "../../src/host/net/index.ts";
import { openPreferences } from "../../src/host/preference-file.ts";
import { DiskCache } from "../../src/host/resources/disk-cache.ts";
import { createResourceSource } from "../../src/host/resources/source.ts";
import { loadIdentity } from "../../src/practice/net/identity.ts";
import { parseResource } from "../../src/resources/resource.ts";
import { gridId, picked } from "../map/files.ts";
import { explore, recordedTile } from "../map/support.ts";
import { withAddons } from "../support/addon.ts";
import { scratchFolder } from "../support/scratch.ts";
import { stage } from "../support/stage.ts";
import { LEDGER } from "./ledger.ts";

const fixture = (name) => join(import.meta.dirname, "fixtures", name);

function storedHome() {
  const home = scratchFolder();
  cpSync(fixture("home"), home, { recursive: true });
  return home;
}

const preferencesIn = async (home) => (await openPreferences(home, expect.unreachable)).preferences.entries();

describe("preferences of format 1", () => {
  test("bring back options, keys and window places", async () => {
    const { application, logIn, run, client } = stage({ preferences: await preferencesIn(storedHome()) });
    const { server, tree } = await logIn();
    server.openGame();
    await run();
    const { masterVolume, shadows } = application.settings;
    expect([masterVolume.value, shadows.value, `${tree.toolkit.keys.get("inv").key}`]).toEqual([0.25, false, "Ctrl+I"]);
    expect(client.session().current().ui().inventory().parent().position()).toMatchObject({ x: 0, y: 0 });
  });

  test("bring back macros, their slots on the action bar, and the choice of map icons", async () => {
    const home = scratchFolder();
    cpSync(fixture("hud-preferences.json"), join(home, "preferences.json"));
    const { application, enter } = await explore({ preferences: await preferencesIn(home) });
    const { session, explorer } = await enter();
    const [macro] = application.macros.all;
    expect([macro.name, application.macros.bodyOf(macro)]).toEqual(["Greet", "print('Hail')\nprint('again')"]);
    expect([...session.game.screen.bar.holds]).toEqual([[3, macro.resourceName]]);
    expect(explorer.iconSettings.choiceOf("sample/boar", "")).toEqual({ show: true, notify: true });
  });
});

test("an addon finds its approval, option, key, window, vars and rows, the last of them in the store's log", async () => {
  const home = storedHome();
  const options = {
    approve: false,
    preferences: await preferencesIn(home),
    data: openDataServices(home, expect.unreachable),
  };
  const { luaIn, statuses, errors } = await withAddons({ ledger: LEDGER, quiet: "" }, options);
  expect(statuses()).toEqual({ ledger: "loaded", quiet: "disabled" });
  const found = `return {rows:value(), go:key(), window:position(), store:var("seen"), nodes:get(1), nodes:get(2)}`;
  expect([luaIn("ledger", found), errors]).toEqual([
    [
      12,
      "Ctrl+K",
      { x: 300, y: 200 },
      { launches: 3, names: ["Þóra", "Ulf"] },
      { x: 1, kind: "fir", flags: { old: true } },
      { x: 2, kind: "oak" },
    ],
    [],
  ]);
});

test("a remembered login of format 1 opens", async () => {
  const server = { host: "example.test", port: 1871 };
  const tokens = new TokenStore(storedHome(), { get: expect.unreachable });
  expect(await tokens.list()).toEqual([{ server, account: "Astrid" }]);
  expect(await tokens.get(server, "astrid")).toEqual(new Uint8Array(32).fill(7));
});

describe("a cached resource", () => {
  test("of format 1 is used without a download", async () => {
    const source = createResourceSource({
      baseUrl: "http://127.0.0.1:1/res/",
      cacheFolder: join(storedHome(), "cache"),
    });
    expect(parseResource("sample/oak", await source.fetch("sample/oak", 3))).toMatchObject({
      version: 3,
      failures: [],
    });
  });

  test("of a newer format is neither read, replaced nor trimmed away", async () => {
    const folder = scratchFolder();
    const name = `${readdirSync(fixture("home/cache"))[0]}.2`;
    writeFileSync(join(folder, name), "from the future");
    const cache = new DiskCache(folder, 1);
    expect(await cache.read("http://127.0.0.1:1/res/sample/oak.res")).toBeUndefined();
    await cache.write("http://127.0.0.1:1/res/sample/oak.res", Uint8Array.of(1));
    expect([readdirSync(folder), readFileSync(join(folder, name), "utf8")]).toEqual([[name], "from the future"]);
  });
});

describe("the practice certificate", () => {
  // No key is committed, so the file is laid out here: a PKCS #8 key, then its certificate.
  test.each(["", "Format: 1\n"])("of format 1 is kept while it is in date, after the first line %j", async (first) => {
    const { key, certificate: stored } = await loadIdentity(scratchFolder());
    const pem = first + createPrivateKey(key).export({ type: "pkcs8", format: "pem" }) + stored;
    const folder = scratchFolder();
    writeFileSync(join(folder, "identity.pem"), pem);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 3 * 365 * 24 * 60 * 60 * 1000 });
    onTestFinished(() => void vi.useRealTimers());
    const { certificate } = await loadIdentity(folder);
    expect([certificate, readFileSync(join(folder, "identity.pem"), "utf8")]).toEqual([stored, pem]);
  });

  test("of a newer format is refused and left as it is", async () => {
    const folder = scratchFolder();
    const newer = (await loadIdentity(folder)).key.replace("Format: 1", "Format: 2");
    writeFileSync(join(folder, "identity.pem"), newer);
    await expect(loadIdentity(folder)).rejects.toThrow("identity.pem is from a newer version of Stenness");
    expect(readFileSync(join(folder, "identity.pem"), "utf8")).toBe(newer);
  });
});

describe("a running server's note", () => {
  const stored = JSON.parse(readFileSync(fixture("home/running/4001.json"), "utf8"));

  test("of format 1 opens", async () => {
    const home = storedHome();
    const note = { ...stored, pid: process.pid };
    writeFileSync(join(home, "running", "4001.json"), JSON.stringify(note));
    expect(await findLocalServer(home, "localhost", 4002)).toMatchObject(note);
  });

  test("of a newer format is passed over and left as it is", async () => {
    const home = scratchFolder();
    const path = join(home, "running", "4001.json");
    await announceLocalServer(home, stored);
    const newer = readFileSync(path, "utf8").replace('"format":1', '"format":2');
    writeFileSync(path, newer);
    expect([await findLocalServer(home, "localhost", 4001), readFileSync(path, "utf8")]).toEqual([undefined, newer]);
  });
});

describe("a recording", () => {
  const recording = readFileSync(fixture("session.rec"), "utf8");

  async function play(text) {
    const { application, run, client } = stage();
    const { session } = await playReplay(application, Buffer.from(text), 1);
    await run(500);
    const { world, screen } = session.game;
    const lines = client
      .session()
      .current()
      .chat()
      .list()
      .flatMap((channel) => channel.message().list());
    return {
      seen: [
        screen.character,
        world.objects.get(7).position,
        [...world.map.grids].length,
        lines.map((line) => line.text()),
      ],
      problems: application.faults.list().filter(({ where }) => where === "recording"),
    };
  }
  const SEEN = ["Sigrid", { x: 550, y: 275 }, 1, ["Hail, Þóra"]];

  test("plays whole", async () => {
    expect(await play(recording)).toMatchObject({ seen: SEEN, problems: [] });
  });

  test("with an event of a later kind plays without it, and says so", async () => {
    const later = recording.replace("\n", "\n0.0003 hologram 1\n");
    expect(await play(later)).toMatchObject({ seen: SEEN, problems: [{ where: "recording" }] });
  });
});

test("an exported map of format 1 is imported whole", async () => {
  const { application, enter, until } = await explore({ home: scratchFolder() });
  const { map } = await enter();
  let told = "";
  const importing = application.mapFiles.import(map, picked(readFileSync(fixture("sample.hmap"))));
  void importing.catch(String).then((text) => {
    told = text;
  });
  await until(() => told);
  expect([told, await recordedTile(map, gridId(8, 8)), [...map.markers][0].name]).toEqual([
    "Imported 2 grids, 2 of them new, and 1 new marker.",
    "sand",
    "Þórsmörk",
  ]);
});
