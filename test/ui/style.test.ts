import { expect, test } from "vitest";
import { rgba } from "../../src/base/color.ts";
import * as ui from "../../src/ui/index.ts";
import { box, paintedStage, stage } from "./stage.ts";

const shade = (r) => ({ color: rgba(r, 0, 0) });
const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];

test("the cascade goes widget rule, selector by specificity, site, star, stock, theme", () => {
  const { tree, root, toolkit } = stage();
  const { styles } = toolkit;
  const window = root.add(new ui.Window(tree, { title: "Chest" }));
  const label = window.add(new ui.Label(tree, "Oak"));
  const rules = { "label[text=Oak]": shade(2), "window label": shade(3), label: shade(4), "*": shade(5) };
  const sheet = styles.createSheet().load(rules).install();
  styles.setRule(window, shade(1));
  styles.setStock(label, shade(6));
  const removals = [
    () => styles.setRule(window),
    ...Object.keys(rules).map((key) => () => sheet.set(key)),
    () => styles.setStock(label),
  ];
  const seen = removals.map((remove) => {
    const { r } = label.look().color;
    remove();
    return r;
  });
  expect([seen, label.look().color]).toEqual([[1, 2, 3, 4, 5, 6], ui.Palette.parchment]);
});

test("properties cascade one by one, the sheet installed last wins, and site rules never reach a bare widget", () => {
  const { tree, root, toolkit } = stage();
  const [label, bare] = [root.add(new ui.Label(tree, "Oak")), box(root, [0, 0, 9, 9])];
  const first = toolkit.styles
    .createSheet()
    .set("*", { ...shade(1), font: { size: 24 } })
    .install();
  toolkit.styles.createSheet().set("*", shade(2)).install();
  expect([label.look().color.r, label.h, bare.look().font.size]).toEqual([2, 30, 11]);
  first.install();
  expect(label.look().color.r).toBe(1);
});

test("a selector rule follows a change of text or of parent", () => {
  const { tree, root, toolkit } = stage();
  toolkit.styles.createSheet().set("window[title=Chest] label", shade(1)).install();
  const window = root.add(new ui.Window(tree));
  const label = window.add(new ui.Label(tree, "Oak"));
  const seen = [label.look().color.r === 1];
  window.title = "Chest";
  seen.push(label.look().color.r === 1);
  root.add(label);
  expect([...seen, label.look().color.r === 1]).toEqual([false, true, false]);
});

test("loading a sheet is all or nothing", () => {
  const sheet = stage()
    .toolkit.styles.createSheet()
    .load({ label: shade(1) });
  expect(() => sheet.load({ button: shade(2), "no such role": shade(3) })).toThrow(ui.SelectorError);
  expect(sheet.rules.map(({ key }) => key)).toEqual(["label"]);
});

test("a selector rule sizes and anchors a widget until it is released", () => {
  const { root, toolkit, screen } = stage();
  const widget = box(root, [5, 6, 10, 10], { name: "hud/clock" });
  const rule = { size: { w: 40, h: 20 }, anchor: { at: "bottomright", offset: { x: -2, y: 0 } } };
  const sheet = toolkit.styles.createSheet().set("[name=hud/clock]", rule).install();
  screen.resize({ w: 800, h: 600 });
  expect(widget.rootBox).toEqual({ x: 758, y: 580, w: 40, h: 20 });
  sheet.dispose();
  expect(widget.rootBox).toEqual({ x: 5, y: 6, w: 10, h: 10 });
});

test("a theme restyles a slider's rail and knob, a button's states, and an entry's face and frame", async () => {
  const { tree, root, toolkit, screen, user, pixel } = await paintedStage();
  const [red, blue] = [{ color: rgba(...RED) }, { color: rgba(...BLUE) }];
  root.add(new ui.Slider(tree, { length: 100, max: 1 }));
  root.add(new ui.Button(tree, "", { width: 50 }), { x: 0, y: 50 });
  root.add(new ui.TextEntry(tree, { width: 100 }), { x: 0, y: 100 });
  screen.draw();
  const rules = {
    slider: { bg: red },
    "slider.knob": { bg: blue },
    button: { bg: { ...red, hover: blue } },
    textentry: { bg: red, border: { ...blue, width: 2 } },
  };
  toolkit.styles.createSheet().load(rules).install();
  screen.draw();
  expect([pixel(50, 5), pixel(5, 5), pixel(5, 55), pixel(50, 110), pixel(50, 101)]).toEqual([
    RED,
    BLUE,
    RED,
    RED,
    BLUE,
  ]);
  user.move(5, 55);
  expect(pixel(5, 55)).toEqual(BLUE);
});

test("images tile, stand at a compass point, and cut into a border that leaves the middle alone", async () => {
  const { tree, root, toolkit, screen, pixel, graphics } = await paintedStage();
  const bitmap = graphics.createCanvas(6, 6);
  const context = Object.assign(bitmap.getContext("2d"), { fillStyle: "blue" });
  context.fillRect(0, 0, 6, 6);
  Object.assign(context, { fillStyle: "red" }).fillRect(2, 2, 2, 2);
  const image = new ui.Picture(bitmap);
  const styles = [
    { bg: { image, mode: "tile" } },
    { bg: { image, at: "bottomright" } },
    { bg: [], border: { image, slice: 2, mode: "tile" } },
  ];
  for (const [index, style] of styles.entries())
    toolkit.styles.setRule(root.add(new ui.Panel(tree, { w: 30, h: 30 }), { x: 0, y: 100 * index }), style);
  screen.draw();
  expect([pixel(14, 8), pixel(12, 8), pixel(26, 126), pixel(15, 200)]).toEqual([RED, BLUE, RED, BLUE]);
  expect([pixel(5, 105)[3], pixel(15, 215)[3]]).toEqual([0, 0]);
});

test("every surface of the gallery is drawn through a site key", async () => {
  const { tree, toolkit, screen, canvas } = await paintedStage();
  screen.resize({ w: 800, h: 500 });
  ui.openGallery(tree);
  for (const picture of tree
    .locate("@Img")
    .all()
    .flatMap(({ parent }) => parent.children))
    picture.visible = false;
  for (const word of ["search", "grid", "choice"]) tree.locate(`[name=gallery/${word}]`).find().items = [];
  tree.locate(ui.DropBox).find().value = undefined;
  tree.locate(ui.RichTextBox).find().text = "Plain";
  const clear = { bg: [], color: rgba(0, 0, 0, 0), glow: false, closeButton: {}, sizer: {} };
  toolkit.styles
    .createSheet()
    .load(Object.fromEntries(ui.SITES.map((site) => [site, clear])))
    .install();
  screen.draw();
  expect(
    canvas
      .getContext("2d")
      .getImageData(0, 0, 800, 500)
      .data.every((byte) => byte === 0),
  ).toBe(true);
});
