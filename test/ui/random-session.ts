import { rgba } from "../../src/base/color.ts";
import * as ui from "../../src/ui/index.ts";
import { Drawing } from "./drawing.ts";

const KEYS = ["Tab", "ArrowDown", "ArrowRight", "End", "Enter", "Backspace", " ", "a", "Ж"];

/**
 * Fills a tree with the gallery and some painted widgets, and gives `act(kind, a, b)`, which turns three whole numbers
 * into something that a user or a program might do to it.
 */
export function randomSession(screen, tree) {
  const { root, toolkit } = tree;
  const gallery = ui.openGallery(tree);
  let phase = 0;
  const drawing = new Drawing(tree, { w: 120, h: 90 }, (painter) => {
    for (let slot = 0; slot < 6; slot++) painter.surface(root.look("inventory.slot"), 20 * slot, 70, 20, 20);
    painter.fill(phase % 50, 10.4, 30.3, 20, rgba(200, 30, 30, 120));
    if (phase % 3 > 0) painter.pie({ x: 70, y: 40 }, 25, (phase % 10) / 9, { fill: rgba(20, 90, 200, 180) });
    painter.within(5, 5, 60, 50, () => painter.line({ x: 0, y: phase % 60 }, { x: 110, y: 30 }, ui.Palette.gold, 2));
    painter.text(`Phase ${phase % 7}`, 40, 50, root.look(phase % 2 ? "world.nick" : "label"));
  });
  const window = root.add(new ui.Window(tree, { title: "Drawing", size: drawing }), { x: 30, y: 200 });
  window.add(drawing);
  const mirror = screen.layer.root.add(new ui.Mirror(screen.layer, { w: 110, h: 70 }), { x: 600, y: 10 });
  mirror.source = window;
  const sheet = toolkit.styles
    .createSheet()
    .load({ label: { font: { size: 15 } }, button: { bg: { color: rgba(9, 99, 9, 99) } } });

  const at = (a, b) => ({ x: a % root.w, y: b % root.h, button: 1, mods: 0 });
  const some = (a) => {
    const widgets = [...root.descendants()];
    return widgets[a % widgets.length] ?? mirror;
  };
  const actions = [
    (a, b) => screen.pointerMove(at(a, b)),
    (a, b) => screen.pointerDown(at(a, b)) && screen.pointerMove(at(a + (b % 40), b + (a % 30))),
    () => screen.releaseButtons(),
    (a, b) => screen.wheel({ ...at(a, b), notches: (a % 7) - 2.5 }),
    (a) => screen.keyDown({ key: KEYS[a % KEYS.length], mods: 0 }),
    (a, b) => some(a).move({ x: b % 90, y: a % 70 }),
    (a, b) => some(a).resize({ w: b % 200, h: a % 120 }),
    (a) => Object.assign(some(a), { visible: !some(a).visible }),
    (a) => Object.assign(some(a), { enabled: !some(a).enabled }),
    (a, b) => (b % 2 ? some(a).raise() : some(a).lower()),
    (a) => some(a) !== gallery && some(a).remove(),
    (a) => {
      phase = a;
    },
    () => (sheet.installed ? sheet.dispose() : sheet.install()),
    (a, b) => {
      const { x, y, w, h } = some(a).rootBox;
      const middle = { ...at(0, 0), x: x + (w >> 1), y: y + (h >> 1) };
      screen.pointerDown(middle);
      if (b % 4 > 0) screen.pointerUp(middle);
    },
  ];
  return (kind, a, b) => {
    actions[kind % actions.length](a, b);
    tree.tick(0.016);
  };
}
