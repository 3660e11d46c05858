// The drawing workloads. Each gives the median script time of a frame in milliseconds, one frame to an animation frame.
import { Grid, ListBox, Palette, Picture, Table, textRows } from "../../src/ui/index.ts";
import { startScreen } from "../../test/ui/browser/page-screen.ts";
import { median } from "../measure.ts";
import { growBigTree } from "./big-tree.ts";

const { graphics, screen, tree } = await startScreen((where, error) => {
  throw new Error(where, { cause: error });
});

function frames(change) {
  const frame = () => {
    change();
    if (screen.draw().length === 0) throw new Error("The frame drew nothing.");
  };
  return median(frame, { warmUp: 40, repeats: 41, prepare: () => new Promise(requestAnimationFrame) });
}

function leafPicture(index) {
  const canvas = graphics.createCanvas(10, 16);
  const context = canvas.getContext("2d");
  context.fillStyle = `hsl(${index * 47} 60% 50% / 0.8)`;
  context.fillRect(1, 1, 8, 14);
  return new Picture(canvas.transferToImageBitmap());
}

const pictures = Array.from({ length: 16 }, (_, index) => leafPicture(index));
const colors = Object.values(Palette);

function fullRedraw(drawLeaf) {
  for (const [index, leaf] of growBigTree(tree, drawLeaf).entries()) leaf.index = index;
  return frames(() => tree.root.invalidate());
}

function oneLeafChanged() {
  const leaves = growBigTree(tree, (painter) => painter.picture(pictures[0], 0, 0));
  let turn = 0;
  screen.draw();
  return frames(() => leaves[(turn++ * 7919) % leaves.length].invalidate());
}

const size = { w: 400, h: 300 };

const SCROLLERS = {
  list: () => new ListBox(tree, { size, row: textRows((item) => `Row ${item}`) }),
  grid: () => new Grid(tree, { size, drawCell: (painter, item) => painter.picture(pictures[item % 16], 8, 8) }),
  table() {
    const table = new Table(tree, { size });
    table.columns = ["Name", "Quality", "Weight"].map((title) => ({
      title,
      stretch: 1,
      cell: textRows((item) => `${title} ${item}`),
    }));
    return table;
  },
};

/** Turns the wheel back and forth in the middle of the rows. A grid's row is ten cells. */
function scroll(kind, rows) {
  const control = tree.root.add(SCROLLERS[kind]());
  control.items = { length: kind === "grid" ? 10 * rows : rows, at: (index) => index };
  control.bar.value = control.bar.max / 2;
  let turn = 0;
  return frames(() => screen.wheel({ x: 50, y: 50, mods: 0, notches: turn++ % 20 < 10 ? 1 : -1 }));
}

const DRAWINGS = {
  D1: () => fullRedraw(),
  D2: () => fullRedraw((painter) => painter.fill(0, 0, 10, 16, Palette.ember)),
  D3: () => fullRedraw((painter) => painter.picture(pictures[0], 0, 0)),
  "D2-mixed": () =>
    fullRedraw(function (painter) {
      painter.fill(0, 0, 10, 16, colors[this.index % colors.length]);
    }),
  "D3-mixed": () =>
    fullRedraw(function (painter) {
      painter.picture(pictures[this.index % pictures.length], 0, 0);
    }),
  "D3-leaf": oneLeafChanged,
};

window.harness = { drawing: (id) => DRAWINGS[id](), scroll };
