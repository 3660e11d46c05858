import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { Coord } from "../../src/protocol/values/index.ts";
import * as ui from "../../src/ui/index.ts";
import { box, heard, middleOf, stage } from "./stage.ts";

const { Band, Button, Label, Tree, Widget, WidgetView, Window } = ui;
const names = (widgets) => [...widgets].map(({ name }) => name);

describe("reading the tree", () => {
  test("a headless tree takes one call", () => {
    const tree = new Tree({ report() {} });
    expect(tree.root.add(new Label(tree, "No canvas")).w).toBeGreaterThan(0);
  });

  test("children are the direct ones in order, and descendants are searched by type without the receiver", () => {
    const { tree, root } = stage();
    const outer = root.add(new Label(tree, "outer"));
    const middle = box(outer, [0, 0, 9, 9]);
    const inner = middle.add(new Label(tree, "inner"));
    const last = box(outer, [0, 0, 9, 9]);
    expect(outer.children).toEqual([middle, last]);
    expect([...outer.descendants(Label)]).toEqual([inner]);
    const search = outer.descendants();
    search.next();
    const late = box(last, [0, 0, 1, 1]);
    expect([...search].at(-1)).toBe(late);
  });

  test("every widget answers its id, type, place, size, visibility, parent and text, and the pointer can be read", () => {
    const { tree, root, user } = stage();
    const parent = box(root, [10, 20, 200, 200]);
    const button = parent.add(new Button(tree, "Go", { width: 50 }), { x: 5, y: 6 });
    button.serverId = 7;
    user.move(33, 44);
    expect(WidgetView.of(button).info).toMatchObject({
      serverId: 7,
      type: "Button",
      role: "button",
      text: "Go",
      position: { x: 5, y: 6 },
      size: { w: 50, h: 24 },
      rootBox: { x: 15, y: 26, w: 50, h: 24 },
      visible: true,
    });
    expect(WidgetView.of(button).parent).toBe(WidgetView.of(parent));
    expect(tree.byServerId(7)).toBe(button);
    expect(tree.pointer.position).toMatchObject({ x: 33, y: 44 });
  });

  test("a message bubbles through parents, any of which may take it, and needs a server id to go out", () => {
    const { root, sent } = stage();
    const parent = box(root, [0, 0, 9, 9], { takeMessage: ({ name }) => name === "mine" });
    const bound = box(parent, [0, 0, 9, 9], { serverId: 3 });
    bound.send("mine");
    bound.send("click", 1);
    parent.send("unbound");
    expect(sent).toEqual([[3, "click", 1]]);
  });

  test("widgets have the type names and the child structure that addons match on", () => {
    const { tree, root } = stage();
    const window = root.add(new Window(tree, { title: "Belt" }));
    const size = { w: 50, h: 50 };
    const controls = [
      new ui.Label(tree),
      new ui.Button(tree, ""),
      new ui.ImageButton(tree),
      new ui.Checkbox(tree),
      new ui.ImageCheckbox(tree),
      new ui.TextEntry(tree, { width: 50 }),
      new ui.Slider(tree, { length: 50 }),
      new ui.Scrollbar(tree, { length: 50 }),
      new ui.DropBox(tree, { width: 50 }),
      new ui.Image(tree),
      new ui.Mirror(tree, size),
    ];
    expect([root, window, ...window.descendants()].map(({ type }) => type)).toEqual([
      "RootWidget",
      "Window",
      "DefaultDeco",
      "IButton",
    ]);
    expect(controls.map(({ type }) => type).join(" ")).toBe(
      "Label Button IButton CheckBox ICheckBox TextEntry HSlider Scrollbar SDropBox Img MirrorWidget",
    );
  });

  test("siblings stay in their bands when added, raised, lowered or given another band", () => {
    const { root } = stage();
    const [a, top, b] = [0, 10, 0].map((band, index) =>
      box(root, [0, 0, 9, 9], { band, name: ["a", "top", "b"][index] }),
    );
    expect(names(root.children)).toEqual(["a", "b", "top"]);
    a.raise();
    top.lower();
    expect(names(root.children)).toEqual(["b", "a", "top"]);
    b.band = 10;
    expect(names(root.children)).toEqual(["a", "top", "b"]);
    expect(Band).toMatchObject({ windowFrame: -100, popup: 10, hoveringContents: 90, dragged: 100 });
  });

  test("a click and the question what is here agree: topmost first, past hidden widgets, scroll offsets and shapes", () => {
    const { tree, root } = stage();
    const takes = { pointerDown: () => true };
    const scrolled = box(root, [0, 0, 100, 100], { ...takes, name: "scrolled" });
    box(scrolled, [0, 150, 100, 50], { ...takes, name: "far" });
    scrolled.scrollChildren({ x: 0, y: 100 });
    box(root, [0, 0, 100, 100], { ...takes, name: "left half", covers: (x) => x < 50 });
    box(root, [0, 0, 100, 100], { ...takes, visible: false });
    const points = [10, 70].flatMap((x) => [10, 70].map((y) => ({ x, y, button: 1, mods: 0 })));
    const expected = ["left half", "left half", "scrolled", "far"];
    expect(names(points.map((point) => tree.pointer.widgetAt(point)))).toEqual(expected);
    expect(names(points.map((point) => tree.pointer.down(point)))).toEqual(expected);
  });

  test("a walk is never cut short by a widget removed during it", () => {
    const { tree, root } = stage();
    const row = () => ["a", "b", "c", "d"].map((name) => box(root, [0, 0, 9, 9], { name }));
    const [walked, ticked] = [[], []];
    const [, b] = row();
    for (const widget of root.descendants()) {
      walked.push(widget.name);
      widget.dispose();
      b.dispose();
    }
    for (const widget of row()) widget.listen("tick", () => ticked.push(widget.name) && widget.dispose());
    tree.tick(1);
    expect([walked.join(""), ticked.join("")]).toEqual(["acd", "abcd"]);
  });

  test("a position relative to a widget that is no ancestor, even in another tree, is the difference on screen", () => {
    const { root, screen } = stage();
    const widget = box(box(root, [10, 10, 99, 99]), [5, 5, 9, 9]);
    expect(widget.positionIn(box(screen.layer.root, [20, 3, 9, 9]))).toEqual({ x: -5, y: 12 });
  });

  test("no window raise covers a popup", () => {
    const { tree, root } = stage();
    const window = root.add(new Window(tree, { size: { w: 200, h: 200 } }));
    const popup = ui.openPopup(new Widget(tree, { w: 50, h: 50 }), { x: 390, y: 40 });
    window.raise();
    root.add(new Window(tree));
    expect(root.children.at(-1)).toBe(popup);
    expect([popup.band, popup.x]).toEqual([Band.popup, 350]);
  });

  test("a handle is the same each time, knows when its widget is gone, and does not keep it alive", async () => {
    const { root } = stage();
    const [view, reference] = (() => {
      const widget = box(root, [0, 0, 9, 9]);
      expect(WidgetView.of(widget)).toBe(WidgetView.of(root).children[0]);
      return [WidgetView.of(widget), new WeakRef(widget)];
    })();
    root.children[0].dispose();
    expect([view.exists, view.info, view.children]).toEqual([false, undefined, []]);
    setFlagsFromString("--expose-gc");
    const collect = runInNewContext("gc");
    await expect.poll(() => collect() ?? reference.deref() === undefined).toBe(true);
  });
});

describe("the life of a widget", () => {
  test("disposing ends its children, ids, grabs, ticks and what it owns", () => {
    const { tree, root } = stage();
    const parent = box(root, [0, 0, 9, 9]);
    const child = box(parent, [0, 0, 9, 9], { serverId: 5, pointerDown: () => true });
    const released = [];
    child.own(() => released.push("child"));
    parent.own(() => released.push("parent"));
    child.grabPointer();
    child.listen("tick", () => {});
    parent.dispose();
    parent.dispose();
    expect(released).toEqual(["child", "parent"]);
    expect([tree.byServerId(5), tree.wantsTicks, tree.pointer.down({ x: 1, y: 1, button: 1, mods: 0 })]).toEqual([
      undefined,
      false,
      undefined,
    ]);
  });

  test("a widget cannot be put inside itself", () => {
    const parent = box(stage().root, [0, 0, 9, 9]);
    expect(() => box(parent, [0, 0, 1, 1]).add(parent)).toThrow("inside itself");
  });

  test("a widget that moves to another tree takes its listeners along", () => {
    const { tree, root, screen } = stage();
    const widget = box(screen.layer.root, [0, 0, 9, 9]);
    const ticks = heard((listener) => widget.listen("tick", (seconds) => void listener(seconds)));
    root.add(widget);
    screen.layer.tick(1);
    tree.tick(2);
    expect(ticks).toEqual([2]);
  });

  test("no hook of a subclass runs inside a control's constructor", () => {
    const { tree } = stage();
    const ran = [];
    const size = { w: 80, h: 80 };
    const kinds = [
      [ui.Window, { size }],
      [ui.Label, "text"],
      [ui.Button, "text"],
      [ui.TextEntry, { width: 50 }],
      [ui.RadioGroup, ["a", "b"]],
      [ui.ScrollPort, size],
      [ui.RichTextBox, size, "text ".repeat(99)],
      [ui.TextLog, size],
      [ui.Table, { size }],
      [ui.Grid, { size }],
      [ui.DropBox, { width: 50 }],
    ];
    for (const [Kind, ...args] of kinds) {
      class Watched extends Kind {}
      for (const hook of ["added", "resized", "childChanged", "restyled", "focusChanged"]) {
        Watched.prototype[hook] = () => ran.push(`${Kind.name}.${hook}`);
      }
      new Watched(tree, ...args);
    }
    expect(ran).toEqual([]);
  });

  test("a widget that throws on every tick and press costs only itself, and is reported once for each", () => {
    const { tree, root, user, faults } = stage();
    const fail = () => {
      throw new Error("broken");
    };
    box(root, [0, 0, 9, 9], { type: "Faulty", pointerDown: fail }).listen("tick", fail);
    const ticks = heard((listener) => box(root, [20, 0, 9, 9]).listen("tick", listener));
    for (const _ of [1, 2, 3]) {
      tree.tick(1);
      user.click(1, 1);
    }
    expect(ticks).toHaveLength(3);
    expect(faults.map(({ where }) => where)).toEqual(["Faulty.tick", "Faulty.pointerDown"]);
  });

  test("a bad placement centres the child and is reported once", () => {
    const { tree, root, faults } = stage();
    const place = (...placement) => ui.placeChild(root, new Widget(tree, { w: 100, h: 100 }), placement);
    expect([place("99wo"), place("99wo")].map(({ x, y }) => [x, y])).toEqual([
      [150, 100],
      [150, 100],
    ]);
    expect(faults.map(({ error }) => error.message)).toEqual([
      'no widget has that id at offset 2 of the position "99wo"',
    ]);
    expect(place("@s$s-!-", new Coord(5, 6))).toMatchObject({ x: 295, y: 194 });
  });
});

describe("selectors and locators", () => {
  function village() {
    const staged = stage();
    const { tree, root } = staged;
    const window = root.add(new Window(tree, { title: "Oak chest", size: { w: 200, h: 100 } }));
    const take = window.add(new Button(tree, "Take all"));
    const close = window.add(new Button(tree, "Take one"), { x: 0, y: 40 });
    const item = Object.defineProperty(
      box(window, [150, 0, 9, 9], { role: "item", name: "bag/first" }),
      "resourceName",
      { value: "gfx/invobjs/axe" },
    );
    return { ...staged, window, take, close, item };
  }

  test("steps match descendants by role, type, title, text, resource and name", () => {
    const { tree, take, close, item } = village();
    const all = (selector) => tree.locate(selector).all();
    expect(all("window[title=Oak chest] @Button")).toEqual([take, close]);
    expect(all("window[title^=Oak] button[text$= all ]")).toEqual([take]);
    expect(all("@RootWidget *[res*=invobjs][name=bag/first]")).toEqual([item]);
    expect([all("[text=Oak chest]"), all("@Pressable"), all("slider.knob")]).toEqual([[], [], []]);
    expect(new ui.Selector("window[title=a] item@X[res=b][name=c/d]").specificity).toBe(1 + 4 + 1 + 2 + 8 + 16);
  });

  test.each([
    "",
    "a > b",
    "button, label",
    "wizard",
    "@",
    "@A@B",
    "[title=x]",
    "window[text=x]",
    "[text=]",
    "[id=1]",
    "[text=a",
    "button:hover",
  ])("the malformed selector %j is refused", (selector) =>
    expect(() => new ui.Selector(selector)).toThrow(ui.SelectorError),
  );

  test("a view matches within its subtree, with ancestor steps above it, and walks with pruning", () => {
    const { root, window, take } = village();
    expect(WidgetView.of(take).match("window button")).toBe(WidgetView.of(take));
    expect(() => WidgetView.of(window).match("@Button")).toThrow("matches 2");
    const [x, y] = middleOf(take);
    expect(WidgetView.of(root).hit({ x, y })).toBe(WidgetView.of(take));
    const walked = [];
    WidgetView.of(root).walk((view, depth) => walked.push(depth) && !view.is("@DefaultDeco"));
    expect(walked).toEqual([0, 1, 2, 2, 2, 2]);
  });

  test("a locator waits for a match, then clicks it as the pointer would", async () => {
    const { tree, window } = village();
    const clicked = tree.locate(Window).locate("button[text=Later]").click();
    const button = window.add(new Button(tree, "Soon"), { x: 0, y: 70 });
    const presses = heard((listener) => button.onPress(listener));
    await Promise.resolve();
    button.text = "Later";
    await clicked;
    expect(presses).toHaveLength(1);
  });

  test("a locator refuses to guess between two, or to click through a cover", async () => {
    const { tree, root } = village();
    await expect(tree.locate(Button).one()).rejects.toThrow('matches 2 widgets, such as Button "Take all"');
    box(root, [0, 0, 400, 300]);
    await expect(tree.locate("[text=Take all]").click()).rejects.toThrow("covered");
  });

  test("a wait ends at its deadline, when aborted, and with the tree", async () => {
    const { tree, clock } = village();
    const abort = new AbortController();
    const waits = [{ timeout: 50 }, { signal: abort.signal }, {}].map((options) => tree.locate("chat").one(options));
    clock.advance(50);
    await expect(waits[0]).rejects.toThrow("Waited 50 ms");
    abort.abort(new Error("enough"));
    await expect(waits[1]).rejects.toThrow("enough");
    tree.dispose();
    await expect(waits[2]).rejects.toThrow("tree ended");
  });

  test("a watcher hears once of each match, old or newly captioned, and of its removal but not its hiding", async () => {
    const { tree, root, window } = village();
    const events = [];
    const note = (what) => (widget) => events.push(`${what} ${widget.title}`);
    ui.watch(tree, "window[title*=chest]", { added: note("added"), removed: note("removed") });
    const late = root.add(new Window(tree));
    await Promise.resolve();
    late.title = "Elm chest";
    window.visible = false;
    await Promise.resolve();
    late.dispose();
    await Promise.resolve();
    expect(events).toEqual(["added Oak chest", "added Elm chest", "removed Elm chest"]);
  });
});
