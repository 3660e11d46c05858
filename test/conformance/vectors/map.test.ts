import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { WorldMap } from "../../../src/game/world/map.ts";
import { decodeGridRequest, encodeGridRequest, splitGrid } from "../../../src/protocol/map/index.ts";
import { DatagramType, datagramOf } from "../../../src/protocol/transport/datagram.ts";
import { GRID_TILES } from "../../../src/protocol/units.ts";
import { Reader } from "../../../src/protocol/values/index.ts";
import { readFixtureJson } from "../fixtures.ts";
import { floatNotation, fromHex, toHex } from "./notation.ts";

const sha256 = (cells) => createHash("sha256").update(cells).digest("hex");
const byTile = (a, b) => a.tile - b.tile;

function freshMap() {
  const faults = [];
  const requests = [];
  const map = new WorldMap({
    requestGrid: (grid) => requests.push(grid),
    report: (_where, error) => faults.push(error),
  });
  return { map, faults, requests };
}

function expectGrid(map, coord, expected) {
  const grid = map.grid(coord);
  const tileset = (key) => (typeof key === "number" ? { res: key } : { ...key });
  expect({
    coord: [grid.coord.x, grid.coord.y],
    id: String(grid.id),
    tilesUsed: [...new Set(grid.tiles)].map((tile) => ({ tile, ...tileset(map.tileset(tile)) })).sort(byTile),
    tilesSha256: sha256(grid.tiles),
    heightsSha256: sha256(grid.heights),
    samples: expected.samples.map(([x, y]) => {
      const tile = { x: coord.x * GRID_TILES + x, y: coord.y * GRID_TILES + y };
      return [x, y, map.tile(tile), floatNotation(map.cornerHeight(tile))];
    }),
    overlays: grid.overlays.map(({ resource, mask }) => ({
      res: resource,
      count: mask.reduce((sum, covered) => sum + covered),
      sha256: sha256(mask),
    })),
  }).toEqual({ ...expected, tilesUsed: expected.tilesUsed.toSorted(byTile) });
}

describe("the map", () => {
  const { grids, fragments } = readFixtureJson("vectors", "map.json");

  test.each(grids)("grid: $name", ({ steps }) => {
    const { map, faults } = freshMap();
    steps.forEach(({ base64, grid, error = false }, transfer) => {
      const message = Buffer.from(base64, "base64");
      const coord = new Reader(message).coord();
      map.invalidate({ action: "refresh", grid: coord });
      for (const piece of splitGrid(transfer, message)) map.receive(piece);
      expect(faults.splice(0).map(({ name }) => name)).toEqual(error ? ["WireError"] : []);
      if (!error) expectGrid(map, coord, grid);
    });
  });

  test.each(fragments)("pieces: $name", ({ coord: [x, y], requested, request, steps, grid }) => {
    const { map, faults, requests } = freshMap();
    const coord = { x, y };
    if (requested) map.invalidate({ action: "refresh", grid: coord });
    expect(requests).toEqual(requested ? [coord] : []);
    expect(toHex(datagramOf(DatagramType.mapRequest, encodeGridRequest(coord)))).toBe(request);
    expect(decodeGridRequest(fromHex(request).subarray(1))).toEqual(coord);
    for (const { datagram, loaded } of steps) {
      map.receive(fromHex(datagram).subarray(1));
      expect(map.grid(coord) !== undefined).toBe(loaded);
    }
    expect(faults).toEqual([]);
    if (grid) expectGrid(map, coord, grid);
  });
});
