import { describe, expect, test } from "vitest";
import * as ui from "../../src/ui/index.ts";
import { box, heard, middleOf, paintedStage, stage } from "./stage.ts";

const { Button, Column, Label, Row, Scrollbar, ScrollPort, Slider, Window } = ui;

describe("one rule for every control", () => {
  const size = { w: 100, h: 60 };
  const withItems = (control) => Object.assign(control, { items: ["a", "b", "c"] });
  const withPages = (tabs) =>
    ["a", "b", "c"].map((title) => tabs.addPage(title, new ui.Widget(tabs.tree, size))) && tabs;
  // Each has a value to write, a key that changes it again, and a value to drive to.
  const CONTROLS = {
    checkbox: [(tree) => new ui.Checkbox(tree, "a"), true, " ", true],
    "radio group": [(tree) => new ui.RadioGroup(tree, ["a", "b", "c"]), "b", "ArrowDown", "a"],
    slider: [(tree) => new Slider(tree, { length: 90, max: 9 }), 4, "ArrowRight", 9],
    scrollbar: [(tree) => new Scrollbar(tree, { length: 90, max: 9 }), 4, "ArrowDown", 9],
    entry: [(tree) => new ui.TextEntry(tree, { width: 90 }), "a", "b", "c"],
    list: [(tree) => withItems(new ui.ListBox(tree, { size })), "b", "ArrowDown", "a"],
    "search list": [(tree) => withItems(new ui.SearchList(tree, { size })), "b", "End", "a"],
    table: [(tree) => withItems(new ui.Table(tree, { size })), "b", "PageDown", "a"],
    "drop box": [(tree) => withItems(new ui.DropBox(tree, { width: 90 })), "b", "ArrowDown", "a"],
    grid: [(tree) => withItems(new ui.Grid(tree, { size })), "b", "ArrowRight", "a"],
    tabs: [(tree) => withPages(new ui.Tabs(tree)), 1, "ArrowRight", 0],
  };

  test.each(Object.keys(CONTROLS))(
    "%s: a write is silent, the user notifies, and driving skips the interceptors",
    (kind) => {
      const [make, written, key, driven] = CONTROLS[kind];
      const { tree, root, user } = stage();
      const control = root.add(make(tree));
      control.focusable = true;
      const changes = heard((listener) => control.onChange(listener));
      const intents = heard((listener) => control.changed.intercept(({ value }) => listener(value)));
      control.value = written;
      expect([control.value, changes, intents]).toEqual([written, [], []]);

      const veto = control.changed.intercept((intent) => intent.preventDefault());
      user.press(key);
      expect([control.value, changes]).toEqual([written, []]);
      veto();

      user.press(key);
      const chosen = control.value;
      control.drive(driven);
      expect([changes, intents]).toEqual([
        [chosen, driven],
        [chosen, chosen],
      ]);
    },
  );

  test("disabling a container disables its controls without changing their own flag", () => {
    const { tree, root, user } = stage();
    const container = box(root, [0, 0, 99, 99]);
    const checkbox = container.add(new ui.Checkbox(tree, "a"));
    container.enabled = false;
    expect([user.clickOn(checkbox), checkbox.value, checkbox.enabled, checkbox.usable]).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  test("a listener that throws is reported, and the others still hear", () => {
    const { tree, root, user, faults } = stage();
    const button = root.add(new Button(tree, "Go"));
    button.onPress(() => JSON.parse("{"));
    const presses = heard((listener) => button.onPress(listener));
    user.clickOn(button);
    expect([presses.length, faults.map(({ where }) => where)]).toEqual([1, ["Button.press"]]);
  });
});

describe("buttons and labels", () => {
  test("a button fires on a release over it, on its hotkey and when driven, but not on a release elsewhere", () => {
    const { tree, root, user } = stage();
    const button = root.add(Object.assign(new Button(tree, "Go"), { hotkey: new ui.KeyMatch("G") }));
    const presses = heard((listener) => button.onPress(listener));
    user.drag(middleOf(button), [300, 200]);
    user.clickOn(button, { button: 3 });
    expect(presses).toHaveLength(0);
    user.clickOn(button);
    user.press("g");
    button.drive();
    expect(presses).toHaveLength(3);
  });

  test("an image button is hit only where its picture is opaque", async () => {
    const { tree, root, user, graphics } = await paintedStage();
    const bitmap = graphics.createCanvas(40, 40);
    bitmap.getContext("2d").fillRect(0, 0, 20, 40);
    root.add(new ui.ImageButton(tree, { up: new ui.Picture(bitmap, 2) }));
    expect([user.click(5, 5), user.click(15, 5)]).toEqual([true, false]);
  });

  test("an image checkbox takes its size from faces that come late, and shows the face for its value", () => {
    const { tree, root, user } = stage();
    const [off, on] = ["off", "on"].map((name) => new ui.Picture({ width: 20, height: 10 }, 1, name));
    const checkbox = root.add(new ui.ImageCheckbox(tree));
    checkbox.faces = { off, on };
    user.click(15, 5);
    expect(ui.WidgetView.of(checkbox).info).toMatchObject({ value: true, pictureName: "on" });
  });

  test("a click chooses one radio button, and an unknown label is refused", async () => {
    const { tree, root } = stage();
    const group = root.add(new ui.RadioGroup(tree, ["Walk"]));
    group.labels = ["Crawl", "Run"];
    for (const label of ["Crawl", "Run", "Run"]) await tree.locate(`[text=${label}]`).click();
    expect(() => Object.assign(group, { value: "Walk" })).toThrow(RangeError);
    expect(group.children.map(({ value }) => value)).toEqual([false, true]);
  });

  test("controls keep the official sizes", () => {
    const { tree } = stage();
    const window = new Window(tree, { size: { w: 100, h: 100 } });
    const controls = [
      new Button(tree, "a"),
      new Button(tree, "a", { large: true }),
      new ui.TextEntry(tree, { width: 9 }),
      new ui.Checkbox(tree, "a"),
      new Slider(tree, { length: 9 }),
    ];
    expect(controls.map(({ h }) => h)).toEqual([24, 36, 20, 14, 16]);
    expect([window.w, window.h]).toEqual([149, 170]);
  });

  test("a label fits its text, and a progress bar keeps within 0 and 1", () => {
    const { tree } = stage();
    const label = new Label(tree, "one", { width: 60 });
    const { w, h } = label;
    label.text = "one two three four";
    expect([label.w > w, label.w <= 60, label.h > h]).toEqual([true, true, true]);
    expect([7, -1, Number.NaN].map((value) => new ui.Progress(tree, { width: 9, value }).value)).toEqual([1, 0, 0]);
  });
});

describe("sliders and scrolling", () => {
  test.each([Slider, Scrollbar])(
    "a range control tells of each step that moves it and commits once, even unmoved (%o)",
    (Kind) => {
      const { tree, root, user } = stage();
      const control = root.add(new Kind(tree, { length: 100, max: 2 }));
      const [changes, commits] = [heard((to) => control.onChange(to)), heard((to) => control.onCommit(to))];
      user.click(1, 1);
      user.down(1, 1);
      for (const reach of [2, 50, 51, 250]) user.move(reach, reach);
      user.up(250, 250);
      expect([changes, commits]).toEqual([
        [1, 2],
        [0, 2],
      ]);
    },
  );

  test("fractional steps add up, the wheel turns a focused slider, and a narrower range clamps silently", () => {
    const { tree, root, user } = stage();
    const slider = root.add(Object.assign(new Slider(tree, { length: 100, max: 10 }), { focusable: true }));
    const changes = heard((listener) => slider.onChange(listener));
    for (let step = 0; step < 8; step++) slider.step(0.25);
    user.wheel(5, 5, -3);
    slider.setRange(0, 3);
    expect([changes, slider.value]).toEqual([[1, 2, 5], 3]);
  });

  function portStage(staged = stage()) {
    const port = staged.root.add(new ScrollPort(staged.tree, { w: 100, h: 100 }));
    const drawn = [];
    const children = [0, 100, 200].map((y) => box(port, [0, y, 50, 90], { draw: () => drawn.push(y) }));
    return { ...staged, port, children, drawn };
  }

  test("a scroll port derives its range from its content, scrolls 15 pixels a notch, and skips what is out of view", async () => {
    const { port, children, user, screen, drawn } = portStage(await paintedStage());
    screen.draw();
    expect(drawn).toEqual([0]);
    user.wheel(5, 5, 2);
    expect([port.bar.max, children[1].rootBox.y]).toEqual([200, 70]);
  });

  test("a value written to a port's scrollbar scrolls the port and survives the next draw", async () => {
    const { port, children, screen } = portStage(await paintedStage());
    port.bar.value = 120;
    screen.draw();
    expect([port.bar.value, children[1].rootBox.y]).toEqual([120, -20]);
  });

  test("shrinking the content or growing the port clamps the offset", () => {
    const { port, children } = portStage();
    const offsets = [];
    port.bar.value = 200;
    for (const change of [
      () => children[2].dispose(),
      () => children[1].resize({ w: 9, h: 40 }),
      () => port.resize({ w: 100, h: 200 }),
    ]) {
      change();
      offsets.push(port.content.scrollY);
    }
    expect([offsets, port.bar.visible]).toEqual([[100, 50, 0], false]);
  });

  test("children added to a port land in its content by any route, and the content's width is published", () => {
    const { tree, root, port } = portStage();
    const added = [
      port.add(new Label(tree)),
      ui.placeChild(port, new Label(tree), ["0 0c"]),
      port.add(box(root, [0, 0, 9, 9])),
    ];
    expect(added.every(({ parent }) => parent === port.content)).toBe(true);
    expect(port.content.w).toBe(89);
    port.packWidth();
    expect(port.content.w).toBe(50);
  });

  test("Tab scrolls a port to the control that it reaches", () => {
    const { root, port, children, user } = portStage();
    root.makeFocusGroup({ tab: true });
    for (const child of children) child.focusable = true;
    user.press("Tab");
    expect([children[1].hasFocus, port.bar.value]).toEqual([true, 90]);
  });

  test("a log follows its newest line until the user scrolls back, and drops its oldest", () => {
    const { tree, root, user } = stage();
    const log = root.add(new ui.TextLog(tree, { w: 100, h: 50 }, { maxLines: 20 }));
    for (let line = 0; line < 30; line++) log.append(`${line}`);
    expect([log.lines[0], log.bar.value]).toEqual(["10", log.bar.max]);
    user.wheel(5, 5, -2);
    const fromEnd = log.bar.max - log.bar.value;
    log.append("more");
    expect(log.bar.max - log.bar.value).toBe(fromEnd + 15);
  });
});

describe("layout", () => {
  const sized = (tree, w, h) => new ui.Widget(tree, { w, h });

  test("a column lays out at once on each change, and hidden children take no room", () => {
    const { tree, root } = stage();
    const [a, b, c] = [sized(tree, 30, 10), sized(tree, 50, 20), sized(tree, 10, 5)];
    const column = root.add(new Column(tree, { gap: 2, padding: 3 }).with(a, b, c));
    expect([c.x, c.y, column.w, column.h]).toEqual([3, 37, 56, 45]);
    b.visible = false;
    a.resize({ w: 20, h: 1 });
    expect([c.y, column.w, column.h]).toEqual([6, 26, 14]);
    c.restackAt(0);
    expect([c.y, a.y]).toEqual([3, 10]);
  });

  test("a row keeps margins apart, a fixed side, and its alignment", () => {
    const { tree, root, toolkit } = stage();
    const [a, b] = [sized(tree, 10, 10), sized(tree, 10, 20)];
    const row = root.add(new Row(tree, { height: 40, align: "end" }).with(a, b));
    for (const child of [a, b]) toolkit.styles.setStock(child, { margin: 4 });
    expect([b.x, a.y, row.w, row.h]).toEqual([22, 26, 36, 40]);
  });

  test("tabs show one page, fit the largest, and drop the tab of a page that goes", async () => {
    const { tree, root } = stage();
    const tabs = root.add(new ui.Tabs(tree));
    const pages = [tabs.addPage("One", sized(tree, 50, 50)), tabs.addPage("Two", sized(tree, 200, 20))];
    await tree.locate("button[text=Two]").click();
    expect([pages.map(({ visible }) => visible), tabs.w]).toEqual([[false, true], 200]);
    pages[1].dispose();
    expect([tabs.value, pages[0].visible, tree.locate(Button).all().length]).toEqual([0, true, 1]);
  });
});

describe("windows", () => {
  function windowStage(options) {
    const staged = stage(options);
    const window = new Window(staged.tree, { title: "Chest", size: { w: 100, h: 50 }, resizable: true });
    window.remember("chest");
    return { ...staged, window: staged.root.add(window, { x: 20, y: 20 }) };
  }
  const gripOf = (window) => [window.x + window.w - 8, window.y + window.h - 12];

  test("a window drags by its frame, stays within reach, and tells of it once", () => {
    const { window, user } = windowStage();
    const drags = heard((listener) => window.dragged.on(listener));
    user.drag([60, 35], [90, 75]);
    user.drag([90, 75], [2000, -500]);
    expect(drags).toEqual([
      { x: 50, y: 60 },
      { x: 300, y: 0 },
    ]);
  });

  test("the grip resizes it down to a least size, under a resizing cursor", () => {
    const { window, user, screen } = windowStage();
    const [x, y] = gripOf(window);
    user.move(x, y);
    expect(screen.cursor).toBe("nwse-resize");
    user.drag([x, y], [x + 40, y - 500]);
    expect(window.contentSize).toEqual({ w: 140, h: 30 });
  });

  test("it remembers its size, and its place relative to the screen", () => {
    const preferences = ui.memoryPreferences();
    const { window, user } = windowStage({ preferences });
    user.drag(
      gripOf(window),
      gripOf(window).map((length) => length + 10),
    );
    user.drag([60, 35], [60 + 400 - window.w - 20, 15]);
    const again = windowStage({ preferences });
    again.screen.resize({ w: 900, h: 600 });
    expect([again.window.contentSize, again.window.x + again.window.w, again.window.y]).toEqual([
      { w: 110, h: 60 },
      900,
      0,
    ]);
  });

  test("a press raises and focuses it, and the close box and Escape ask its owner to close it", () => {
    const { tree, root, window, user } = windowStage();
    const closes = heard((listener) => window.onClose(listener));
    root.add(new Window(tree), { x: 300, y: 200 });
    user.clickOn(window.frame.closeButton);
    user.press("Escape");
    expect([closes.length, root.children.at(-1) === window, window.hasFocus, window.disposed]).toEqual([
      2,
      true,
      true,
      false,
    ]);
  });

  test("packing fits the content, and dropping the frame leaves the content where it was", () => {
    const { window } = windowStage();
    const child = box(window, [5, 5, 20, 30]);
    window.pack();
    const before = child.rootBox;
    window.framed = false;
    expect([window.w, window.h, child.rootBox]).toEqual([25, 35, before]);
  });
});
