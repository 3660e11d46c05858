import { Tree } from "../../src/ui/index.ts";
import { inPage } from "../app/in-page.ts";
import { median } from "../measure.ts";
import { growBigTree } from "../ui/big-tree.ts";

/** Milliseconds for one `action` on the big tree, timed in batches over the first `batch` points. */
async function onBigTree(batch, action) {
  const tree = new Tree({
    report(where, error) {
      throw new Error(where, { cause: error });
    },
  });
  growBigTree(tree);
  const points = Array.from({ length: batch }, (_, i) => ({
    x: (i * 7919) % 1000,
    y: (i * 104729) % 750,
    button: 1,
    mods: 0,
  }));
  const run = () => {
    for (const point of points) action(tree, point);
  };
  return (await median(run, { warmUp: 20, repeats: 41 })) / batch;
}

const PAGE = new URL("../ui/page.ts", import.meta.url);
const FLOOD_PAGE = new URL("../app/widgets-page.ts", import.meta.url);

const input = (id, title, baseline, batch, action) => ({
  id,
  title,
  unit: "ms",
  baseline,
  run: () => onBigTree(batch, action),
});

/** Java's figure is its recording and its submitting together, since our script time covers both. */
const drawing = (id, title, baseline) => ({ id, title, unit: "ms", baseline, run: () => inPage(PAGE, "drawing", id) });

export const workloads = [
  input("T1", "one tick of 5,000 widgets", 0.126, 100, (tree) => tree.tick(0.016)),
  input("T2", "one press among 5,000 widgets", 0.00029, 10_000, (tree, point) => tree.pointer.down(point)),
  input("T3", "one hover pass among 5,000 widgets", 0.047, 100, (tree, point) => tree.pointer.hover(point)),
  input("T4", "one pointer motion among 5,000 widgets", 0.047, 100, (tree, point) => tree.pointer.move(point)),
  drawing("D1", "redraw 5,000 widgets that draw nothing", 0.67 + 0.13),
  drawing("D2", "redraw 4,500 filled leaves", 1.29 + 4.0),
  drawing("D3", "redraw 4,500 leaves with one picture", 1.16 + 4.1),
  drawing("D3-leaf", "D3 with one leaf changed", 1.16 + 4.1),
  drawing("D2-mixed", "D2 with no two neighbours alike, so that no fills merge"),
  drawing("D3-mixed", "D3 with no two neighbours alike, so that no pictures merge"),
  {
    id: "W1",
    title: "create 2,000 plain server widgets",
    unit: "ms",
    baseline: 7.1,
    run: () => inPage(FLOOD_PAGE, "flood", false),
  },
  {
    id: "W2",
    title: "create 2,000 server controls and draw them",
    unit: "ms",
    baseline: 147,
    run: () => inPage(FLOOD_PAGE, "flood", true),
  },
  ...["list", "grid", "table"].flatMap((kind) =>
    [100, 1_000_000].map((rows) => ({
      id: `${kind}-${rows}`,
      title: `one frame of scrolling a ${kind} of ${rows.toLocaleString("en")} rows`,
      unit: "ms",
      run: () => inPage(PAGE, "scroll", kind, rows),
    })),
  ),
];
