import { describe, expect, test } from "vitest";
import { ready } from "../../src/base/pending.ts";
import { Mod } from "../../src/ui/index.ts";
import { at, middleOf } from "../support/stage.ts";
import { itemStage } from "./support.ts";

const corner = (widget, x = 0, y = 0) => ({ x: widget.rootBox.x + x, y: widget.rootBox.y + y });
const WORLD = { x: 300, y: 120 };

describe("an item", () => {
  test("takes as many cells as its picture, and follows a change of resource", async () => {
    const { item, server, id, settle, widget } = await itemStage();
    item(20, "board", 3, [at(0, 0)]);
    await settle();
    expect(widget(20)).toMatchObject({ w: 33, h: 99, text: "Board" });
    server.tell(20, "chres", id("hide"));
    await settle();
    expect(widget(20)).toMatchObject({ w: 66, h: 66, text: "Hide", resourceName: "hide" });
  });

  test("is dropped with all of its kind by Ctrl+Alt, and takes a right click with another in hand", async () => {
    const { item, settle, press, sent } = await itemStage();
    item(20, "stone", 3, [at(0, 0)]);
    await settle();
    press(20, 1, Mod.ctrl | Mod.alt);
    item(21, "apple", 1, ["hand", at(16, 16)]);
    await settle();
    press(20, 3, Mod.shift);
    press(20);
    expect(sent()).toEqual([
      [20, "drop", at(16, 16), -1],
      [20, "itemact", Mod.shift],
      [3, "drop", at(0, 0)],
    ]);
  });

  test("in hand waits its turn behind another", async () => {
    const { item, server, settle, tree } = await itemStage();
    const held = () =>
      tree
        .locate("@ItemDrag")
        .all()
        .map(({ text }) => text);
    item(20, "stone", 1, ["hand", at(1, 1)]);
    item(21, "apple", 1, ["hand"]);
    await settle();
    expect(held()).toEqual(["Stone"]);
    server.destroy(20);
    await settle();
    expect(held()).toEqual(["Apple"]);
  });
});

describe("an inventory", () => {
  test("has a window that Tab toggles and that fits its size, and a second one stands beside it", async () => {
    const { server, run, find, widget, key } = await itemStage();
    const window = find("window[title=Inventory]");
    server.tell(3, "sz", at(6, 2));
    await run();
    expect(window.contentSize).toEqual({ w: 199, h: 67 });
    server.create(20, "inv", 1, ["inv"], at(-1, 2 ** 30));
    await run();
    expect([widget(20).parent, widget(20).x > 199]).toEqual([window, true]);
    key("Tab");
    expect(window.visible).toBe(false);
  });

  test("darkens the cells of its mask, until the mask or the size changes", async () => {
    const { server, run, widget, pixel } = await itemStage({ painted: true });
    const light = async (...message) => {
      server.tell(3, ...message);
      await run();
      const { x, y } = corner(widget(3), 33 + 16, 6);
      return pixel(x, y)[0];
    };
    const plain = await light("mask", null);
    expect(await light("mask", Uint8Array.of(2))).toBeLessThan(plain);
    expect(await light("sz", at(4, 4))).toBe(plain);
  });

  test("that is redrawn piece by piece looks as one that is drawn afresh", async () => {
    const { server, item, settle, picture, widget, screen } = await itemStage({ painted: true });
    item(20, "board", 3, [at(0, 0)]);
    item(21, "apple", 3, [at(1, 0)]);
    await settle();
    const first = picture();
    widget(3).parent.visible = false;
    server.tell(21, "meter", 40);
    server.destroy(20);
    await settle();
    widget(3).parent.visible = true;
    widget(3).parent.focus();
    const patched = picture();
    widget(3).invalidate();
    screen.shown.root.invalidate();
    expect([patched.equals(picture()), patched.equals(first)]).toEqual([true, false]);
  });

  test("in its other mode takes a drop at the pointer", async () => {
    const { server, item, settle, widget, press, sent } = await itemStage();
    server.tell(3, "mode", 1);
    item(20, "hide", 1, ["hand", at(60, 60)]);
    await settle();
    press(corner(widget(3), 70, 100));
    expect(sent()).toEqual([[3, "drop", at(2, 3)]]);
  });

  test("trades items with the character's own by Shift and the wheel", async () => {
    const { inWindow, run, roll, sent } = await itemStage();
    inWindow("Chest", "inv", at(2, 2));
    await run();
    roll(11, -1, Mod.shift);
    roll(11, 1, Mod.shift);
    roll(11, 1);
    roll(3, 1, Mod.shift);
    expect(sent()).toEqual([
      [11, "invxf", 3, 1],
      [3, "invxf", 11, 1],
    ]);
  });
});

describe("contents", () => {
  async function withStack() {
    const set = await itemStage();
    set.item(20, "stone", 3, [at(0, 2)]);
    set.server.create(21, "ui/stackinv:2", 20, ["contents", "Stack"]);
    for (const id of [22, 23, 24]) set.item(id, "stone", 21, []);
    await set.settle();
    return { ...set, shown: () => set.widget(21).attached && set.widget(21).showing };
  }

  test("show while the pointer is on the item or on them, in one row", async () => {
    const { hover, shown, widget, server, run, press, sent } = await withStack();
    expect(shown()).toBe(false);
    await hover(20);
    await hover(corner(widget(20), 30, 2));
    await hover(23);
    press(23);
    expect([shown(), sent()[0].slice(0, 2)]).toEqual([true, [23, "take"]]);
    server.destroy(22);
    await run();
    expect([widget(23).x, widget(24).x, widget(21).w]).toEqual([0, 33, 66]);
    await hover(WORLD);
    expect(shown()).toBe(false);
  });

  test("stay open while the contents of an item inside them are looked at", async () => {
    const { server, item, settle, hover, shown, widget } = await withStack();
    server.create(30, "inv", 22, ["contents", "Pouch"], at(1, 1));
    item(31, "apple", 30, [at(0, 0)]);
    await settle();
    for (const id of [20, 22, 31]) await hover(id);
    expect([shown(), widget(30).showing]).toEqual([true, true]);
    await hover(WORLD);
    expect([shown(), widget(30).showing]).toEqual([false, false]);
  });

  test("are pinned by dragging, and closed by their close box", async () => {
    const { hover, shown, widget, drag, press } = await withStack();
    await hover(20);
    const window = widget(21).parent;
    const { x, y } = corner(window, 20, 8);
    drag([x, y], [x - 40, y]);
    await hover(WORLD);
    expect([shown(), window.framed, window.title]).toEqual([true, true, "Stack"]);
    press(middleOf(window.frame.closeButton));
    expect(shown()).toBe(false);
  });

  test("are opened, closed and toggled by the server, and go with their item", async () => {
    const { server, run, shown, find } = await withStack();
    const told = async (flag) => {
      server.tell(20, "contopen", flag);
      await run();
      return shown();
    };
    expect([await told(1), await told(1), await told(0), await told(null), await told(null)]).toEqual([
      true,
      true,
      false,
      true,
      false,
    ]);
    server.destroy(20);
    await run();
    expect(find("@ContentsWindow")).toBeUndefined();
  });

  test("with a key open again if they were left open", async () => {
    const { server, item, run, widget } = await itemStage();
    const arrive = async (id) => {
      item(id, "stone", 3, [at(0, 0)]);
      server.create(id + 1, "inv", id, ["contents", "Belt", "belt"], at(3, 1));
      await run();
      return widget(id + 1).showing;
    };
    expect(await arrive(20)).toBe(false);
    server.tell(20, "contopen", 1);
    server.destroy(20);
    expect(await arrive(30)).toBe(true);
  });

  test("of a stack take a drop, and the wheel with Shift", async () => {
    const { server, item, settle, press, roll, sent } = await withStack();
    server.tell(20, "contopen", 1);
    item(30, "stone", 1, ["hand", at(16, 16)]);
    await settle();
    press(23);
    roll(23, -1, Mod.shift);
    roll(23, 1, Mod.shift);
    expect(sent()).toEqual([
      [21, "drop"],
      [21, "invxf", 3, 1],
      [3, "invxf", 21, 1],
    ]);
  });
});

describe("the equipment", () => {
  async function dressed(options) {
    const set = await itemStage(options);
    set.server.create(10, "epry", 1, ["equ"]);
    set.item(20, "board", 10, [6, 7, 7, 99], set.tt("armor", 2, 1), set.tt("attrmod", set.id("gfx/hud/chr/str"), 2));
    await set.settle();
    expect(set.widget(10).showing).toBe(false);
    set.key("e", Mod.ctrl);
    await set.settle();
    return set;
  }

  test("shows an item in each of its slots, and either icon takes it", async () => {
    const { tree, widget, press, sent, server, run } = await dressed();
    const icons = () => tree.locate("@Equipory item").all();
    expect(icons().map(({ x, y, w, h }) => [x, y, w, h])).toEqual([
      [1, 166, 33, 33],
      [325, 166, 33, 33],
    ]);
    press(middleOf(icons()[1]));
    expect(sent()[0].slice(0, 2)).toEqual([20, "take"]);
    server.destroy(20);
    await run();
    expect([icons(), widget(10).w, widget(10).h]).toEqual([[], 358, 364]);
  });

  test("names its slots, lights those that the item in hand fits, and takes a drop in or outside them", async () => {
    const { widget, hover, item, tt, settle, press, sent, pixel } = await dressed({ painted: true });
    const coat = corner(widget(10), 3, 2 * 33 + 3);
    expect(await hover(coat)).toEqual(["Coat"]);
    await hover(WORLD);
    const [unlit] = pixel(coat.x, coat.y);
    item(21, "hide", 1, ["hand", at(1, 1)], tt("equed", 1 << 22));
    await settle();
    expect(pixel(coat.x, coat.y)[0]).toBeGreaterThan(unlit);
    press(coat);
    press(10);
    expect(sent()).toEqual([
      [10, "drop", 22],
      [10, "drop", -1],
    ]);
  });

  test("sums what is worn, with gildings and without armor that is worn out", async () => {
    const { item, tt, id, settle, find } = await dressed();
    const gilding = tt("slots", 0, 0, null, 1, 1, id("stone"), [
      tt("attrmod", id("gfx/hud/chr/str"), 3, id("gfx/hud/chr/dex"), -1),
    ]);
    item(21, "hide", 10, [0], tt("armor", 9, 9), tt("wear", 5, 5), gilding);
    await settle();
    expect(find("window[title=Equipment] *[text^=Armor]").text).toBe(
      "Armor (hard/soft): 2/1\nDexterity: −1\nStrength: +5",
    );
  });

  test("shows the figure that the server describes", async () => {
    const figures = [];
    const portrait = async (_context, figure, _pixels, camera) => void figures.push([figure.base, camera]);
    const views = ready({
      portrait,
      world: () => ({ drawn: true, resize() {}, draw() {}, dispose() {} }),
      configure() {},
      warm() {},
    });
    const { inWindow, server, id, settle } = await itemStage({ painted: true, views });
    inWindow("Stand", "epry", null);
    server.tell(11, "pop", id("hide"), [], []);
    await settle();
    expect(figures).toEqual([[id("hide"), "equcam"]]);
  });
});

describe("a material box", () => {
  test("shows two or three counts, of a resource given by id or by name", async () => {
    const { inWindow, server, id, settle, widget, hover } = await itemStage();
    inWindow("Stockpile", "isbox", "stone", 3, 0, -1);
    server.create(12, "isbox", 10, [at(0, 50)], id("apple"), 1, 2, 3);
    await settle();
    expect([widget(11).text, widget(12).text, (await hover(11))[0]]).toEqual(["3/0", "1/2/3", "Stone"]);
    server.tell(11, "chnum", 4, 250, 0);
    await settle();
    expect(widget(11)).toMatchObject({ text: "4/250/0", resourceName: "stone", w: 145, h: 42 });
  });

  test("sends each gesture", async () => {
    const { inWindow, item, settle, press, roll, sent } = await itemStage();
    inWindow("Stockpile", "isbox", "stone", 3, 10, -1);
    await settle();
    press(11);
    press(11, 1, Mod.shift);
    roll(11, -2, Mod.ctrl);
    roll(11, 1);
    item(20, "stone", 1, ["hand", at(1, 1)]);
    await settle();
    press(11);
    press(11, 3);
    expect(sent().map(([, ...message]) => message)).toEqual([
      ["click"],
      ["xfer"],
      ["xfer2", -1, Mod.ctrl],
      ["xfer2", 1, 0],
      ["drop"],
      ["iact"],
    ]);
  });
});

test("a lone square sends clicks only while it is clickable", async () => {
  const { inWindow, server, run, press, sent } = await itemStage();
  inWindow("Anvil", "ui/invsq:4");
  await run();
  press(11);
  server.tell(11, "cl", 1);
  await run();
  press(11, 3, Mod.shift);
  expect(sent()).toEqual([[11, "click", at(17, 17), 3, Mod.shift]]);
});

describe("a barter stand", () => {
  async function offering(isOwner) {
    const set = await itemStage();
    const { server, id, tt } = set;
    set.inWindow("Barter Stand", "ui/barterbox:76", isOwner);
    server.tell(11, "res", id("hide"));
    server.tell(11, "tt", tt("q/quality", 20));
    server.tell(11, "n", 7);
    server.tell(11, "price", id("stone"), tt("cn", "Coin"), 5, 12);
    await set.settle();
    return { ...set, on: (selector) => middleOf(set.find(`@Shopbox ${selector}`)) };
  }

  test("shows a buyer the goods and the price, and sells only while it has both", async () => {
    const { server, run, find, hover, on, press, sent } = await offering(0);
    expect([await hover(on("item[res=hide]")), await hover(on("item[res=stone]"))]).toEqual([
      ["Hide", "Quality: 20"],
      ["Coin"],
    ]);
    expect(["7 left", "×5, quality 12+"].map((text) => find(`label[text=${text}]`)?.showing)).toEqual([true, true]);
    press(on("button[text=Buy]"));
    expect(sent()).toEqual([[11, "buy"]]);
    server.tell(11, "res");
    server.tell(11, "price", null, 0, 0);
    await run();
    expect([find("button[text=Buy]").showing, find("@Shopbox item")]).toEqual([false, undefined]);
  });

  test("lets its owner connect it and set a price of whole numbers", async () => {
    const { tree, on, press, sent, type } = await offering(1);
    for (const button of tree.locate("button[text=Connect]").all()) press(middleOf(button));
    press(on("button[text=Change]"));
    press(on("item[res=stone]"), 3);
    press(on("textentry[text=5]"));
    type("0\nx\n");
    expect(sent().map(([, ...message]) => message)).toEqual([
      ["spipe"],
      ["bpipe"],
      ["change"],
      ["pclear"],
      ["price", 50, 12],
    ]);
  });
});
