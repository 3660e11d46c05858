import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Random } from "../../src/base/random.ts";
import { MAX_GRIDS } from "../../src/game/world/map.ts";
import {
  compressedLayer,
  decodeGrid,
  encodeGrid,
  GridAssembler,
  heightLayer,
  idLayer,
  MAX_COMPRESSION_DEPTH,
  MAX_INFLATED_BYTES,
  MAX_LAYERS,
  MAX_OVERLAY_AREAS,
  MAX_TRANSFERS,
  overlayLayers,
  plainTileLayer,
  splitGrid,
  tileLayer,
} from "../../src/protocol/map/index.ts";
import { GRID_CELLS } from "../../src/protocol/units.ts";
import { ResourceRef, WireError, Writer } from "../../src/protocol/values/index.ts";
import { makeWorld } from "./support.ts";

const HOME = { x: 0, y: 0 };
const GRASS = new ResourceRef("grass", 1);
const cells = (Type, valueAt) =>
  Type.from({ length: GRID_CELLS }, (_, cell) => valueAt(cell % 100, Math.floor(cell / 100)));
const decode = (...layers) => decodeGrid(encodeGrid(HOME, layers));

describe("grid messages", () => {
  test.each([1, 256, 257])("tiles of %i kinds survive, named or by id", (kinds) => {
    const tiles = cells(Uint16Array, (x, y) => 1000 + ((x + 100 * y) % kinds));
    for (const tileset of [(tile) => tile + 1, (tile) => new ResourceRef(`tile${tile}`, 2)]) {
      const tilesets = new Map([...tiles].map((tile) => [tile, tileset(tile)]));
      const update = decode(compressedLayer([idLayer(-5n), tileLayer(tiles, tilesets)]));
      expect([update.id, update.tiles.join(), update.tilesets]).toEqual([-5n, tiles.join(), tilesets]);
    }
  });

  test.each([
    ["flat", 0, 0.5, 5],
    ["gentle", 0.5, 0.5, 10_009],
    ["steep", 50, 0.5, 20_009],
    ["sheer", 500, 0.5, 40_001],
    ["exact", 0.3, undefined, 40_001],
  ])("%s heights survive, in the narrowest form", (_name, slope, step, bytes) => {
    const heights = cells(Float32Array, (x, y) => slope * (x - y) - 7);
    const layer = heightLayer(heights, step);
    expect(layer.body).toHaveLength(bytes);
    expect(decode(layer).heights.every((height, cell) => Math.abs(height - heights[cell]) < 0.01)).toBe(true);
  });

  test("past each limit a grid is refused", () => {
    const zeros = (length) => compressedLayer([{ name: "x", body: new Uint8Array(length) }]);
    const nested = (depth) => (depth === 0 ? idLayer(1n) : compressedLayer([nested(depth - 1)]));
    expect(decode(zeros(MAX_INFLATED_BYTES - 100), nested(2)).id).toBe(1n);
    expect(() => decode(zeros(MAX_INFLATED_BYTES))).toThrow(/inflates to more than/);
    expect(() => decode(zeros(MAX_INFLATED_BYTES / 2), zeros(MAX_INFLATED_BYTES / 2))).toThrow(/inflates to more than/);
    expect(() => decode(nested(MAX_COMPRESSION_DEPTH + 1))).toThrow(/compressed more than/);
    expect(() => decode(...Array(MAX_LAYERS + 1).fill(idLayer(1n)))).toThrow(/more than 256 layers/);
    const areas = { name: "p", body: new Uint8Array(6 * (MAX_OVERLAY_AREAS + 1)) };
    expect(() => decode({ name: "pi", body: Uint8Array.of() }, areas)).toThrow(/more than 8192 overlay areas/);
  });

  test("garbage in any layer is refused cleanly", () => {
    const layer = fc.record({
      name: fc.constantFrom("z", "m", "t", "t2", "t3", "h", "pi", "p"),
      body: fc.uint8Array(),
    });
    const clean = (layers) => {
      try {
        decode(...layers);
      } catch (error) {
        expect(error).toBeInstanceOf(WireError);
      }
    };
    fc.assert(fc.property(fc.array(layer, { maxLength: 3 }), clean), { seed: 3, numRuns: 300 });
  });
});

describe("pieces", () => {
  const piece = (id, offset, total, bytes) => new Writer().int32(id).int16(offset).int16(total).bytes(bytes).finish();

  test("pieces join in any order, however they overlap", () => {
    const joins = (message, seed) => {
      const random = new Random(seed);
      const assembler = new GridAssembler();
      let joined: Uint8Array | undefined;
      while (!joined) {
        const offset = random.below(message.length);
        joined = assembler.add(piece(1, offset, message.length, message.subarray(offset, offset + 4)), 0);
      }
      expect(joined).toEqual(message);
    };
    fc.assert(fc.property(fc.uint8Array({ minLength: 1, maxLength: 60, size: "max" }), fc.integer(), joins), {
      seed: 4,
    });
  });

  test("a transfer is dropped when it stalls or is crowded out, and a piece must fit", () => {
    const assembler = new GridAssembler();
    const half = (id, offset, now) => assembler.add(piece(id, offset, 2, Uint8Array.of(1)), now);
    expect([half(1, 0, 0), half(1, 1, 11), half(1, 0, 20)]).toEqual([undefined, undefined, Uint8Array.of(1, 1)]);
    for (let id = 0; id <= MAX_TRANSFERS; id++) half(id, 0, 20);
    expect([half(MAX_TRANSFERS, 1, 20), half(0, 1, 20)]).toEqual([Uint8Array.of(1, 1), undefined]);
    expect(() => half(1, 2, 20)).toThrow(/past its total/);
    expect(() => splitGrid(1, new Uint8Array(0x10000))).toThrow(/more than 65535/);
  });
});

describe("the map", () => {
  test("the nine grids round a place are asked for four times, nearest first, and then anew if still wanted", () => {
    const { world, requests } = makeWorld();
    const times = () => requests.filter((grid) => grid === "-1,0").length;
    world.map.want({ x: -1, y: 1 });
    world.map.want({ x: -1, y: 1 });
    expect([requests[0], requests.length]).toEqual(["-1,0", 9]);
    for (let tenth = 0; tenth < 100; tenth++) world.tick(0.1);
    expect(times()).toBe(4);
    world.map.want({ x: -1, y: 1 });
    expect(times()).toBe(5);
  });

  test("it is ready once the ground in view has come, and asks no more", () => {
    const { world, requests, sendGrid } = makeWorld();
    const centre = { x: 550, y: 550 };
    world.map.want(centre);
    for (const grid of requests.splice(0)) {
      expect(world.map.readyAround(centre)).toBe(false);
      const [x, y] = grid.split(",").map(Number);
      sendGrid({ x, y }, [idLayer(1n)]);
    }
    world.tick(2);
    world.map.want(centre);
    expect([world.map.readyAround(centre), requests]).toEqual([true, []]);
  });

  test("heights are bilinear across a border, and tiles and overlays are found at negative coordinates", () => {
    const { world, sendGrid } = makeWorld({ acceptEveryGrid: true });
    const { map } = world;
    sendGrid({ x: -1, y: 0 }, [
      plainTileLayer(new Uint8Array(GRID_CELLS).fill(4), new Map([[4, GRASS]])),
      heightLayer(cells(Float32Array, (_x, y) => 22 * y)),
      ...overlayLayers([{ resource: 8, mask: cells(Uint8Array, (x, y) => x === 99 && y === 1) }]),
    ]);
    const position = { x: -5.5, y: 5.5 };
    expect([map.heightAt(position), world.groundAt(position)]).toEqual([undefined, "grass"]);
    sendGrid(HOME, [heightLayer(new Float32Array(GRID_CELLS).fill(44))]);
    expect(map.heightAt(position)).toBe((0 + 22 + 44 + 44) / 4);
    expect([map.overlaysAt({ x: -1, y: 1 }), map.overlaysAt({ x: -1, y: 2 })]).toEqual([[8], []]);
  });

  test("a refresh keeps the old grid until a sound answer comes; trimming drops grids and requests", () => {
    const { world, sendGrid, faults } = makeWorld();
    const { map } = world;
    const events = [];
    map.onGrid(({ id, revision }) => events.push(`grid ${id}.${revision}`));
    map.onDrop(({ id }) => events.push(`drop ${id}`));
    map.want(HOME);
    const first = sendGrid(HOME, [idLayer(1n)]);
    sendGrid({ x: 1, y: 0 }, [idLayer(2n)]);
    expect(sendGrid(HOME, [idLayer(9n)])).toBe(first);
    map.invalidate({ action: "refresh", grid: HOME });
    expect(sendGrid(HOME, [idLayer(9n), { name: "h", body: Uint8Array.of(7) }])).toBe(first);
    expect(sendGrid(HOME, [idLayer(3n)]).tiles).toBe(first.tiles);
    map.invalidate({ action: "keep", min: { x: -1, y: -1 }, max: HOME });
    expect(sendGrid({ x: 1, y: 1 }, [])).toBeUndefined();
    map.invalidate({ action: "clear" });
    expect(events).toEqual(["grid 1.1", "grid 2.2", "grid 3.3", "drop 2", "drop 3"]);
    expect([map.grid(HOME), faults]).toEqual([undefined, ["map: unknown height format 7"]]);
  });

  test("past the limit the farthest grid goes", () => {
    const { world, sendGrid } = makeWorld({ acceptEveryGrid: true });
    for (let x = MAX_GRIDS; x >= 0; x--) sendGrid({ x, y: 0 }, []);
    expect([...world.map.grids]).toHaveLength(MAX_GRIDS);
    expect(world.map.grid({ x: MAX_GRIDS, y: 0 })).toBeUndefined();
  });
});
