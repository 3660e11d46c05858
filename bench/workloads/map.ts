import assert from "node:assert/strict";
import { createWriteStream } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { pipeline } from "node:stream/promises";
import { setTimeout as pause } from "node:timers/promises";
import { createDeflate } from "node:zlib";
import { createNoise2D } from "simplex-noise";
import { systemClock } from "../../src/base/clock.ts";
import { Random } from "../../src/base/random.ts";
import { MapStores } from "../../src/client/map/stores.ts";
import { importMap } from "../../src/game/explored/import.ts";
import { ExploredMaps } from "../../src/game/explored/maps.ts";
import { loadNodeGraphics } from "../../src/host/canvas.ts";
import { MapWorkers } from "../../src/host/map/map-workers.ts";
import { MapPictures } from "../../src/hud/map/pictures/map-pictures.ts";
import { Viewport } from "../../src/hud/map/viewport.ts";
import { PictureCache } from "../../src/hud/pictures.ts";
import { encodeGridRecord, encodeHeights, encodeRecord, HMAP_SIGNATURE } from "../../src/protocol/hmap/index.ts";

// The map is a square of grids, on a real disk and behind the real worker, so dist/ must be built.

const WINDOW = { w: 1000, h: 700 };
const WATCHED = { signal: new AbortController().signal, onProgress() {} };
const clock = systemClock(globalThis);
const fail = (where, error) => assert.fail(`${where}: ${error}`);

/** Patches of eight kinds of ground on rolling hills. */
function samples() {
  const random = new Random(1);
  const noise = createNoise2D(() => random.next());
  const tilesets = Array.from({ length: 8 }, (_, index) => ({ name: `gfx/tiles/${index}`, version: 1, priority: 0 }));
  return Array.from({ length: 31 }, (_, sample) => {
    const field = (scale) => (_, cell) => noise(10 * sample + (cell % 100) / scale, cell / 100 / scale);
    const tiles = Uint8Array.from(Array.from({ length: 10_000 }, field(45)), (value) => 4 + 3.9 * value);
    const heights = Float32Array.from(Array.from({ length: 10_000 }, field(70)), (value) => Math.round(60 * value));
    return { tiling: { tilesets, tiles, covers: [] }, heights: encodeHeights(heights) };
  });
}

async function writeHmap(path, side) {
  const grounds = samples();
  function* records() {
    for (let index = 0; index < side * side; index++) {
      const coord = { x: index % side, y: Math.floor(index / side) };
      const id = BigInt.asIntN(64, BigInt(index + 1) * 0x9e3779b97f4a7c15n);
      yield encodeRecord(
        "grid",
        encodeGridRecord({ id, segment: 1n, seen: 1, coord, ...grounds[index % grounds.length] }),
      );
    }
  }
  await writeFile(path, HMAP_SIGNATURE);
  await pipeline(records, createDeflate({ level: 1 }), createWriteStream(path, { flags: "a" }));
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Imports a map of that many grids, and gives what `measure` makes of it. */
async function withImported(grids, measure) {
  const home = await mkdtemp(join(tmpdir(), "stenness-bench-"));
  const side = Math.round(Math.sqrt(grids));
  const workers = new MapWorkers(home, fail);
  const maps = new ExploredMaps({ clock, report: fail, notify: fail }, new MapStores(workers, fail).open);
  async function reopen() {
    await maps.close();
    const { map } = maps.use({ server: "bench", world: "", own: "" });
    await map.opened.promise;
    return map;
  }
  try {
    await writeHmap(join(home, "map.hmap"), side);
    const map = await reopen();
    const importing = await timed(() => importMap(map, join(home, "map.hmap"), WATCHED));
    assert.equal(map.places.size, side * side);
    return await measure({ importing, reopen, map, side });
  } finally {
    await maps.close();
    await workers.close();
    await rm(home, { recursive: true });
  }
}

/** From one pixel a tile out to the last level, waiting at each until the window is wholly drawn. */
async function zoomOut(map, side, pictures) {
  const centre = { segment: map.places.segments[0], x: 50 * side, y: 50 * side };
  for (let zoom = 0; zoom >= -8; zoom--) {
    const squares = new Viewport(centre, zoom, WINDOW).squares();
    for (;;) {
      const drawn = squares
        .map((square) => map.grounds.tiling(square))
        .filter(Boolean)
        .map((tiling) => pictures.ground(tiling, map.resources));
      if (!map.grounds.busy && drawn.length > 0 && drawn.every(Boolean)) break;
      await pause(4);
    }
  }
}

async function zooming({ reopen, side }, warm) {
  const pictures = new MapPictures(new PictureCache(await loadNodeGraphics()), clock);
  if (warm) await zoomOut(await reopen(), side, pictures);
  const map = await reopen();
  return timed(() => zoomOut(map, side, pictures));
}

async function longestPause({ reopen }) {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  await reopen();
  delays.disable();
  return delays.max / 1e6;
}

const JOBS = [
  ["import", "import an .hmap file", ({ importing }) => importing],
  ["export", "export an .hmap file", ({ map }) => timed(() => map.requireStore("read").export(undefined, WATCHED))],
  ["open", "open the map", ({ reopen }) => timed(reopen)],
  ["open-pause", "the main thread's longest pause while opening the map", longestPause],
  ["zoom-first", "zoom out through every level, for the first time", (set) => zooming(set, false)],
  ["zoom", "zoom out through every level, in a later run", (set) => zooming(set, true)],
];

export const workloads = JOBS.flatMap(([id, title, measure]) =>
  [1000, 10_000].map((grids) => ({
    id: `map-${id}-${grids / 1000}k`,
    title: `${title}: ${grids.toLocaleString("en")} grids`,
    unit: "ms",
    run: () => withImported(grids, measure),
  })),
);
