import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rgba } from "../../src/base/color.ts";
import * as ui from "../../src/ui/index.ts";
import { Drawing } from "./drawing.ts";
import { randomSession } from "./random-session.ts";
import { box, filled, heard, paintedStage, pixelsOf } from "./stage.ts";

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];
const CLEAR = [0, 0, 0, 0];
const [red, blue] = [rgba(...RED), rgba(...BLUE)];

describe("damage", () => {
  test.each([1, 1.25, 1.5, 1.1 * 1.75])(
    "redrawing only the damage gives the pixels of a full redraw, at scale %d",
    async (scale) => {
      const step = fc.noBias(fc.tuple(fc.nat(999), fc.nat(99_999), fc.nat(99_999)));
      const property = fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 40 }), async (steps) => {
        const { screen, tree, canvas, faults } = await paintedStage();
        screen.resize({ w: Math.round(770 * scale), h: Math.round(450 * scale) }, scale);
        const act = randomSession(screen, tree);
        for (const [index, numbers] of steps.entries()) {
          act(...numbers);
          screen.draw();
          if (index % 5 < 4) continue;
          const patched = pixelsOf(canvas);
          tree.root.invalidate();
          screen.draw();
          expect(patched.equals(pixelsOf(canvas)), `after step ${index}`).toBe(true);
        }
        expect(faults).toEqual([]);
      });
      await fc.assert(property, {
        seed: Math.round(scale * 100),
        numRuns: Number(process.env.RUNS ?? 2),
        endOnFailure: true,
      });
    },
  );

  test("an idle screen draws nothing, and a change asks for one frame that draws only what it touches", async () => {
    const { root, screen } = await paintedStage();
    const drawn = [];
    const [near] = [10, 200].map((x) => box(root, [x, 10, 20, 20], { draw: () => drawn.push(x) }));
    screen.draw();
    const wakes = heard((listener) => screen.onFrameWanted(listener));
    expect([screen.wantsFrame, screen.draw()]).toEqual([false, []]);
    drawn.length = 0;
    near.invalidate();
    near.move({ x: 15, y: 10 });
    expect([wakes.length, screen.draw(), drawn]).toEqual([1, [{ x: 10, y: 10, w: 25, h: 20 }], [10]]);
  });

  test("frames are wanted for as long as something listens for ticks", async () => {
    const { root, screen } = await paintedStage();
    screen.draw();
    const wakes = heard((listener) => screen.onFrameWanted(listener));
    const stop = root.listen("tick", () => {});
    screen.draw();
    expect([wakes.length, screen.wantsFrame]).toEqual([1, true]);
    stop();
    expect(screen.wantsFrame).toBe(false);
  });
});

describe("painting", () => {
  test("what is not drawn stays transparent, children are clipped, and the layer lies on top", async () => {
    const { root, screen, pixel } = await paintedStage();
    const parent = box(root, [0, 0, 20, 20]);
    box(parent, [10, 10, 50, 50], filled(red));
    const above = box(screen.layer.root, [15, 15, 2, 2], filled(blue));
    screen.draw();
    expect([pixel(5, 5), pixel(12, 12), pixel(15, 15), pixel(25, 25)]).toEqual([CLEAR, RED, BLUE, CLEAR]);
    above.dispose();
    parent.visible = false;
    screen.draw();
    expect(pixel(15, 15)).toEqual(CLEAR);
  });

  test("an after-draw paints over the layer for one frame, and one that throws costs only itself", async () => {
    const { tree, screen, pixel, faults } = await paintedStage();
    box(screen.layer.root, [0, 0, 20, 20], filled(blue));
    screen.draw();
    tree.afterDraw(() => JSON.parse("{"));
    tree.afterDraw((painter) => painter.fill(0, 0, 10, 10, red));
    const frame = () => screen.draw() && [pixel(5, 5), screen.wantsFrame];
    expect([frame(), frame(), faults.length]).toEqual([[RED, true], [BLUE, false], 1]);
  });

  test("at a fractional scale neighbours meet with no gap, overlap or blur", async () => {
    const { root, screen, pixel } = await paintedStage();
    screen.resize({ w: 100, h: 10 }, 1.37);
    for (let x = 0; x < 70; x += 7) box(root, [x, 0, 7, 5], filled(rgba(x % 2 ? 255 : 0, 0, 0, 128)));
    screen.draw();
    expect(new Set(Array.from({ length: 95 }, (_, x) => pixel(x, 1)[3]))).toEqual(new Set([128]));
  });

  test("a widget that throws while drawing costs only itself, and is reported once", async () => {
    const { root, screen, pixel, faults } = await paintedStage();
    const broken = box(root, [0, 0, 20, 20], { draw: (painter) => painter.within(5, 5, 1, 1, () => JSON.parse("{")) });
    box(broken, [0, 0, 5, 5], filled(blue));
    box(root, [30, 0, 20, 20], filled(red));
    screen.draw();
    root.invalidate();
    screen.draw();
    expect([pixel(1, 1), pixel(31, 1), faults.map(({ where }) => where)]).toEqual([BLUE, RED, ["Widget.draw"]]);
  });

  test("gradients, rounded boxes, pies and tinted pictures come out as described", async () => {
    const { root, screen, pixel, graphics } = await paintedStage();
    const bitmap = graphics.createCanvas(2, 2);
    Object.assign(bitmap.getContext("2d"), { fillStyle: "white" }).fillRect(0, 0, 2, 2);
    const draw = (painter) => {
      painter.box(0, 0, 40, 40, { radius: 12, fill: { colors: [red, red, blue, blue], direction: "right" } });
      painter.pie({ x: 100, y: 20 }, 20, 0.25, { fill: red });
      painter.picture(new ui.Picture(bitmap), 150, 0, 20, 20, { tint: blue });
    };
    box(root, [0, 0, 400, 300], { draw });
    screen.draw();
    expect([pixel(0, 0), pixel(5, 20), pixel(35, 20)]).toEqual([CLEAR, RED, BLUE]);
    expect([pixel(105, 15), pixel(105, 25), pixel(160, 10)]).toEqual([RED, CLEAR, BLUE]);
  });

  test("text is rasterised once, and the raster cache stays bounded however much is drawn", async () => {
    const { tree, root, screen, toolkit } = await paintedStage();
    root.add(new ui.Label(tree, "$b{Rich} text", { markup: true }));
    screen.draw();
    root.invalidate();
    screen.draw();
    expect(toolkit.rasters.usage.rasters).toBe(1);
    for (let index = 0; index < 40; index++) toolkit.rasters.tile({ key: `${index}`, paint() {} }, 1024, 1024, 1, 0, 0);
    expect(toolkit.rasters.usage.rasters).toBeLessThan(30);
  });

  test("a vast shape rasterises only the part on screen", async () => {
    const { root, screen, toolkit, pixel } = await paintedStage();
    box(root, [0, 0, 400, 300], { draw: (painter) => painter.line({ x: -1e6, y: 50 }, { x: 1e6, y: 50 }, red, 4) });
    screen.draw();
    expect([pixel(200, 50), toolkit.rasters.usage.rasters <= 2]).toEqual([RED, true]);
  });
});

describe("display lists, sub-views and textures", () => {
  test("a callback that paints the same every frame damages nothing, and a change damages only its own strokes", async () => {
    const { tree, root, screen, pixel } = await paintedStage();
    let x = 10;
    const paint = (painter) => {
      painter.text("Steady", 0, 60, root.look());
      painter.fill(x, 10, 10, 10, red);
      painter.box(50, 50, 20, 20, { fill: blue, radius: 3 });
    };
    root.add(new Drawing(tree, { w: 100, h: 100 }, paint));
    const frame = () => tree.tick(0.016) ?? screen.draw();
    frame();
    expect(frame()).toEqual([]);
    x = 15;
    expect([frame(), pixel(12, 12), pixel(22, 12)]).toEqual([[{ x: 10, y: 10, w: 15, h: 10 }], CLEAR, RED]);
  });

  test("a sub-view asks for its pixels at the device's size, once, and again when refreshed", async () => {
    const { tree, root, screen, pixel, graphics, faults } = await paintedStage();
    screen.resize({ w: 400, h: 300 }, 2);
    const asked = [];
    const render = async ({ w, h }) => {
      if (asked.push([w, h]) > 1) throw new Error("lost");
      const bitmap = graphics.createCanvas(w, h);
      Object.assign(bitmap.getContext("2d"), { fillStyle: "red" }).fillRect(0, 0, w, h);
      return bitmap;
    };
    const view = root.add(new ui.SubView(tree, { w: 30, h: 20 }, render));
    await expect.poll(() => screen.draw() && pixel(59, 39)).toEqual(RED);
    view.refresh();
    await expect.poll(() => screen.draw() && faults.length).toBe(1);
    expect([asked, pixel(59, 39)]).toEqual([
      [
        [60, 40],
        [60, 40],
      ],
      RED,
    ]);
  });

  test("a hidden subtree draws to a texture as it would to the screen, and takes input mapped back", async () => {
    const { tree, root, screen, canvas } = await paintedStage();
    const panel = root.add(new ui.Panel(tree, { w: 400, h: 300 }));
    const slider = panel.add(new ui.Slider(tree, { length: 200, max: 10 }), { x: 200, y: 150 });
    screen.draw();
    const texture = new ui.WidgetTexture(panel);
    texture.update();
    expect(pixelsOf(texture.canvas).equals(pixelsOf(canvas))).toBe(true);

    panel.visible = false;
    panel.move({ x: 77, y: 33 });
    texture.update();
    const stale = heard((listener) => texture.onStale(listener));
    const at = (x) => ({ x, y: 0.52, button: 1, mods: 0 });
    texture.hover(at(0.6));
    screen.draw();
    expect(slider.hovered).toBe(true);
    texture.pointerDown(at(0.51));
    texture.pointerMove(at(0.75));
    texture.pointerUp(at(0.75));
    expect([slider.value, stale.length, texture.update()]).toEqual([5, 1, [{ x: 200, y: 150, w: 200, h: 16 }]]);
  });

  test("a mirror shows a widget of another tree at its own size, follows it, and survives showing itself", async () => {
    const { root, screen, pixel, faults } = await paintedStage();
    const source = box(root, [0, 0, 10, 10], filled(red));
    const mirror = screen.layer.root.add(new ui.Mirror(screen.layer, { w: 40, h: 40 }), { x: 100, y: 100 });
    const seen = [
      () => Object.assign(mirror, { source }),
      () => box(source, [0, 0, 10, 10], filled(blue)),
      () => source.dispose(),
    ].map((change) => {
      change();
      screen.draw();
      return pixel(135, 135);
    });
    expect(seen).toEqual([RED, BLUE, CLEAR]);
    mirror.source = screen.layer.root;
    for (const _ of [1, 2]) screen.draw();
    expect([faults, screen.wantsFrame]).toEqual([[], false]);
  });
});
