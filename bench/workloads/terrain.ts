import assert from "node:assert";
import { fileURLToPath } from "node:url";
import { createArt } from "../../src/practice/art/index.ts";
import { meshCut } from "../../src/scene/terrain/mesher.ts";
import { copyPatch } from "../../src/scene/terrain/patch.ts";
import { FULL_STYLE } from "../../src/scene/terrain/plan.ts";
import { mapOf, TILED } from "../../test/scene/patches.ts";
import { openStage } from "../../test/scene/stage.ts";
import { median } from "../measure.ts";

const CUT = { x: 1, y: 1 };
const tileAt = (x, y) => (Math.floor(x / 7) + 2 * Math.floor(y / 5)) % 3;
const heightAt = (x, y) => 0.11 * (3 * x + 2 * y + ((31 * x * x + 17 * y * y + 7 * x * y) % 23));

/** Clicks are held against the map's own heights, so there is no second mesh for them. */
async function timeCut(land, plans, rounds) {
  const map = mapOf(land);
  map.grid({ x: 0, y: 0 });
  let mesh = null;
  const build = () => {
    mesh = meshCut(copyPatch(map, CUT), new Map(plans.entries()), FULL_STYLE);
  };
  return { time: await median(build, rounds), mesh };
}

async function plainCut(rounds) {
  const { time, mesh } = await timeCut({ tileAt, heightAt }, [TILED, TILED, TILED], rounds);
  const quads = mesh.layers.reduce((sum, { shape }) => sum + shape.indices.length / 6, 0);
  assert.equal(quads, 625 + 223);
  return time;
}

async function richCut() {
  const variants = [0.1, 0.2, 0.3].map((low, seed) => ({ low, high: 9, seed }));
  const blended = { ...TILED, ground: [], variants, ridgeHeight: 20 };
  const terraced = (x, y) => heightAt(x, y) + 30 * Math.floor((x + y) / 9);
  const plans = [blended, blended, { ...blended, depth: 4, ridgeHeight: Number.POSITIVE_INFINITY }];
  const { time, mesh } = await timeCut({ tileAt, heightAt: terraced }, plans, { warmUp: 50, repeats: 41 });
  assert.ok(mesh.water && mesh.faces.length > 0);
  return time;
}

/** Milliseconds of CPU time, among all the main thread's tasks but those that the page has marked as its own. */
function longestTask(events) {
  const asides = events.filter(({ name }) => name === "aside");
  const [{ pid, tid }] = asides;
  const tasks = events.filter((event) => event.pid === pid && event.tid === tid && event.name.endsWith("RunTask"));
  const isAside = ({ ts, dur }) => asides.some((aside) => aside.ts >= ts && aside.ts <= ts + dur);
  const longestFirst = tasks.filter(({ tdur }) => tdur).sort((a, b) => b.tdur - a.tdur);
  return longestFirst.find((task) => !isAside(task)).tdur / 1000;
}

/** The first ten grids fill the caches and compile the shaders. Memory is compared across the next hundred. */
async function walk() {
  const art = createArt();
  const entry = fileURLToPath(new URL("../app/walk-page.ts", import.meta.url));
  const { page, errors, close } = await openStage((name) => art.get(name)?.bytes, { entry, width: 160, height: 90 });
  try {
    const tools = await page.context().newCDPSession(page);
    const memory = async () => {
      await tools.send("HeapProfiler.collectGarbage");
      const { usedSize, backingStorageSize } = await tools.send("Runtime.getHeapUsage");
      return (usedSize + backingStorageSize) / 2 ** 20;
    };
    await page.evaluate("walk(0, 10)");
    const before = await memory();
    const browser = page.context().browser();
    await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
    await page.evaluate("walk(10, 110)");
    const longest = longestTask(JSON.parse(await browser.stopTracing()).traceEvents);
    const growth = (await memory()) - before;
    assert.deepEqual([errors, await page.evaluate("stage.reports")], [[], []]);
    return { growth, longest };
  } finally {
    await close();
  }
}

export const workloads = [
  {
    id: "M2",
    title: "Build the mesh of one 25×25 cut",
    unit: "ms",
    baseline: 3.1,
    run: () => plainCut({ warmUp: 50, repeats: 41 }),
  },
  {
    id: "M2-cold",
    title: "The same, for the first time",
    unit: "ms",
    baseline: 47,
    run: () => plainCut({ warmUp: 0, repeats: 1 }),
  },
  { id: "cut-rich", title: "Build a cut with variants, cliffs and water", unit: "ms", run: richCut },
  {
    id: "walk-task",
    title: "The longest main-thread task, in CPU time, in a walk across 100 grids",
    unit: "ms",
    run: async () => (await walk()).longest,
  },
  { id: "walk-memory", title: "Memory gained in that walk", unit: "MiB", run: async () => (await walk()).growth },
];
