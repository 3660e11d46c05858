import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rgba } from "../../src/base/color.ts";
import { OverviewBuilder } from "../../src/game/explored/overview.ts";
import { Places } from "../../src/game/explored/places.ts";
import { scratchFolder } from "../support/scratch.ts";
import { gridId, tilesetsOf } from "./files.ts";
import { explore, recordedTile } from "./support.ts";

const RED = rgba(255, 0, 0);
const between = (map, a, b) => {
  const [from, to] = [a, b].map(([x, y]) => map.places.of(gridId(x, y)));
  return from.segment === to.segment ? [to.x - from.x, to.y - from.y] : "apart";
};

describe("the index", () => {
  test("keeps every grid where it truly lies, in one segment with all that it was ever seen beside", () => {
    const coordinate = fc.integer({ min: -8, max: 8 });
    const view = fc.record({ x: coordinate, y: coordinate, shift: coordinate });
    const property = fc.property(fc.array(view, { maxLength: 40 }), (views) => {
      const places = new Places(() => {});
      const seen = views.map(({ x, y, shift }) => {
        const grids = [0, 1, 2, 3].map((corner) => [x + (corner & 1), y + (corner >> 1)]);
        places.join(
          grids.map(([column, row]) => ({ id: gridId(column, row), x: column + shift, y: row - 3 * shift })),
          true,
        );
        return grids;
      });
      for (const grids of seen) for (const grid of grids) expect(between({ places }, grids[0], grid)).not.toBe("apart");
      const all = seen.flat();
      for (const [x, y] of all) {
        expect(["apart", [x - all[0][0], y - all[0][1]]]).toContainEqual(between({ places }, all[0], [x, y]));
      }
      expect(places.segments.reduce((sum, segment) => sum + places.sizeOf(segment), 0)).toBe(places.size);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test("an overview drawn from overviews is the one drawn from the grids", () => {
    const tilesets = tilesetsOf("a", "b", "c");
    const tiling = {
      tilesets,
      covers: [],
      tiles: Uint8Array.from({ length: 10_000 }, (_, cell) => ((cell * cell) % 7) % 3),
    };
    const square = (level) => ({ segment: 1, level, x: -21 >> level, y: 13 >> level });
    const named = ({ tiles, tilesets }) => [...tiles].map((tile) => tilesets[tile].name).join();
    let stepwise = tiling;
    for (let level = 1; level <= 8; level++) {
      stepwise = new OverviewBuilder(square(level)).add(stepwise, square(level - 1)).finish();
      expect(named(stepwise)).toBe(named(new OverviewBuilder(square(level)).add(tiling, square(0)).finish()));
    }
  });
});

describe("recording", () => {
  test("two characters share one map, whose segments merge with their markers when they meet", async () => {
    const { enter } = await explore();
    const first = await enter();
    const second = await enter({ at: { x: 5, y: 0 }, origin: { x: 40, y: -7 }, character: "Bjorn" });
    const { map } = first;
    const marker = map.markers.addAt(second.explorer.here, { name: "Far", color: RED });
    expect([second.map === map, map.places.segments.length, between(map, [0, 0], [5, 0])]).toEqual([true, 2, "apart"]);

    for (const x of [1, 2, 3]) await first.walkTo({ x, y: 0 });
    expect([map.places.segments.length, between(map, [0, 0], [5, 0])]).toEqual([1, [5, 0]]);
    expect(first.explorer.positionOf(map.markers.locate(marker))).toEqual({ x: 5 * 1100 + 555.5, y: 555.5 });
    expect(second.explorer.locate(gridId(0, 0))).toEqual({ x: -40, y: 7 });
  });

  test("each world has its own map, and so has a character after :chrmap, until it goes back", async () => {
    const { enter, command, until } = await explore({ home: scratchFolder() });
    const other = await enter({ world: "w2", at: { x: 30, y: 0 } });
    const { explorer, map, walkTo } = await enter();
    await walkTo({ x: 1, y: 0 });
    expect([map.places.size, other.map.places.size]).toEqual([12, 9]);

    expect(await command("chrmap Scout")).toContain('"Scout"');
    await until(() => explorer.frame);
    expect([explorer.map.name.own, explorer.map.places.size]).toEqual(["Scout", 9]);
    expect((await enter()).map).toBe(explorer.map);
    await command("chrmap");
    await until(() => explorer.frame);
    expect(explorer.map.places.size).toBe(12);
  });

  test("ground is recorded again when it changes, but snow does not hide what lay under it", async () => {
    const { enter, land, until } = await explore({ land: { tileAt: (x) => (x === 0 ? "sand" : "grass") } });
    const { map, refresh } = await enter();
    land.tileAt = (x) => (x < 2 ? "snow" : "crag");
    await refresh(0, 0);
    await until(() => map.grounds.of(gridId(0, 0)).tilesets.length > 2);
    const tiles = await Promise.all([0, 1, 2].map((cell) => recordedTile(map, gridId(0, 0), cell)));
    expect(tiles).toEqual(["sand", "grass", "crag"]);
  });

  test("other ground under the same coordinates is not joined to the old", async () => {
    const { enter, land } = await explore();
    const { map, refresh } = await enter();
    land.idAt = (x, y) => gridId(x + 100, y);
    await refresh(0, 0);
    await refresh(1, 0);
    expect([between(map, [0, 0], [100, 0]), between(map, [100, 0], [101, 0])]).toEqual(["apart", [1, 0]]);
    expect(between(map, [0, 0], [1, 1])).toEqual([1, 1]);
  });

  test("a grid that another has replaced keeps its ground, in a segment of its own", async () => {
    const { enter, land } = await explore();
    const { map } = await enter();
    land.idAt = (x, y) => (x === 1 && y === 1 ? 5n : undefined);
    await enter({ character: "Bjorn" });
    expect([between(map, [0, 0], [1, 1]), await recordedTile(map, gridId(1, 1))]).toEqual(["apart", "grass"]);
    expect(map.places.of(5n).segment).toBe(map.places.of(gridId(0, 0)).segment);
  });

  test(":rmseg deletes the character's segment, after asking if it holds work, and what is in sight comes back", async () => {
    const { enter, command, until } = await explore({ home: scratchFolder() });
    await enter({ at: { x: 50, y: 0 } });
    const { map, explorer, walkTo } = await enter();
    await walkTo({ x: 1, y: 0 });
    map.markers.addAt(explorer.here, { name: "Mine", color: RED });
    expect(await command("rmseg")).toBe(
      "This segment has 12 grids and 1 marker. To delete them for good, type :rmseg yes",
    );
    expect(await command("rmseg yes")).toBe("Deleted 12 grids and 1 marker.");
    await until(() => explorer.frame);
    expect([map.places.size, map.markers.size, map.places.of(gridId(-1, 0))]).toEqual([18, 0, undefined]);
    expect(await recordedTile(map, gridId(1, 0))).toBe("grass");
  });

  test("with nothing drawn it loads no resource, and holds only the grids of late", async () => {
    const { enter, fetched, run } = await explore({ home: scratchFolder() });
    const { map, walkTo } = await enter();
    for (let x = 1; x <= 6; x++) await walkTo({ x: 3 * x, y: 0 });
    await run(11_000);
    await walkTo({ x: 19, y: 0 });
    expect([fetched, map.grounds.of(gridId(0, 0)), map.journal.unsaved.size]).toEqual([[], undefined, 0]);
    expect(await recordedTile(map, gridId(0, 0))).toBe("grass");
  });
});
