import assert from "node:assert";
import { fileURLToPath } from "node:url";
import { createArt } from "../../src/practice/art/index.ts";
import { CROWD } from "../../src/practice/scenarios/crowd.ts";
import { openStage } from "../../test/scene/stage.ts";

const [WARM_UP, FRAMES] = [180, 180];

/** A run through the crowd, in the best quality, with the camera as far out as it goes. */
async function runThroughCrowd(times = 1) {
  const art = createArt();
  const entry = fileURLToPath(new URL("../app/crowd-page.ts", import.meta.url));
  const options = { entry, quality: "full", width: 1280, height: 720 };
  const { page, errors, close } = await openStage((name) => art.get(name)?.bytes, options);
  try {
    const things = Array.from({ length: times }, (_, seed) => CROWD.things(seed)).flat();
    await page.evaluate(
      async ([placed, walkers, radius, frames]) => {
        stage.views.configure({ renderScale: 0.25 });
        stage.view.zoom(100);
        await stage.fill(placed, walkers, radius);
        await stage.run(frames);
      },
      [things, CROWD.walkers * times, CROWD.green, WARM_UP],
    );
    // In the main thread's own time, which leaves out waiting for the GPU and for a core.
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const busy = async () =>
      (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration").value;
    const before = await busy();
    const frames = await page.evaluate((count) => stage.run(count), FRAMES);
    const milliseconds = (1000 * ((await busy()) - before)) / FRAMES;
    assert.deepEqual([...errors, ...(await page.evaluate(() => stage.reports))], []);
    const most = (name) => Math.max(...frames.map((frame) => frame[name]));
    return { milliseconds, calls: most("calls"), triangles: most("triangles") };
  } finally {
    await close();
  }
}

const figure = (times, name) => async () => (await runThroughCrowd(times))[name];

export const workloads = [
  {
    id: "crowd",
    title: "script of a frame: 3,000 things, 100 walkers, shadows",
    unit: "ms",
    run: figure(1, "milliseconds"),
  },
  { id: "crowd-calls", title: "its most draw calls", unit: "calls", run: figure(1, "calls") },
  { id: "crowd-triangles", title: "its most triangles", unit: "triangles", run: figure(1, "triangles") },
  {
    id: "crowd-x10",
    title: "script of a frame: 30,000 things, 1,000 walkers",
    unit: "ms",
    run: figure(10, "milliseconds"),
  },
];
