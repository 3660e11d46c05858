import { describe, expect, test } from "vitest";
import * as ui from "../../src/ui/index.ts";
import { box, heard, middleOf, stage } from "./stage.ts";

const { KeyMatch, Mod, TextEntry, Widget, Window } = ui;

describe("the screen", () => {
  const recording = (log, name, takes = true) => ({
    pointerDown: () => log.push(`${name} down`) && takes,
    pointerUp: () => log.push(`${name} up`) && takes,
    pointerMove: () => void log.push(`${name} move`),
  });

  test("the layer is offered a press first, a press that it declines falls through, and a move goes to both", () => {
    const { root, screen, user } = stage();
    const log = [];
    box(root, [0, 0, 100, 100], recording(log, "session"));
    box(screen.layer.root, [0, 0, 100, 100], recording(log, "layer", false));
    user.down(5, 5);
    user.move(5, 6);
    expect(log).toEqual(["layer down", "session down", "layer move", "session move"]);
  });

  test("a release goes to the tree that took the press", () => {
    const { root, screen, user } = stage();
    const log = [];
    box(root, [0, 0, 400, 300], recording(log, "session"));
    box(screen.layer.root, [0, 0, 50, 50], recording(log, "layer"));
    user.down(100, 100);
    user.up(5, 5);
    user.down(5, 5);
    user.up(100, 100);
    expect(log).toEqual(["session down", "session up", "layer down"]);
  });

  test("the layer gets focused keys until the player clicks elsewhere, and never the hotkey pass", () => {
    const { root, screen, user, sent } = stage();
    const entry = screen.layer.root.add(new TextEntry(screen.layer, { width: 50 }));
    const hotkeys = [];
    entry.bindKey(new KeyMatch("F5"), () => hotkeys.push("layer"));
    root.bindKey(new KeyMatch("F5"), () => hotkeys.push("session"));
    user.press("a");
    user.press("F5");
    user.click(200, 200);
    user.press("b");
    expect([entry.value, hotkeys, sent]).toEqual(["a", ["session"], [[0, "gk", 98, 0]]]);
  });

  test("the tooltip and cursor come from the layer where it took the hover or has a tip, else from the session", () => {
    const { root, screen, user } = stage();
    box(root, [0, 0, 400, 300], { tooltip: "ground", cursor: "crosshair" });
    box(screen.layer.root, [0, 0, 50, 50], { solid: true });
    box(screen.layer.root, [50, 0, 50, 50], { tooltip: "addon {1}", cursor: "help", hotkey: KeyMatch.parse("Ctrl+E") });
    box(screen.layer.root, [100, 0, 50, 50]);
    const seen = [10, 60, 110].map((x) => user.move(x, 10) ?? [screen.tooltip?.text, screen.cursor]);
    expect(seen).toEqual([
      [undefined, "default"],
      ["addon {1} (Ctrl+E)", "help"],
      ["ground", "crosshair"],
    ]);
    user.move(399, 299);
    const { x, y, w, h } = screen.tooltip;
    expect([x + w < 399, y + h < 299]).toEqual([true, true]);
  });

  test("every root is the size of the screen in design pixels, and children hear of a resize", () => {
    const { root, screen } = stage();
    const sizes = [];
    box(root, [0, 0, 9, 9], { parentResized: () => sizes.push(root.w) });
    screen.resize({ w: 1500, h: 900 }, 1.5);
    expect([sizes, root.h, screen.layer.root.w]).toEqual([[1000], 600, 1000]);
  });

  test("the hover follows a widget that moves under a resting pointer", () => {
    const { root, screen, user } = stage();
    const changes = [];
    const widget = box(root, [50, 50, 20, 20], { hoverChanged: (hovered) => changes.push(hovered) });
    user.move(5, 5);
    widget.move({ x: 0, y: 0 });
    screen.draw();
    screen.pointerLeave();
    screen.draw();
    expect(changes).toEqual([true, false]);
  });

  test("switching trees in mid-drag lets go of the button", () => {
    const { tree, root, screen, user } = stage();
    const slider = root.add(new ui.Slider(tree, { length: 100, max: 10 }));
    const commits = heard((listener) => slider.onCommit(listener));
    user.down(99, 5);
    screen.show(undefined);
    expect(commits).toEqual([10]);
  });
});

describe("focus", () => {
  test("Tab and Shift+Tab go through nested columns, past what is hidden or disabled", () => {
    const { tree, root, user } = stage();
    const entries = [0, 1, 2, 3].map(() => new TextEntry(tree, { width: 50 }));
    root.add(new Window(tree)).add(new ui.Column(tree).with(...entries));
    entries[1].visible = false;
    entries[2].enabled = false;
    const focused = () => entries.findIndex(({ hasFocus }) => hasFocus);
    expect([focused(), ...[0, 0, Mod.shift, Mod.shift].map((mods) => user.press("Tab", mods) && focused())]).toEqual([
      0, 3, 0, 3, 0,
    ]);
  });

  test.each(["hide", "disable", "dispose"])(
    "a widget that loses the focus is told when its container is made to %s",
    (how) => {
      const { root } = stage();
      const changes = [];
      const container = box(root, [0, 0, 9, 9]);
      box(container, [0, 0, 9, 9], { focusable: true, focusChanged: (focused) => changes.push(focused) });
      if (how === "dispose") container.dispose();
      else container[how === "hide" ? "visible" : "enabled"] = false;
      expect(changes).toEqual([true, false]);
    },
  );
});

describe("keys", () => {
  const key = (name, code, mods = 0) => ({ key: name, code, mods });
  const matches = (text, ...input) => KeyMatch.parse(text).matches(key(...input));

  test("letter hotkeys work under a Russian layout, by position", () => {
    expect(matches("Ctrl+E", "у", "KeyE", Mod.ctrl)).toBe(true);
    expect(matches("Shift+N", "Т", "KeyN", Mod.shift)).toBe(true);
    expect(matches("Ctrl+T", "е", "KeyE", Mod.ctrl)).toBe(false);
    expect(matches("`", "ё", "Backquote")).toBe(true);
    expect(matches(":", ":", "Digit6", Mod.shift)).toBe(true);
  });

  test("letter hotkeys work under a French layout by their letter, and digits without Shift", () => {
    expect(matches("Ctrl+A", "a", "KeyQ", Mod.ctrl)).toBe(true);
    expect(matches("Ctrl+Q", "a", "KeyQ", Mod.ctrl)).toBe(false);
    expect([matches("M", "m", "Semicolon"), matches("M", ",", "KeyM")]).toEqual([true, false]);
    expect([matches("2", "é", "Digit2"), matches("Shift+2", "2", "Digit2", Mod.shift)]).toEqual([true, true]);
    expect([matches("2", "2", "Digit2", Mod.shift), matches(":", ":", "Period")]).toEqual([false, true]);
  });

  test("the editing keys work under a Russian layout too", () => {
    const { tree, root, user, toolkit } = stage();
    root.add(new TextEntry(tree, { width: 90, text: "мёд" }));
    user.press("ф", Mod.ctrl, "KeyA");
    user.press("с", Mod.ctrl, "KeyC");
    expect(toolkit.clipboard.lastSeen).toBe("мёд");
  });

  test("the server's hotkey numbers name keys and modifiers", () => {
    expect([0, 5, 13, 129, 0x200 | 97, 0x31].map((code) => `${KeyMatch.fromServer(code)}`)).toEqual([
      "",
      "Ctrl+E",
      "Enter",
      "ArrowRight",
      "Ctrl+A",
      "1",
    ]);
    expect(KeyMatch.fromServer(0x2000 | 97).matches(key("A", "KeyA", Mod.shift))).toBe(true);
  });

  test("a hotkey goes to the front widget, hidden or not, and sends activate with the modifiers", () => {
    const { root, user, sent } = stage();
    for (const serverId of [1, 2])
      box(root, [0, 0, 9, 9], { serverId, visible: false, hotkey: KeyMatch.parse("Alt+R") });
    user.press("r", Mod.alt);
    expect(sent).toEqual([[2, "activate", Mod.alt]]);
  });

  test("a key button rebinds a key, which lasts to the next run, and Backspace brings the default back", () => {
    const preferences = ui.memoryPreferences();
    const { tree, root, user, toolkit } = stage({ preferences });
    const button = root.add(new ui.KeyButton(tree, toolkit.keys.define("inv", "Tab")));
    user.clickOn(button);
    user.press("Control", Mod.ctrl, "ControlLeft");
    user.press("ш", Mod.ctrl, "KeyI");
    expect([button.text, `${new ui.Toolkit({ preferences }).keys.define("inv", "Tab")}`]).toEqual(["Ctrl+I", "Ctrl+I"]);
    user.clickOn(button);
    user.press("Backspace");
    expect(button.text).toBe("Tab");
  });

  test("a stored key that cannot be read falls back to the default", () => {
    const { toolkit } = stage();
    toolkit.preferences.set("key/map", "Ctrl+not a key");
    expect(`${toolkit.keys.define("map", "Ctrl+A")}`).toBe("Ctrl+A");
  });
});

describe("dragging and popups", () => {
  function dragStage() {
    const staged = stage();
    const { tree, root } = staged;
    const log = [];
    const source = box(root, [0, 0, 20, 20]);
    const drag = {
      thing: "axe",
      ghost: () => new Widget(tree, { w: 20, h: 20 }),
      dropped: (target) => log.push(target?.name ?? "nowhere"),
      clicked: () => log.push("clicked"),
    };
    source.pointerDown = (press) => Boolean(ui.dragAndDrop(source, press, drag));
    box(root, [100, 0, 200, 100], { name: "chest", drop: (thing, { x }) => log.push(`${thing} at ${x}`) > 0 });
    box(root, [200, 0, 50, 50], { solid: true });
    return { ...staged, log, source };
  }

  test("a ghost follows the pointer over everything, and the widget under the release gets the thing", () => {
    const { root, user, log } = dragStage();
    user.down(5, 5);
    user.move(60, 5);
    user.move(130, 20);
    const ghost = root.children.at(-1);
    expect([ghost.band, ...middleOf(ghost)]).toEqual([ui.Band.dragged, 130, 20]);
    user.up(130, 20);
    expect([log, ghost.disposed]).toEqual([["axe at 30", "chest"], true]);
  });

  test("a short drag is a click, nothing drops through a solid widget, and the ghost goes with its source", () => {
    const { root, user, log, source } = dragStage();
    user.drag([5, 5], [7, 6]);
    user.drag([5, 5], [210, 10]);
    user.down(5, 5);
    user.move(60, 60);
    source.dispose();
    expect([log, root.children.length]).toEqual([["clicked", "nowhere"], 2]);
  });

  test("Escape or a press outside dismisses a modal popup, and goes no further", () => {
    const { tree, root, user, sent } = stage();
    const presses = heard((listener) => box(root, [0, 0, 400, 300]).listen("down", listener));
    const open = (options) => ui.openPopup(new Widget(tree, { w: 50, h: 50 }), { x: 0, y: 0 }, options);
    const first = open();
    user.press("Escape");
    const second = open();
    user.click(99, 99);
    expect([first.disposed, second.disposed, presses, sent]).toEqual([true, true, [], []]);
    const lasting = open({ modal: false });
    user.click(99, 99);
    expect([lasting.disposed, presses.length]).toEqual([false, 1]);
  });
});
