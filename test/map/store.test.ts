import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { Sqlite } from "../../src/addons/data/sqlite.ts";
import { rgba } from "../../src/base/color.ts";
import { Connection } from "../../src/host/map/connection.ts";
import { MapFile } from "../../src/host/map/map-file.ts";
import { mapPath } from "../../src/host/map/paths.ts";
import { decodeTiling } from "../../src/protocol/hmap/index.ts";
import { runCommand } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";
import { gridId, hmapOf, picked } from "./files.ts";
import { explore, recordedTile } from "./support.ts";

const FIXTURE = join(import.meta.dirname, "format-1.sqlite");
const pathIn = (home) => mapPath(home, { server: "example.test", world: "w1", own: "" });

function homeWith(bytes) {
  const home = scratchFolder();
  mkdirSync(dirname(pathIn(home)), { recursive: true });
  writeFileSync(pathIn(home), bytes);
  return home;
}

describe("the map's file", () => {
  test("brings back ground, heights and markers in the next run", async () => {
    const home = scratchFolder();
    const first = await explore({ home, land: { tileAt: (x) => (x < 0 ? "sand" : "grass"), heightAt: (x) => x / 3 } });
    const before = await first.enter();
    const marker = before.map.markers.addAt(before.explorer.here, { name: "Home", color: rgba(1, 2, 3) });
    before.map.markers.edit(marker, { name: "Hearth", inWorld: true });
    before.map.markers.remove(before.map.markers.addAt(before.explorer.here, { name: "Gone", color: rgba(1, 2, 3) }));
    await first.stop();
    expect(readdirSync(dirname(pathIn(home)))).toEqual(["world-w1.sqlite", "world-w1.sqlite.lock"]);

    const { map, explorer } = await (await explore({ home })).enter({ at: { x: 2, y: 0 }, origin: { x: 9, y: 9 } });
    expect([map.places.size, map.places.segments.length, await recordedTile(map, gridId(-1, 0))]).toEqual([
      15,
      1,
      "sand",
    ]);
    expect((await map.grounds.load(gridId(0, 0))).heights[7]).toBeCloseTo(7 / 3, 1);
    expect([...map.markers]).toMatchObject([{ name: "Hearth", inWorld: true, color: { r: 1, g: 2, b: 3 } }]);
    expect(explorer.positionOf(map.markers.locate([...map.markers][0]))).toEqual({ x: -9344.5, y: -9344.5 });
  });

  test("is sent only what has changed", async () => {
    const { enter, land, frames } = await explore({ home: scratchFolder() });
    const { refresh } = await enter();
    const sent = () => frames.splice(0).reduce((sum, bytes) => sum + bytes, 0);
    const whole = sent();
    await enter({ character: "Bjorn" });
    await refresh(0, 0);
    expect(sent()).toBe(0);
    land.tileAt = () => "sand";
    await refresh(0, 0);
    expect(sent() / whole).toBeCloseTo(1 / 9, 1);
  });

  test("has overviews that follow new ground and merges", async () => {
    const { enter, land, until } = await explore({ home: scratchFolder() });
    const { map, explorer, walkTo } = await enter();
    land.tileAt = () => "sand";
    await enter({ at: { x: 5, y: 0 }, origin: { x: 3, y: 3 }, character: "Bjorn" });
    const shown = (x, y) => {
      const place = map.places.of(gridId(x, y));
      const tiling = map.grounds.tiling({
        segment: explorer.frame.segment,
        level: 4,
        x: place.x >> 4,
        y: place.y >> 4,
      });
      const cell = (along) => Math.floor(((along & 15) * 100 + 50) / 16);
      return tiling?.tilesets[tiling.tiles[cell(place.x) + 100 * cell(place.y)]].name;
    };
    await until(() => shown(0, 0) === "gfx/tiles/grass");
    for (const x of [1, 2, 3]) await walkTo({ x, y: 0 });
    await until(() => shown(2, 0) === "gfx/tiles/sand" && shown(6, 1) === "gfx/tiles/sand");
    expect(shown(0, 0)).toBe("gfx/tiles/grass");
  });

  test("of format 1, as it was first written, opens", async () => {
    const home = homeWith("");
    copyFileSync(FIXTURE, pathIn(home));
    const { enter, problems } = await explore({ home });
    const { map } = await enter({ at: { x: 20, y: 20 } });
    const ground = await map.grounds.load(gridId(0, 0));
    expect([map.places.size, await recordedTile(map, gridId(-1, -1)), problems()]).toEqual([18, "sand", []]);
    expect([ground.heights[30], ground.covers[0].resource.name]).toEqual([7.5, "gfx/tiles/overlay/cplot"]);
    expect([...map.markers].map(({ name, icon }) => [name, icon?.resource.name])).toEqual([
      ["Hearth", undefined],
      ["Deep cave", "gfx/terobjs/mm/cave"],
    ]);
    expect(map.markers.locate([...map.markers][0])).toMatchObject({ x: 50, y: 50 });
  });

  const newer = readFileSync(FIXTURE);
  newer.writeInt32BE(2, 60);
  test.each([
    ["from a newer version", newer, "it is from a newer version of Stenness"],
    ["of something else", Buffer.from("a shopping list"), "it is not a map of Stenness"],
    ["that is damaged", Buffer.concat([readFileSync(FIXTURE).subarray(0, 100), Buffer.alloc(9000, 7)]), "malformed"],
  ])("%s is left as it is, and play goes on", async (_, bytes, reason) => {
    const home = homeWith(bytes);
    const { enter, notices, stop, command } = await explore({ home });
    const { map } = await enter();
    expect(notices.join()).toMatch(new RegExp(`left as it is: .*world-w1.sqlite: .*${reason}.*not saved`));
    expect([map.places.size, await recordedTile(map, gridId(0, 0))]).toEqual([9, "grass"]);
    expect(await command("exportmap")).toContain(reason);
    await stop();
    expect(readFileSync(pathIn(home)).equals(bytes)).toBe(true);
  });

  test("is only read by a second client, which says so", async () => {
    const home = scratchFolder();
    const writer = await explore({ home, land: { tileAt: () => "sand" } });
    const written = await writer.enter();
    const before = readFileSync(pathIn(home));
    const { enter, notices, application, until } = await explore({ home });
    const { map, explorer } = await enter({ at: { x: 2, y: 0 } });
    expect(notices).toEqual([expect.stringContaining("The map is read-only, as another client")]);
    expect([map.places.size, await recordedTile(map, gridId(-1, 0))]).toEqual([15, "sand"]);
    const overview = () => map.grounds.tiling({ segment: explorer.frame.segment, level: 2, x: 0, y: 0 });
    await until(overview);
    expect(overview().tilesets.map(({ name }) => name)).toEqual(["", "gfx/tiles/sand", "gfx/tiles/grass"]);
    await expect(application.mapFiles.import(map, picked(hmapOf()))).rejects.toThrow("another client");
    expect(readFileSync(pathIn(home)).equals(before)).toBe(true);
    await written.walkTo({ x: 0, y: 1 });
    expect([written.map.places.size, writer.problems()]).toEqual([12, []]);
  });

  test("gets what a failed write held with the next one", async () => {
    const { enter, run, problems, until } = await explore({ home: scratchFolder() });
    const { map, explorer } = await enter();
    const { store } = map.journal;
    map.journal.store = { write: () => Promise.reject(new Error("the disk is full")) };
    map.markers.addAt(explorer.here, { name: "Kept", color: rgba(1, 2, 3) });
    await run();
    expect(problems()).toEqual(["saving the map"]);
    const written = [];
    map.journal.store = { write: (changes) => store.write(changes).then(() => written.push(changes.markers.length)) };
    await run(5000);
    await until(() => written.length > 0);
    expect(written).toEqual([1]);
  });

  test("has a name that no server can steer or confuse", () => {
    const worlds = ["../../x", "A", "a", "a.", "a/b", "a_b", "", "x".repeat(500), `${"x".repeat(500)}y`];
    const paths = worlds.map((world) => mapPath("/home", { server: "::1", world, own: "" }));
    expect(new Set(paths.map((path) => path.toLowerCase())).size).toBe(worlds.length);
    for (const path of paths) expect(path.replaceAll("\\", "/")).toMatch(/^\/home\/maps\/[\w.-]+\/[\w.-]{1,100}$/);
  });

  test("is whole after a kill at any moment, and to a reader all the while", async () => {
    const sqlite = await Sqlite.load();
    const path = join(scratchFolder(), "map.sqlite");
    const journalBytes = () => statSync(`${path}-journal`, { throwIfNoEntry: false })?.size ?? 0;
    for (let round = 0; round < 3; round++) {
      const child = spawn(process.execPath, ["--import", "tsx", join(import.meta.dirname, "writer.ts"), path]);
      onTestFinished(() => child.kill("SIGKILL"));
      const closed = once(child, "close");
      let said = "";
      child.stdout.on("data", (text) => {
        said += text;
      });
      await once(child.stdout, "data");
      if (round === 0) {
        const reader = await MapFile.open(sqlite, path);
        for (let look = 0; look < 3; look++)
          expect(new Set(reader.places().map(({ segment }) => segment)).size).toBe(1);
        reader.close();
      }
      // In turn: as the journal begins, while it is written, and once the file itself is being changed.
      const changed = () => statSync(path).mtimeMs;
      for (
        const deadline = Date.now() + 5000;
        journalBytes() <= Math.min(round, 1) * 50_000 && Date.now() < deadline;
      );
      for (
        const [start, deadline] = [changed(), Date.now() + 5000];
        round >= 2 && changed() === start && Date.now() < deadline;
      );
      child.kill("SIGKILL");
      await closed;

      const file = await MapFile.open(sqlite, path);
      const places = file.places();
      const { segment } = places[0];
      expect([file.readOnly, places.length, segment >= Number(said.trim().split("\n").at(-1))]).toEqual([
        false,
        12,
        true,
      ]);
      for (const place of places) {
        const { seen, tiling } = file.ground(place.id);
        expect([place.segment, seen, decodeTiling(tiling).tilesets[0].name]).toEqual([
          segment,
          segment,
          `gfx/tiles/${segment}`,
        ]);
      }
      file.close();
      const check = new Connection(sqlite, path, undefined);
      expect([check.query("PRAGMA integrity_check"), check.query("SELECT count(*) FROM ground")]).toEqual([
        [["ok"]],
        [[12]],
      ]);
      check.close();
    }
  });

  test("is written by the headless command, and there for its next run", async () => {
    const home = scratchFolder();
    const script = join(home, "script.mjs");
    writeFileSync(
      script,
      `export default async (client) => {
        await client.waitFor(() => client.map().segment().current());
        console.log("mine:", client.map().marker().count("Mine"));
        client.map().marker().add("Mine", client.session().current().player().gob().position());
      }`,
    );
    for (const count of [0, 1]) {
      const { stdout, status } = await runCommand([
        "headless",
        "--practice",
        "--scenario",
        "meadow",
        "--home",
        home,
        "--script",
        script,
      ]);
      expect([status, stdout]).toEqual([0, expect.stringContaining(`mine: ${count}`)]);
    }
  });
});
