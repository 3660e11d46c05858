import { expect, test } from "vitest";
import { contains } from "../../src/base/geometry.ts";
import { Writer } from "../../src/protocol/values/index.ts";
import { rawLayer } from "../../src/resources/write/fields.ts";
import { Mod } from "../../src/ui/index.ts";
import { at, middleOf } from "../support/stage.ts";
import { image, itemStage } from "./support.ts";

const saw = new Writer()
  .string("")
  .int16(0)
  .string("Saw boards")
  .string("")
  .int16(0)
  .int16(2)
  .string("craft")
  .string("board");
const resources = {
  saw: [image("white"), rawLayer("action", saw)],
  "ui/tt/maybe": [rawLayer("code", new Writer().string("Maybe").text("haven/Makewindow$Optional"))],
};

async function crafting(options) {
  const set = await itemStage({ resources, ...options });
  const { server, id, tt, tree } = set;
  server.create(10, "make", 1, ["craft"], "Axe");
  server.tell(10, "inpop", [id("stone"), 2], [id("board"), new Uint8Array(), 1], [id("apple"), -1, [tt("maybe")]]);
  server.tell(10, "opop", [id("hide"), 1]);
  await set.settle();
  const slots = (type) =>
    tree
      .locate(`@Makewindow @${type}`)
      .all()
      .toSorted((one, other) => one.x - other.x);
  return { ...set, slots, input: (index) => middleOf(slots("Input")[index]) };
}

test("the window opens clear of the character, and the next recipe's opens at the same height", async () => {
  const { find, server, run } = await crafting();
  const { x, y, w, h, parent } = find("window[title=Axe]");
  expect(contains({ x, y, w, h }, { x: parent.w / 2, y: parent.h / 2 })).toBe(false);
  server.create(11, "make", 1, ["craft"], "Saw");
  server.destroy(10);
  await run();
  const next = find("window[title=Saw]");
  expect(next.y).toBe(y);
});

test("a recipe has a window under its name, which asks the server to close, and goes with it", async () => {
  const { find, press, sent, server, run } = await crafting();
  press(middleOf(find("window[title=Axe]").frame.closeButton));
  expect(sent()).toEqual([[10, "close"]]);
  server.create(11, "make", 1, ["craft"], "");
  server.destroy(10);
  await run();
  expect([find("window[title=Axe]"), find("window[title=Crafting]").showing]).toEqual([undefined, true]);
});

test("its slots stand in rows with the optional ones apart, and can be patched or replaced", async () => {
  const { slots, server, id, settle } = await crafting();
  const shown = (type) => slots(type).map(({ text, x }) => `${text} ${x}`);
  expect([shown("Input"), shown("SpecWidget")]).toEqual([["Stone 46", "Board 79", "Apple 122"], ["Hide 46"]]);
  server.tell(10, "inpop", 1, [id("hide"), 3]);
  server.tell(10, "opop");
  await settle();
  expect([shown("Input"), shown("SpecWidget")]).toEqual([["Stone 46", "Hide 79", "Apple 122"], []]);
});

test("its buttons and their keys craft one or all", async () => {
  const { find, press, key, sent } = await crafting();
  press(middleOf(find("button[text=Craft]")));
  press(middleOf(find("button[text=Craft All]")));
  key("Enter");
  key("Enter", Mod.ctrl);
  expect(sent()).toEqual([0, 1, 0, 1].map((all) => [10, "make", all]));
});

test("an input is chosen by a click or by the item in hand, and says how many are picked", async () => {
  const { input, press, sent, item, server, settle, hover } = await crafting();
  server.tell(10, "use", 0, 1);
  await settle();
  expect(await hover(input(0))).toContain("Picked: 1 of 2");
  press(input(1), 1, Mod.shift);
  item(20, "stone", 1, ["hand", at(1, 1)]);
  await settle();
  press(input(0));
  press(input(2), 3);
  expect(sent()).toEqual([
    [10, "choose", 1, Mod.shift],
    [10, "itemact", 0, 0],
    [10, "itemact", 2, 0],
  ]);
});

test("a right click asks once for the recipes that make an input, and offers them", async () => {
  const { input, press, sent, server, id, settle, find } = await crafting();
  server.create(5, "scm", 1, ["menu"]);
  press(input(1), 3);
  expect(sent()).toEqual([[10, "findrcps", 1]]);
  server.tell(10, "inprcps", 1, id("saw"));
  await settle();
  press(middleOf(find("@SListMenu label[text=Saw boards]")));
  press(input(1), 3);
  expect([sent(), find("@SListMenu").showing]).toEqual([[[5, "act", "craft", "board", 0]], true]);
});

test("it names its tools, and its softcap follows the character's values", async () => {
  const { server, id, settle, find, hover, widget } = await crafting();
  server.create(5, "chr", 1, ["chr"]);
  server.tell(5, "attr", "str", 1, 10, "dex", 1, 40);
  server.create(11, "make", 1, ["craft"], "Nail");
  server.tell(11, "qmod", id("gfx/hud/chr/str"), id("gfx/hud/chr/dex"));
  server.tell(11, "tool", id("stone"));
  await settle();
  const icons = widget(11).children.filter(({ type }) => type === "Img");
  expect([await hover(middleOf(icons[1])), await hover(middleOf(icons[2]))]).toEqual([["Dexterity"], ["Stone"]]);
  expect(find("label[text^=Softcap]").text).toBe("Softcap 20");
  server.tell(5, "attr", "dex", 1, 10);
  await settle();
  expect(find("label[text^=Softcap]").text).toBe("Softcap 10");
});
