import { expect, test } from "vitest";
import { Mod } from "../../src/ui/index.ts";
import { real } from "../items/support.ts";
import { action, MENU, menuStage } from "./support.ts";

test("an action's categories are loaded from its resource, and are walked by clicks", async () => {
  const { grid, square, press, sent, problems } = await menuStage();
  expect(grid()).toEqual(["Craft", "Dig"]);
  press(square(0));
  press(square(0));
  expect(grid()).toEqual(["Stone axe"]);
  press(square(0), 1, Mod.ctrl);
  expect([sent(), grid()]).toEqual([[[MENU, "act", "craft", "axe", Mod.ctrl]], ["Stone axe"]]);
  press(square(15));
  expect(grid()).toEqual(["Tools"]);
  press(square(5), 3);
  expect([grid(), problems()]).toEqual([["Craft", "Dig"], []]);
});

test("letters work the menu, which goes back to its top unless Shift is held", async () => {
  const { grid, key, sent } = await menuStage();
  // An open window would take the first Escape.
  key("Tab");
  for (const letter of "cta") key(letter);
  expect([sent(), grid()]).toEqual([[[MENU, "act", "craft", "axe", 0]], ["Craft", "Dig"]]);
  for (const letter of "CTA") key(letter, Mod.shift);
  expect([sent().length, grid()]).toEqual([1, ["Stone axe"]]);
  key("Backspace");
  expect(grid()).toEqual(["Tools"]);
  key("Escape");
  expect([sent(), grid()]).toEqual([[], ["Craft", "Dig"]]);
  key("Escape");
  expect(sent()).toEqual([[0, "gk", 27, 0]]);
});

test("a long category is shown fourteen at a time", async () => {
  const names = Array.from({ length: 30 }, (_, at) => `n${at + 10}`);
  const resources = Object.fromEntries(names.map((name) => [`act/${name}`, action(name, { words: [name] })]));
  const { grid, square, press, key, roll, hover } = await menuStage({ resources, offer: names });
  expect(grid()).toEqual(names.slice(0, 14));
  press(square(14));
  expect([grid(), await hover(square(14))]).toEqual([names.slice(14, 28), ["Page 2 of 3 (Shift+N)"]]);
  key("N", Mod.shift);
  expect(grid()).toEqual(names.slice(28));
  roll(square(0), 1);
  expect(grid()[0]).toBe(names[0]);
});

test("an action with an id is used and removed by it, and its category goes with it", async () => {
  const { grid, square, press, sent, tell, id } = await menuStage({ offer: [] });
  await tell(MENU, "fill", 3, 77, id("act/shout"), 3, "x", id("act/axe"));
  press(square(1));
  expect([grid(), sent()]).toEqual([["Craft", "Shout"], [[MENU, "use", 77, 0]]]);
  await tell(MENU, "fill", 2, "x", 2, "never there");
  expect(grid()).toEqual(["Shout"]);
});

test("an action may come before its resource is named, and before its category is offered", async () => {
  const { grid, server, tell, id } = await menuStage({ offer: [] });
  await tell(MENU, "fill", 1, 900);
  expect(grid()).toEqual([]);
  server.bind(900, "act/axe");
  await tell(MENU, "fill", 1, id("act/craft"));
  expect(grid()).toEqual(["Craft"]);
  await tell(MENU, "goto", id("act/tools"));
  expect(grid()).toEqual(["Stone axe"]);
  await tell(MENU, "goto", null);
  expect(grid()).toEqual(["Craft"]);
});

test("a loop of categories, a missing resource and a cut entry cost only themselves", async () => {
  const resources = { "act/a": action("A", { parent: "act/b" }), "act/b": action("B", { parent: "act/a" }) };
  const { grid, tell, id, problems } = await menuStage({ resources, offer: [] });
  await tell(MENU, "fill", 9, id("act/a"), 1, id("act/lost"), 1, id("act/dig"), 5, id("act/axe"));
  expect([grid(), problems().sort()]).toEqual([["Dig"], ["icon act/lost", "scm.fill"]]);
});

test("a discovery is announced, and marks the way to it until it is used", async () => {
  const { tell, id, find, session, key } = await menuStage({ offer: [] });
  await tell(MENU, "fill", 9, id("act/axe"));
  const marked = () => {
    const { actions } = session.game.screen;
    return actions.all.filter((each) => actions.hasNews(each)).map(({ name }) => name);
  };
  expect([find("hud.message label").text, marked()]).toEqual([
    "New discovery: Stone axe",
    ["Craft", "Tools", "Stone axe"],
  ]);
  for (const letter of "cta") key(letter);
  expect(marked()).toEqual([]);
});

test("a tooltip has the key, the server's lines, the description and a switch's state", async () => {
  const { tell, id, tt, square, hover } = await menuStage({ offer: [] });
  await tell(MENU, "fill", 17, id("act/dig"), ["Needs a spade", tt("drying", real(40))], 1, id("act/swim"));
  expect(await hover(square(0))).toEqual(["Dig (D)", "Needs a spade", "Progress: 40%", "Soil."]);
  expect(await hover(square(1))).toEqual(["Swim", "On"]);
  await tell(MENU, "fill", 5, id("act/swim"), Uint8Array.of(0));
  expect(await hover(square(1))).toEqual(["Swim", "Off"]);
});

test("the search finds actions in any category, and Enter uses the chosen one", async () => {
  const { key, type, sent, tree, find, tell, id, run, press, drag, slot } = await menuStage();
  const results = () =>
    tree
      .locate("window[title=Action search] @IconText")
      .all()
      .map(({ text }) => text)
      .sort();
  expect(find("window[title=Action search]")).toBeUndefined();
  key("z", Mod.ctrl);
  await tell(MENU, "fill", 1, id("act/swim"));
  expect(results()).toEqual(["Dig", "Stone axe", "Swim"]);
  type("s");
  key("ArrowDown");
  key("Enter", Mod.ctrl);
  type(" AX");
  expect([sent(), results()]).toEqual([[[MENU, "act", "swim", 0]], ["Stone axe"]]);
  drag(find("@IconText").rootBox, slot(3));
  const { x, y } = find("button[text=Search by ingredient]").rootBox;
  press({ x: x + 5, y: y + 5 });
  key("Enter");
  await run();
  expect(sent()).toEqual([
    [1, "setbelt", 3, "res", "act/axe"],
    [MENU, "act", "itemcraft"],
    [MENU, "act", "craft", "axe", 0],
  ]);
  expect(find("window[title=Action search]").visible).toBe(false);
});
