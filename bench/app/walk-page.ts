// Runs in the browser: a walk over endless ground, with grids coming and going as a server would have them.
import "../../test/scene/stage-page.ts";
import { homesteadLand } from "../../src/practice/land/homestead.ts";
import { GRID_SIZE, GRID_TILES } from "../../src/protocol/units.ts";

/** World units in a frame: forty times a sprint, so each frame has more building to do than in any real one. */
const STRIDE = 55;

const land = homesteadLand(1);
/** The island again and again. */
const wrap = (tile) => ((tile + 1001 * GRID_TILES) % (2 * GRID_TILES)) - GRID_TILES;
const endless = {
  tileAt: (x, y) => land.tileAt(wrap(x), wrap(y)),
  heightAt: (x, y) => land.heightAt(wrap(x), wrap(y)),
};
const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** Walks east across the columns of grids from `first` to before `end`. Gives the milliseconds of each task. */
globalThis.walk = async (first, end) => {
  const tasks = [];
  const timed = async (task) => {
    const start = performance.now();
    task();
    tasks.push(performance.now() - start);
    await nextTask();
  };
  const { map } = stage.world;
  for (let column = first; column < end; column++) {
    const ahead = column === 0 ? { x: -1, y: -1, w: 3, h: 3 } : { x: column + 1, y: -1, w: 1, h: 3 };
    for (const pieces of stage.encodeGround({ ...endless, grids: ahead })) {
      await timed(() => {
        for (const piece of pieces) map.receive(piece);
      });
    }
    await timed(() => map.invalidate({ action: "keep", min: { x: column - 1, y: -1 }, max: { x: column + 1, y: 1 } }));
    if (column === 0) await stage.settle();
    for (let x = column * GRID_SIZE; x < (column + 1) * GRID_SIZE; x += STRIDE) {
      stage.centre = { x, y: 0.2 * GRID_SIZE };
      await timed(() => stage.draw(1));
      // What stands in for a GPU finishes the frame, and the meshers their cuts.
      stage.colorAt({ x: 0, y: 0 });
      while (stage.views.statistics().workers.busy > 0) await nextTask();
    }
  }
  return tasks;
};
