import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rgba } from "../../src/base/color.ts";
import { importMap } from "../../src/game/explored/import.ts";
import {
  decodeGridRecord,
  decodeHeights,
  decodeMarker,
  encodeRecord,
  HMAP_SIGNATURE,
  RecordSplitter,
} from "../../src/protocol/hmap/index.ts";
import { ResourceRef, Writer } from "../../src/protocol/values/index.ts";
import { scratchFolder } from "../support/scratch.ts";
import { gridId, gridRecord, hmapOf, markRecord, picked, tilesetsOf } from "./files.ts";
import { explore, recordedTile } from "./support.ts";

const CAVE = {
  icon: { resource: new ResourceRef("gfx/terobjs/mm/cave", 3), data: Uint8Array.of(9), thing: 2n ** 63n + 5n },
};

async function withMap(options) {
  const home = scratchFolder();
  const set = await explore({ home, ...options });
  const entered = await set.enter();
  /** Gives what the player is told, while frames run. */
  async function told(work) {
    let outcome = "";
    void work.catch((error) => error.message).then((text) => (outcome = text));
    await set.until(() => outcome);
    return outcome;
  }
  const load = (bytes) => told(set.application.mapFiles.import(entered.map, picked(bytes)));
  return { ...set, ...entered, home, told, load };
}

const stateOf = ({ places, markers }) => [places.segments.map((segment) => [...places.in(segment)]), [...markers]];

describe("records", () => {
  test("of the older versions are read", () => {
    const head = (version) => new Writer().int8(version).int64(-5n).int64(6n).int64(7n).coord({ x: 1, y: -2 });
    const tileset = (writer) => writer.int8(1).string("gfx/tiles/moor").int16(4).int8(0);
    const sized = (version) => tileset(head(version)).int32(10_000).bytes(new Uint8Array(10_000)).int8(0).float32(2.5);
    const bodies = [
      tileset(head(1)).bytes(new Uint8Array(10_000)),
      sized(2),
      sized(3).string("claim").int16(1).bytes(new Uint8Array(1250)).string(""),
    ];
    const grids = bodies.map((body) => decodeGridRecord(body.finish()));
    expect(grids.map(({ id, heights, tiling }) => [id, decodeHeights(heights)[9], tiling.covers.length])).toEqual([
      [-5n, 0, 0],
      [-5n, 2.5, 0],
      [-5n, 2.5, 1],
    ]);
    const mark = (version, kind) => new Writer().int8(version).int64(6n).coord({ x: 3, y: 4 }).string("Old").text(kind);
    const markers = [
      mark(1, "p").color(rgba(1, 2, 3)),
      mark(2, "p")
        .color(rgba(1, 2, 3))
        .int8(1),
      mark(2, "s").int64(8n).string("icon").int16(2),
      mark(3, "s").int64(8n).string("icon").int16(2).int8(1).int8(9),
    ].map((body) => decodeMarker(body.finish()));
    expect(markers.map(({ inWorld, icon }) => inWorld ?? [...icon.data])).toEqual([false, true, [], [9]]);
  });

  test("come out the same however the stream is cut", () => {
    const stream = Buffer.concat([
      markRecord("a", 1, 2),
      encodeRecord("other", new Uint8Array()),
      markRecord("b", 3, 4),
    ]);
    for (let size = 1; size < stream.length; size += 3) {
      const splitter = new RecordSplitter();
      const kinds = [];
      for (let at = 0; at < stream.length; at += size) kinds.push(...splitter.add(stream.subarray(at, at + size)));
      expect([kinds.map(({ kind }) => kind), splitter.betweenRecords]).toEqual([["mark", "other", "mark"], true]);
    }
  });
});

describe("importing", () => {
  test("joins the file's ground to the map's, keeps the newer of each grid, and adds each marker once", async () => {
    const { map, explorer, load } = await withMap();
    const origin = { x: -30, y: 12 };
    const file = hmapOf(
      ...[1, 2, 3].map((x) => gridRecord(x, 0, { tile: "sand", origin })),
      encodeRecord("unknown", Uint8Array.of(1, 2, 3)),
      gridRecord(80, 80, { segment: 78n, tile: "crag" }),
      markRecord("Beach", 3305, -1195),
      markRecord("At sea", 9000, -1195, CAVE),
      markRecord("Lost", 0, 0, { color: rgba(0, 0, 0), origin: 99n }),
    );
    expect(await load(file)).toBe(
      "Imported 4 grids, 3 of them new, and 2 new markers. Left out: 1 marker with no place.",
    );
    expect([await recordedTile(map, gridId(1, 0)), await recordedTile(map, gridId(3, 0))]).toEqual(["grass", "sand"]);
    expect([explorer.locate(gridId(3, 0)), explorer.locate(gridId(80, 80))]).toEqual([{ x: 3, y: 0 }, undefined]);
    expect([...map.markers].map((marker) => explorer.positionOf(map.markers.locate(marker)).x)).toEqual([
      3360.5, 66_005.5,
    ]);

    expect(await load(file)).toContain("0 of them new, and 0 new markers");
    await load(hmapOf(gridRecord(3, 0, { tile: "crag", seen: 2_000_000 })));
    expect(await recordedTile(map, gridId(3, 0))).toBe("crag");
  });

  test("merges the segments that a long file links", async () => {
    const { map, load, enter } = await withMap();
    await enter({ at: { x: 1700, y: 0 }, origin: { x: 1690, y: 0 } });
    await load(hmapOf(...Array.from({ length: 1700 }, (_, x) => gridRecord(x, 0))));
    const [near, far] = [0, 1701].map((x) => map.places.of(gridId(x, 1)));
    expect([map.places.segments.length, far.x - near.x]).toEqual([1, 1701]);
  });

  const good = [gridRecord(5, 5), markRecord("Fine", 500, 500)];
  const stray = { tilesets: tilesetsOf("grass"), covers: [], tiles: new Uint8Array(10_000).fill(1) };
  test.each([
    ["is something else", Buffer.from("PK and so on"), "it is not a map exported from a Haven & Hearth client"],
    ["is empty", Buffer.alloc(0), "it is not a map exported"],
    ["is cut short", hmapOf(...good).subarray(0, -9), "it is damaged or incomplete"],
    ["ends inside a record", hmapOf(...good, good[0].subarray(0, 99)), "its last record is cut short"],
    ["has a tile with no tileset", hmapOf(...good, gridRecord(6, 6, { tiling: stray })), "tile 1 has no tileset"],
    ["is of a later format", hmapOf(...good).fill("2", 14, 15), "it is of a newer format"],
    ["is of a later version", hmapOf(...good, encodeRecord("grid", Uint8Array.of(9))), "the unknown version 9"],
    [
      "has a huge record",
      hmapOf(
        ...good,
        new Writer()
          .string("grid")
          .int32(2 ** 30)
          .finish(),
      ),
      "over 1048576 bytes",
    ],
    ["has a grid beyond reach", hmapOf(gridRecord(6, 6, { coord: { x: 2 ** 30, y: 0 } })), "over 1,048,576 grids"],
    ["is endless zeros", hmapOf(Buffer.alloc(11_000_000)), "over 2,000,000 records"],
  ])("a file that %s is refused, and the map stays as it was", async (_, bytes, reason) => {
    const { map, load } = await withMap();
    const before = stateOf(map);
    expect(await load(bytes)).toMatch(new RegExp(`^old.hmap was not imported: .*${reason}`));
    expect(stateOf(map)).toEqual(before);
  });

  test("any damage gives an import or a clear error, and never costs what was there", async () => {
    const { map, problems, home, command } = await withMap();
    const records = Buffer.concat([
      gridRecord(1, 0),
      gridRecord(2, 0),
      markRecord("a", 1, 1),
      markRecord("b", 2, 2, CAVE),
    ]);
    // Most of a grid is tiles, so the damage is aimed at the fields round them.
    const fields = fc.oneof(fc.nat(70), fc.integer({ min: 10_060, max: 10_150 }), fc.integer({ min: -190, max: -1 }));
    const watched = { signal: new AbortController().signal, onProgress() {} };
    const outcomes = new Set();
    const property = fc.asyncProperty(
      fc.array(fc.tuple(fields, fc.nat(255)), { minLength: 1, maxLength: 4 }),
      fc.boolean(),
      async (damage, isInside) => {
        const bytes = isInside ? Buffer.from(records) : deflateSync(records);
        for (const [at, value] of damage) bytes[(at + 100 * bytes.length) % bytes.length] = value;
        const before = stateOf(map);
        const file = picked(isInside ? hmapOf(bytes) : Buffer.concat([HMAP_SIGNATURE, bytes]));
        const error = await importMap(map, file, watched).then(() => undefined, String);
        outcomes.add(error === undefined);
        if (error)
          expect([error, stateOf(map)]).toEqual([expect.stringMatching(/damaged or incomplete|over \d/), before]);
        expect(await recordedTile(map, gridId(1, 0))).toBe("grass");
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 150 });
    expect([outcomes.size, problems()]).toEqual([2, []]);
    expect(await command(`exportmap ${join(home, "after")}`)).toContain("Exported");
  });

  test("shows its progress in a window whose button cancels it", async () => {
    const { map, application, screen, told, until } = await withMap();
    const noise = () => Uint8Array.from({ length: 10_000 }, () => 3 * Math.random());
    const tiling = () => ({ tilesets: tilesetsOf("a", "b", "c"), covers: [], tiles: noise() });
    const file = picked(hmapOf(...Array.from({ length: 300 }, (_, x) => gridRecord(x, 9, { tiling: tiling() }))));
    const never = { arrayBuffer: () => new Promise(() => {}) };
    const slow = {
      name: file.name,
      size: file.size,
      slice: (start, end) => (start > 400_000 ? never : file.slice(start, end)),
    };
    const importing = application.mapFiles.import(map, slow);
    const bar = screen.layer.locate("window[title=Importing a map] @Progress").find();
    await until(() => bar.value > 0.2);
    await expect(application.mapFiles.export(map)).rejects.toThrow("Another import or export is under way.");
    await screen.layer.locate("button[text=Cancel]").click();
    expect([await told(importing), map.places.size, bar.disposed]).toEqual([
      "The import was cancelled, and the map is as it was.",
      9,
      true,
    ]);
    expect(await told(application.mapFiles.import(map, file))).toContain("Imported 300 grids");
  });
});

describe("exporting", () => {
  test("writes all that another map needs to be the same, and replaces no file", async () => {
    const land = {
      tileAt: (x, y) => ((x * y) % 7 ? "grass" : "sand"),
      heightAt: (x, y) => x - y / 4,
      overlays: { cplot: (x) => x === 3 },
    };
    const { map, explorer, command, home } = await withMap({ land });
    map.markers.addAt(explorer.here, { name: "Höme", color: rgba(1, 2, 3), inWorld: true });
    map.markers.addAt({ ...explorer.here, x: -950 }, { name: "Cave", ...CAVE });
    const path = join(home, "my map.hmap");
    expect(await command(`exportmap ${join(home, "my map")}`)).toBe(`Exported 9 grids and 2 markers to ${path}`);
    const bytes = readFileSync(path);
    expect(await command(`exportmap "${path}"`)).toBe(`The map was not exported: ${path} exists already.`);
    expect(readFileSync(path).equals(bytes)).toBe(true);

    const other = await explore({ home: scratchFolder() });
    const copy = (await other.enter({ at: { x: 90, y: 0 } })).map;
    expect(await other.command(`importmap ${path}`)).toBe("Imported 9 grids, 9 of them new, and 2 new markers.");
    const flat = ({ tilesets, tiles, covers }) =>
      JSON.stringify([tilesets, [...tiles], covers.map(({ bits }) => [...bits])]);
    for (const id of [gridId(0, 0), gridId(-1, 1)]) {
      const [was, is] = [await map.grounds.load(id), await copy.grounds.load(id)];
      expect([flat(is), is.seen]).toEqual([flat(was), was.seen]);
      expect(is.heights.every((height, cell) => Math.abs(height - was.heights[cell]) < 0.01)).toBe(true);
    }
    const placed = ({ markers }) =>
      [...markers].map((marker) => [marker.name, marker.icon, marker.inWorld, markers.locate(marker).x]);
    expect(placed(copy)).toEqual(placed(map));
  });

  test("goes to the data folder unless told otherwise, and says what cannot be read or written", async () => {
    const { command, home } = await withMap();
    expect(await command("exportmap")).toMatch(/Exported 9 grids and 0 markers to .*exports.world-w1-\d{14}\.hmap$/);
    expect(await command("importmap")).toBe("Usage: :importmap FILE");
    expect(await command(`importmap ${home}`)).toContain("there is no file");
    writeFileSync(join(home, "plain"), "");
    expect(await command(`exportmap ${join(home, "plain", "map")}`)).toContain("The map was not exported");
    expect([readdirSync(join(home, "exports")).length, existsSync(join(home, "plain", "map.hmap"))]).toEqual([
      1,
      false,
    ]);
  });
});
