import * as ui from "../../../src/ui/index.ts";
import { randomSession } from "../random-session.ts";
import { startScreen } from "./page-screen.ts";

const faults = [];
const { canvas, screen, tree } = await startScreen((where, error) => faults.push(`${where}: ${error}`));

const frame = () => requestAnimationFrame(() => screen.draw());
screen.onFrameWanted(frame);
frame();
const gallery = ui.openGallery(tree);
const pixels = () =>
  new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);

/** The steps after which the patched canvas differs from a full redraw. */
function stepsThatDiffer(steps) {
  const act = randomSession(screen, tree);
  return steps.flatMap((numbers, index) => {
    act(...numbers);
    screen.draw();
    if (index % 5 < 4) return [];
    const patched = pixels();
    tree.root.invalidate();
    screen.draw();
    return pixels().every((pixel, at) => pixel === patched[at]) ? [] : [index];
  });
}

Object.assign(window, {
  harness: { ui, screen, tree, gallery, faults, stepsThatDiffer },
  exhibit: (word) => tree.locate(`[name=gallery/${word}]`).find(),
});
