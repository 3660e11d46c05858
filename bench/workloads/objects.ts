import assert from "node:assert";
import { fileURLToPath } from "node:url";
import { createArt } from "../../src/practice/art/index.ts";
import { CROWD } from "../../src/practice/scenarios/crowd.ts";
import { openStage } from "../../test/scene/stage.ts";

const middle = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The frames of a run through the crowd, in the best quality, with the camera as far out as it goes. */
async function crowdFrames(times = 1) {
  const art = createArt();
  const entry = fileURLToPath(new URL("../app/crowd-page.ts", import.meta.url));
  const options = { entry, quality: "full", width: 1280, height: 720 };
  const { page, errors, close } = await openStage((name) => art.get(name)?.bytes, options);
  try {
    const things = Array.from({ length: times }, (_, seed) => CROWD.things(seed)).flat();
    const { frames, reports } = await page.evaluate(
      async ([placed, walkers, radius]) => {
        stage.views.configure({ renderScale: 0.25 });
        stage.view.zoom(100);
        await stage.fill(placed, walkers, radius);
        return { frames: await stage.measure(200, 120), reports: stage.reports };
      },
      [things, CROWD.walkers * times, CROWD.green],
    );
    assert.deepEqual([...errors, ...reports], []);
    return frames;
  } finally {
    await close();
  }
}

const ofFrames = (times, summarise) => async () => summarise(await crowdFrames(times));
const scriptTime = (frames) => middle(frames.map(({ milliseconds }) => milliseconds));
const most = (name) => (frames) => Math.max(...frames.map((frame) => frame[name]));

export const workloads = [
  {
    id: "crowd",
    title: "script of a frame: 3,000 things, 100 walkers, shadows",
    unit: "ms",
    run: ofFrames(1, scriptTime),
  },
  { id: "crowd-calls", title: "its most draw calls", unit: "calls", run: ofFrames(1, most("calls")) },
  { id: "crowd-triangles", title: "its most triangles", unit: "triangles", run: ofFrames(1, most("triangles")) },
  {
    id: "crowd-x10",
    title: "script of a frame: 30,000 things, 1,000 walkers",
    unit: "ms",
    run: ofFrames(10, scriptTime),
  },
];
