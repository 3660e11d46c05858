import { expect, test } from "vitest";
import { ResourceTable } from "../../src/game/resource-table.ts";
import { World } from "../../src/game/world/world.ts";
import { createArt } from "../../src/practice/art/index.ts";
import { encodeGrid, heightLayer, splitGrid, tileLayer } from "../../src/protocol/map/index.ts";
import { GRID_CELLS, GRID_TILES } from "../../src/protocol/units.ts";
import { ResourceRef } from "../../src/protocol/values/index.ts";
import { ResourcePool } from "../../src/resources/pool.ts";

const art = createArt();
const ROWS = ["grass", "grass", "grass", "beach", "beach", "water", "deep", "rocks/gneiss", "missing"];

/** Each row is of one ground, and steps up by 30 after its sixth tile and by 20 after its tenth. */
function steppedWorld() {
  const fetched = [];
  const fetch = async (name) => fetched.push(name) && art.get(name).bytes;
  const resources = new ResourceTable(new ResourcePool({ fetch }, () => {}));
  const world = new World({ resources, report() {}, requestGrid() {}, acceptEveryGrid: true });
  const cells = (read) =>
    Array.from({ length: GRID_CELLS }, (_, at) => read(at % GRID_TILES, Math.floor(at / GRID_TILES)));
  const tilesets = new Map(
    ROWS.map((name, id) => [id, resources.bind(id, new ResourceRef(`gfx/tiles/${name}`, -1)) ?? id]),
  );
  const layers = [
    tileLayer(Uint16Array.from(cells((_, y) => y % ROWS.length)), tilesets),
    heightLayer(Float32Array.from(cells((x) => (x > 9 ? 50 : x > 5 ? 30 : 0)))),
  ];
  for (const piece of splitGrid(1, encodeGrid({ x: 0, y: 0 }, layers))) world.map.receive(piece);
  return { ground: world.ground, fetched };
}

test("deep water, rock and cliffs are obstacles, and shallows, slopes and unknown ground are not", async () => {
  const { ground } = steppedWorld();
  await ground.loaded().promise;
  const at = (x, y) => ground.obstacleAt({ x, y });
  expect([4, 5, 6, 9].map((x) => at(x, 1))).toEqual([undefined, "ridge", undefined, undefined]);
  expect([3, 4, 5, 6, 7, 8].map((y) => at(5, y))).toEqual([undefined, undefined, undefined, "deep", "wall", undefined]);
  expect([at(-5, 1), at(99, 1)]).toEqual([undefined, undefined]);
});

test("no tileset is loaded until somebody asks", () => {
  expect(steppedWorld().fetched).toEqual([]);
});
