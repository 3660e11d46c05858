import { FakeClock } from "../../src/base/fake-clock.ts";
import { loadNodeGraphics } from "../../src/host/canvas.ts";
import { Screen, Toolkit, Tree, Widget } from "../../src/ui/index.ts";

/** A tree on a 400 by 300 screen, with the user's hands. Without `graphics` nothing is painted. */
export function stage(options = {}) {
  const [faults, sent] = [[], []];
  const report = (where, error) => faults.push({ where, error });
  const clock = new FakeClock();
  const toolkit = new Toolkit({ clock, ...options });
  const canvas = options.graphics?.createCanvas(1, 1);
  const screen = new Screen({ toolkit, report, canvas });
  const tree = new Tree({ toolkit, report, pictures: options.pictures });
  screen.resize({ w: 400, h: 300 });
  screen.show(tree);
  tree.onMessage(({ id, name, args }) => sent.push([id, name, ...args]));
  const at = (x, y, more) => ({ x, y, mods: 0, button: 1, ...more });
  const user = {
    down: (x, y, more) => screen.pointerDown(at(x, y, more)),
    up: (x, y, more) => screen.pointerUp(at(x, y, more)),
    move(x, y) {
      screen.pointerMove(at(x, y));
      screen.draw();
    },
    wheel: (x, y, notches) => screen.wheel(at(x, y, { notches })),
    click(x, y, more) {
      const taken = user.down(x, y, more);
      user.up(x, y, more);
      return taken;
    },
    clickOn: (widget, more) => user.click(...middleOf(widget), more),
    drag(from, to) {
      user.down(...from);
      user.move(...to);
      user.up(...to);
    },
    press: (key, mods = 0, code = undefined) => screen.keyDown({ key, mods, code }),
    type: (text) => [...text].map((key) => user.press(key)),
  };
  return { tree, root: tree.root, toolkit, screen, canvas, clock, faults, sent, user };
}

export async function paintedStage(options = {}) {
  const graphics = await loadNodeGraphics();
  const painted = stage({ graphics, ...options });
  const pixel = (x, y) => [...painted.canvas.getContext("2d").getImageData(x, y, 1, 1).data];
  return { ...painted, graphics, pixel };
}

export function middleOf({ rootBox: { x, y, w, h } }) {
  return [x + (w >> 1), y + (h >> 1)];
}

/** Adds a plain widget with some hooks or fields. */
export function box(parent, [x, y, w, h], extras = {}) {
  return parent.add(Object.assign(new Widget(parent.tree, { w, h }), extras), { x, y });
}

export function filled(color) {
  return {
    draw(painter) {
      painter.fill(0, 0, this.w, this.h, color);
    },
  };
}

/** Collects what an event tells. */
export function heard(subscribe) {
  const values = [];
  subscribe((value) => values.push(value));
  return values;
}

export function pixelsOf(canvas) {
  return Buffer.from(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data);
}
