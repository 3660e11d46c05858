import { expect, test } from "vitest";
import { AttributeType, encodeAttribute, encodeDeltas } from "../../src/protocol/objects/index.ts";
import { at } from "../support/stage.ts";
import { itemStage, real } from "./support.ts";

async function scripted(permissions = ["item.*", "player.hand.use", "craft.make"]) {
  const set = await itemStage({ permissions });
  set.lua("s = hafen.session():current() bag = S():inventory() function I(id) return S():node(id):item() end");
  return set;
}

test("an item says what its tooltip and its icon do, and keeps its name once it is gone", async () => {
  const { item, tt, server, settle, lua } = await scripted();
  item(
    20,
    "board",
    3,
    [at(1, 0)],
    tt("q/quality", real(12.5)),
    tt("wear", 1, 9),
    tt("amount", 4),
    tt("drying", 50),
    tt("curio", 1, 2, 3, 4),
  );
  await settle();
  lua(`item = I(20) study = item:curiosity()
    eq(item:info(), {res = "board", name = "Board", quantity = 4, progress = 0.5, durability = {cur = 1, max = 9}, quality = 12.5,
      curiosity = {lp = 1, attention = 2, cost = 3, time = 4}, handle = 20, cell = {x = 2, y = 1}})
    eq({study:lp(), study:attention(), study:cost(), study:time(), study:exists(), study}, {1, 2, 3, 4, true, item:curiosity()})
    eq({item:size(), item:slots()}, {{w = 1, h = 3}, {}})`);
  server.tell(20, "num", 7);
  server.tell(20, "meter", 25);
  await settle();
  lua("eq({item:quantity(), item:progress()}, {7, 0.25})");
  server.destroy(20);
  await settle();
  lua(`eq({item:exists(), item:name(), item:quantity(), study:exists(), item:handle(), item:cell()}, {false, "Board", 7, false})
    raises(function() item:take() end, "is gone")`);
});

test("an item is ready once all that its tooltip names has loaded", async () => {
  const { item, server, settle, lua } = await scripted();
  const isReady = async () => {
    await settle();
    return lua("return I(20):ready()");
  };
  item(20, "stone", 3, [at(0, 0)]);
  server.tell(20, "tt", [900, 7]);
  expect(await isReady()).toBe(false);
  server.bind(900, "ui/tt/q/quality");
  expect([await isReady(), lua("return I(20):quality()")]).toEqual([true, 7]);
});

test("what expires has a wedge that runs with the game's clock", async () => {
  const { item, tt, server, settle, lua } = await scripted();
  item(20, "stone", 3, [at(0, 0)], tt("expire", -100, 300));
  item(21, "stone", 3, [at(1, 0)], tt("expire", -200, -100));
  await settle();
  lua("eq({I(20):progress(), I(21):progress()}, {0.25, 1})");
  server.tell(21, "tt", tt("expire", 0, 0));
  await settle();
  lua("eq(I(21):progress(), nil)");
});

test("the item in hand is used on an object in sight", async () => {
  const { item, id, server, settle, lua, sent } = await scripted();
  const sprite = { resource: id("hide"), data: new Uint8Array() };
  const attributes = [encodeAttribute({ type: AttributeType.sprite, sprite })];
  server.client.objects(encodeDeltas([{ id: 8, flags: 0, frame: 1, attributes }]));
  item(21, "apple", 1, ["hand", at(1, 1)]);
  await settle();
  lua(`s:player():hand():use(s:world():gob():get(8), 2)
    raises(function() s:player():hand():use(s:world():gob():get(9)) end, "not in sight")`);
  expect(sent()).toEqual([[2, "itemact", at(0, 0), at(0, 0), 2, 0, 8, at(0, 0), 0, -1]]);
});

test("Changed fires once a step for a tooltip, and for what happens inside a stack", async () => {
  const { item, tt, server, settle, lua } = await scripted();
  item(20, "stone", 3, [at(0, 0)]);
  server.create(21, "ui/stackinv", 20, ["contents", "Stack"]);
  item(22, "stone", 21, []);
  await settle();
  lua(`sub = I(20):on("Changed", function(item) note(item:contents():items():count()) end)
    raises(function() I(20):on("Moved", print) end, "only Changed")`);
  const heard = async (action) => {
    action();
    await settle();
    return lua("return taken()");
  };
  expect(await heard(() => [1, 2].forEach((quality) => void server.tell(20, "tt", tt("q/quality", quality))))).toEqual([
    1,
  ]);
  expect(await heard(() => server.tell(22, "tt", tt("q/quality", 5)))).toEqual([1]);
  expect(await heard(() => server.destroy(22))).toEqual([0]);
  expect(await heard(() => server.destroy(20))).toEqual([]);
});

test("contents are items, or what a tooltip states", async () => {
  const { item, tt, server, settle, lua } = await scripted();
  item(20, "stone", 3, [at(0, 0)]);
  server.create(21, "inv", 20, ["contents", "Creel"], at(2, 2));
  item(22, "apple", 21, [at(1, 1)]);
  item(
    23,
    "stone",
    3,
    [at(1, 0)],
    tt("q/quality", 9),
    tt("level", 500, 455),
    tt("cont", [tt("cn", "4.55 l of Water"), tt("q/quality", 30)]),
  );
  await settle();
  lua(`local creel, jug = I(20):contents(), I(23):contents()
    eq({creel, creel:exists(), creel:info(), creel:items():list(), I(22):container()}, {I(20):contents(), true, {name = "Creel"}, {I(22)}, I(20)})
    eq({bag:items():count(), I(22):cell(), I(22):contents(), I(20):container()}, {2})
    eq({creel:name(), jug:text(), jug:fill()}, {"Creel", "4.55 l of Water", {cur = 455, max = 500}})
    eq({jug:info(), jug:items():count(), I(23):quality()}, {{text = "4.55 l of Water", quality = 30, level = {cur = 455, max = 500}}, 0, 9})`);
});

test("a container tells of moves at any depth, but only of the outermost thing that moved", async () => {
  const { item, server, settle, lua } = await scripted();
  lua(
    `bag:on("ItemAdded", function(item) note("+" .. item:res()) end) bag:on("ItemRemoved", function(item) note("-" .. item:res()) end)`,
  );
  const heard = async () => {
    await settle();
    return lua("return taken()");
  };
  item(20, "hide", 3, [at(0, 0)]);
  server.create(21, "ui/stackinv", 20, ["contents", "Stack"]);
  item(22, "stone", 21, []);
  expect(await heard()).toEqual(["+hide"]);
  item(23, "apple", 21, []);
  server.destroy(22);
  expect(await heard()).toEqual(["-stone", "+apple"]);
  server.destroy(20);
  expect(await heard()).toEqual(["-hide"]);
});

test("each addon has its own note in a tooltip, which goes with the addon", async () => {
  const { item, settle, lua, other, hover, disable, server } = await scripted();
  item(20, "stone", 3, [at(0, 0)]);
  await settle();
  lua(`item = I(20) eq(item:note("first"):note("$b{Mine}"):note(), "$b{Mine}")`);
  other(`item = S():node(20):item() eq(item:note(), nil) item:note("Theirs")`);
  expect(await hover(20)).toEqual(["Stone", "Mine", "Theirs"]);
  other("item:note(nil)");
  expect(await hover(20)).toEqual(["Stone", "Mine"]);
  await disable();
  expect(await hover(20)).toEqual(["Stone"]);
  other("item = S():node(20):item()");
  server.destroy(20);
  await settle();
  other(`item:note(nil) raises(function() item:note("late") end, "is gone")`);
});

test("worn items count once and name their slots, and EquipChanged gives them all", async () => {
  const { item, tt, inWindow, server, settle, lua } = await scripted();
  lua(`hafen.event():on("EquipChanged", function(items, session) note(#items, session == s) end)`);
  inWindow("Stand", "epry", null);
  item(19, "hide", 11, [0]);
  server.create(12, "epry", 1, ["equ"]);
  item(20, "board", 12, [6, 7, 40]);
  item(21, "stone", 12, [0]);
  await settle();
  lua(`eq({S():equipment():items():list(), I(20):slots(), I(20):cell()}, {{I(20), I(21)}, {"Left Hand", "Right Hand", "ep40"}})
    eq(taken()[1], {2, true})`);
  server.tell(20, "tt", tt("wear", 1, 2));
  server.destroy(21);
  await settle();
  lua("eq(taken(), {{1, true}})");
  server.destroy(19);
  await settle();
  lua("eq(taken(), {})");
});

test("the item in hand is used on an item or on the ground, and put in a cell", async () => {
  const { item, server, settle, lua, other, sent } = await scripted();
  item(20, "stone", 3, [at(0, 0)]);
  item(21, "apple", 1, ["hand", at(1, 1)]);
  server.tell(3, "mask", Uint8Array.of(0b100000));
  await settle();
  lua(`hand = s:player():hand() eq({hand:exists(), hand:info().item.res}, {true, "apple"})
    hand:use(I(20), 1):use(s:world():position(11, 22)) bag:put({x = 2, y = 3}) I(20):drop(-1)
    eq({bag:grid(), S():root():grid()}, {{w = 4, h = 4, blocked = {{x = 2, y = 2}}}})
    raises(function() hand:use() end, "an Item")
    raises(function() bag:put({x = 5, y = 1}) end, "no cell 5, 1")
    raises(function() S():root():put({x = 1, y = 1}) end, "no inventory")`);
  other(`raises(function() hafen.session():current():player():hand():use(S():node(20):item()) end, "player.hand.use")
    raises(function() S():inventory():put({x = 1, y = 1}) end, "item.transfer")`);
  expect(sent()).toEqual([
    [20, "itemact", 1],
    [2, "itemact", at(0, 0), at(1024, 2048), 0],
    [3, "drop", at(1, 2)],
    [20, "drop", at(0, 0), -1],
  ]);
  server.destroy(21);
  await settle();
  lua(`eq(hand:info(), {}) raises(function() hand:use(I(20)) end, "nothing is in hand")
    raises(function() bag:put({x = 1, y = 1}) end, "nothing is in hand")`);
});

test("the open recipe can be read and made, and its slots are pictures of items", async () => {
  const { server, id, tt, settle, lua, other, sent } = await scripted();
  lua(`craft = s:craft() eq({craft:exists(), craft:inputs():count(), craft:recipe(), craft:info()}, {false, 0})
    raises(function() craft:make() end, "no recipe is open")`);
  server.create(10, "make", 1, ["craft"], "Axe");
  server.tell(10, "inpop", [id("stone"), 2, ["constraint", id("board")]]);
  server.tell(10, "opop", [id("hide"), -1, [tt("q/quality", 8)]]);
  server.tell(10, "qmod", id("gfx/hud/chr/str"));
  server.tell(10, "tool", id("apple"));
  await settle();
  lua(`eq(craft:info(), {recipe = "Axe", inputs = {{res = "board", name = "Board", num = 2, opt = false}},
      outputs = {{res = "hide", name = "Hide", num = -1, opt = false}}, qmod = {{res = "gfx/hud/chr/str", name = "Strength"}},
      tools = {{res = "apple", name = "Apple"}}})
    eq({craft:outputs():find("Hide"):count(), craft:qualityInputs():count("chr/"), craft:tools():find():count()}, {1, 1})
    local board = craft:inputs():find("Board")
    eq({board:res(), board:name(), board:optional(), board:info()}, {"board", "Board", false, craft:info().inputs[1]})
    local input, output = table.unpack(S():match("@Makewindow"):items():list())
    eq({input:res(), output:quality(), input:exists(), input:handle()}, {"stone", 8, true})
    raises(function() input:use() end, "only a picture")
    craft:make():make(true)`);
  other(`raises(function() hafen.session():current():craft():make() end, "craft.make")`);
  expect(sent()).toEqual([
    [10, "make", 0],
    [10, "make", 1],
  ]);
});
