// Runs in the browser: a walk over endless ground, with grids coming and going as a server would have them.
import "../../test/scene/stage-page.ts";
import { homesteadLand } from "../../src/practice/land/homestead.ts";
import { GRID_SIZE, GRID_TILES } from "../../src/protocol/units.ts";

/** World units in a frame: a hundred times a sprint, so each frame has more building to do than in any real one. */
const STRIDE = 110;

const land = homesteadLand(1);
/** The island again and again. */
const wrap = (tile) => ((tile + 1001 * GRID_TILES) % (2 * GRID_TILES)) - GRID_TILES;
const endless = {
  tileAt: (x, y) => land.tileAt(wrap(x), wrap(y)),
  heightAt: (x, y) => land.heightAt(wrap(x), wrap(y)),
};
const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** In a task of its own, marked as none of the client's. */
async function aside(work) {
  await nextTask();
  performance.mark("aside");
  const result = work();
  performance.clearMarks();
  await nextTask();
  return result;
}

/** Walks east across the columns of grids from `first` to before `end`. */
globalThis.walk = async (first, end) => {
  const { map } = stage.world;
  for (let column = first; column < end; column++) {
    const ahead = column === 0 ? { x: -1, y: -1, w: 3, h: 3 } : { x: column + 1, y: -1, w: 1, h: 3 };
    for (const piece of await aside(() => stage.encodeGround({ ...endless, grids: ahead }).flat())) map.receive(piece);
    map.invalidate({ action: "keep", min: { x: column - 1, y: -1 }, max: { x: column + 1, y: 1 } });
    if (column === 0) await stage.settle();
    for (let x = column * GRID_SIZE; x < (column + 1) * GRID_SIZE; x += STRIDE) {
      await nextTask();
      stage.centre = { x, y: 0.2 * GRID_SIZE };
      stage.draw(1);
      // What stands in for a GPU finishes the frame, and the meshers their cuts.
      await aside(() => stage.colorAt({ x: 0, y: 0 }));
      while (stage.views.statistics().workers.busy > 0) await nextTask();
    }
  }
};
