import { expect, test } from "vitest";
import { real } from "../items/support.ts";
import { at, middleOf } from "../support/stage.ts";
import { BLUE, MENU, menuStage, RED } from "./support.ts";

const ALL = ["menugrid.use", "actionbar.*", "speed.set", "flowermenu.*", "widget.send"];
const withLua = (options = {}) => menuStage({ addons: { permissions: ALL, ...options } });
const listen = (...keys) =>
  keys
    .map((key) => `hafen.event():on("${key}", function(it, from) note("${key}", tostring(it), from == s) end)`)
    .join("\n");

test("meters are read by resource, with live segments, and still read once they are gone", async () => {
  const { lua, server, id, tell, settle } = await withLua();
  lua(listen("MeterAdded", "MeterChanged", "MeterRemoved"));
  server.create(30, "im", 1, ["meter"], id("meter/hp"), 80, RED, 40, BLUE);
  server.create(31, "im", 1, ["meter"], id("meter/stam"));
  await settle();
  lua(`hp = s:meter():find("hp") front = hp:segment():list()[2]
    eq({hp == s:meter():list()[1], s:meter():find("stam"):index(), hp:widget():type(), #taken()}, {true, 2, "IMeter", 2})
    eq({front:index(), front:value(), front:color()}, {2, 0.4, {r = 0, g = 0, b = 255, a = 255}})
    eq(hp:res(), "meter/hp")
    eq({hp:info().res, hp:info().value, hp:info().segments[2]}, {"meter/hp", 0.8, front:info()})`);
  server.tell(30, "set", 10);
  await tell(30, "set", 80, RED, 40, BLUE);
  expect(lua("return taken()")).toEqual([]);
  await tell(30, "set", 25);
  server.destroy(30);
  await settle();
  expect(lua("return taken()")).toEqual([
    ["MeterChanged", "Meter(meter/hp)", true],
    ["MeterRemoved", "Meter(meter/hp)", true],
  ]);
  lua("eq({hp:exists(), hp:info().value, front:value(), hp:index(), hp:widget()}, {false, 0.25})");
});

test("buffs are found by resource or name, and tell of their changes", async () => {
  const { lua, server, id, tt, tell, settle } = await withLua();
  lua(listen("BuffAdded", "BuffChanged", "BuffRemoved"));
  server.create(30, "buff", 1, ["buff"], id("buff/poison"));
  await settle();
  lua(
    `poison = s:buff():find("Poison") eq({taken()[1][1], poison:info()}, {"BuffAdded", {res = "buff/poison", name = "Poison"}})`,
  );
  await tell(30, "tt", tt("ameter", 50), tt("drying", real(25)), tt("amount", 3));
  lua(`eq({poison:amount(), poison:remaining(), poison:number(), poison:widget():type()}, {0.5, 0.25, 3, "Buff"})
    eq({s:buff():find("buff/poi"), poison:res()}, {poison, "buff/poison"})`);
  server.destroy(30);
  await settle();
  expect(lua("return taken()").map(([key]) => key)).toEqual(["BuffChanged", "BuffRemoved"]);
  lua(`eq({poison:exists(), poison:name(), s:buff():count()}, {false, "Poison", 0})`);
});

test("speeds are listed once offered, and only an available one can be set", async () => {
  const { lua, other, server, settle, sent, client, tell } = await withLua();
  lua(`speeds = s:speed() eq({speeds:count(), speeds:get(1), speeds:current()}, {0})
    raises(function() speeds:set(1) end, "no choice")`);
  server.create(30, "speedget", 1, ["meter"], 1, 2);
  await settle();
  lua(`eq({speeds:current() == speeds:get("WALK"), speeds:available():count(), speeds:get(9)}, {true, 3})
    eq(speeds:get(4):info(), {index = 4, wire = 3, name = "Sprint", available = false, current = false})
    local sprint = speeds:get(4)
    eq({sprint:index(), sprint:wire(), sprint:name(), sprint:available(), sprint:exists()}, {4, 3, "Sprint", false, true})
    raises(function() speeds:set("sprint") end, "Crawl, Walk, Run")
    speeds:set(speeds:get(1)):set("run"):set(2)`);
  other(`raises(function() hafen.session():current():speed():set(1) end, "speed.set")`);
  expect(sent()).toEqual([0, 2, 1].map((speed) => [30, "set", speed]));
  const changed = client.session().current().speed().set("Run");
  await tell(30, "cur", 2);
  await expect(changed).resolves.toBeUndefined();
});

test("the menu is a tree of paginae, found by resource or by name", async () => {
  const { lua, tell, id, sent } = await withLua();
  lua(`axe, dig = menu:get("stone AXE"), menu:get("act/dig")
    eq({menu:count(), menu:roots():count(), menu:find("axe") == axe, menu:get("act/none")}, {4, 2, true})
    eq({axe:parent():parent():name(), axe:parent():children():list(), axe:children():count()}, {"Craft", {axe}, 0})
    eq(dig:info(), {res = "act/dig", exists = true, name = "Dig", tooltip = "Soil.", hotkey = "D", path = {"dig"}, isnew = false})
    eq({dig:tooltip(), dig:hotkey(), dig:categories(), axe:categories()}, {"Soil.", "D", {"dig"}, {"craft", "axe"}})
    raises(function() axe:parent():use() end, "category") raises(function() dig:name("x") end, "client's own")
    raises(function() menu:remove(dig) end, "client's own")
    axe:use()`);
  await tell(MENU, "fill", 0, id("act/dig"), 9, id("act/axe"));
  lua(`eq({dig:exists(), axe:unseen(), dig:res(), dig:name(), dig:children()}, {false, true, "act/dig"})
    raises(function() dig:use() end, "not in the menu")`);
  expect(sent()).toEqual([[MENU, "act", "craft", "axe", 0]]);
});

test("an addon's entries stand in the grid, run its handlers, and are only its own to change", async () => {
  const { lua, other, grid, square, press, sent, disable, hover } = await withLua();
  lua(`kit = menu:add("kit"):name("Kit") red = hafen.asset():get("red.png")
    saw = menu:add("kit/saw"):tooltip("Cuts."):icon(red):parent(kit)
    saw:on("Pressed", function(it) note(it:res()) end)
    eq({menu:get("kit/saw"), saw:addon(), saw:icon()}, {saw, "sample", red})
    for _, id in ipairs{"kit", "", "/x", "../x"} do raises(function() menu:add(id) end, "ActionMenu.add") end
    raises(function() kit:parent(saw) end, "under itself")`);
  other(`local saw = hafen.session():current():menugrid():get("addon/sample/kit/saw")
    eq(saw:icon():size(), {w = 8, h = 8}) raises(function() saw:name("x") end, "sample's")`);
  press(square(1));
  press(square(0));
  expect([lua("saw:use() return taken()"), await hover(square(0)), sent()]).toEqual([
    ["addon/sample/kit/saw", "addon/sample/kit/saw"],
    [expect.stringMatching(/^kit\/saw.*Cuts/)],
    [],
  ]);
  lua(`menu:remove("kit"):remove(kit) eq({kit:exists(), saw:parent()}, {false})`);
  expect(grid()).toEqual(["Craft", "Dig", "kit/saw"]);
  await disable();
  expect(grid()).toEqual(["Craft", "Dig"]);
});

test("an entry can be added before the server's menu has come, and ends with the character", async () => {
  const { lua, server, settle, grid } = await withLua();
  server.destroy(MENU);
  await settle();
  lua(`early = menu:add("early") early:on("use", note) early:use() eq({#taken(), menu:count()}, {1, 1})`);
  server.create(MENU, "scm", 1, ["menu"]);
  await settle();
  expect(grid()).toEqual(["early"]);
  server.destroy(1);
  await settle();
  lua(`eq(early:exists(), false) raises(function() menu:add("late") end, "not up yet")`);
});

test("slots are read, written, used and cleared through the server", async () => {
  const { lua, tell, id, tt, sent, slots, client } = await withLua();
  await tell(MENU, "fill", 19, 77, id("act/shout"), [tt("drying", real(50))]);
  lua(`${listen("ActionbarChanged")} slot = bar:get(13)
    eq({bar:count(), slot:wire(), slot:empty(), slot:info()}, {144, 12, true})
    raises(function() bar:get(0) end, "1 to 144") raises(function() slot:use() end, "empty")
    raises(function() slot:res("addon/x/y") end, "slot:hold") raises(function() slot:res("macro/1") end, "Macros")
    slot:clear():res("act/shout"):res("act/unknown")`);
  await tell(1, "setbelt2", 12, "p", 77);
  await tell(MENU, "fill", 19, 77, id("act/shout"), [tt("drying", real(25))]);
  lua(`eq(taken(), {{"ActionbarChanged", "Slot(13)", true}})
    eq({slot:info(), bar:list("shout"), bar:page(2):page()}, {{res = "act/shout", name = "Shout", cooldown = 0.25}, {slot}, 2})
    eq(slot:cooldown(), 0.25)
    slot:use(4):clear()`);
  expect([slots()[0], sent()]).toEqual([
    "Shout",
    [
      [1, "setbelt", 12, "pag", 77],
      [1, "setbelt", 12, "res", "act/unknown"],
      [MENU, "use", 77, 4],
      [1, "setbelt", 12, null],
    ],
  ]);
  const assigned = client.session().current().actionbar().get(1).assign("act/dig");
  await tell(1, "setbelt2", 0, "r", id("act/dig"));
  await expect(assigned).resolves.toBeUndefined();
});

test("a hold covers the server's slot, sleeps without its entry, and ends by hand or by the server", async () => {
  const { lua, tell, id, sent, slots, slot, press, key, drag, square } = await withLua();
  await tell(1, "setbelt", 0, id("act/dig"));
  lua(`saw = menu:add("saw") saw:on("Pressed", note) first = bar:get(1):hold(saw)
    eq({first:hold(), first:res(), first:name()}, {saw, "addon/sample/saw", "saw"})
    raises(function() first:hold(menu:get("Dig")) end, "slot:res") raises(function() first:hold("macro/1") end, "no such macro")`);
  key("1");
  lua(`eq(#taken(), 1) menu:remove(saw) eq(first:name(), "Dig") menu:add("saw") eq(first:hold(), saw)`);
  drag(square(2), slot(1));
  drag(square(2), slot(2));
  expect(slots().slice(0, 3)).toEqual(["saw", "saw", "saw"]);
  press(slot(0), 3);
  lua("bar:get(2):hold(nil)");
  await tell(1, "setbelt", 2);
  expect([slots().slice(0, 3), sent()]).toEqual([["Dig", "", ""], []]);
});

test("a hold is remembered for its character, through the slots that the server sends at a login", async () => {
  const { lua, server, settle, tell, id, slots } = await withLua();
  const logInAs = async (character) => {
    server.destroy(1);
    server.openGame(character);
    await settle();
    lua(`menu:add("saw")`);
    await tell(1, "setbelt", 0, id("act/dig"));
    return slots()[0];
  };
  lua(`bar:get(1):hold(menu:add("saw"))`);
  expect([await logInAs("Tove"), await logInAs("Sigrid")]).toEqual(["Dig", "saw"]);
});

test("a surface takes a dragged action, and draws an action or an entry by its name", async () => {
  const { lua, drag, square, settle, pixel } = await withLua({ painted: true });
  lua(`menu:add("saw"):icon(hafen.asset():get("green.png"))
    box = ui:widget():parent(S():match("@GameUI")):position(400, 200):size(64, 32)
    box:on("Drop", function(event) event:preventDefault() note(event:thing()) end)
    box:on("Draw", function(event)
      event:g():resource("act/dig", 0, 0) event:g():resource("addon/sample/saw", 32, 0) event:g():resource("macro/1", 0, 0)
    end)`);
  await settle();
  drag(square(1), { x: 410, y: 210 });
  await settle();
  expect(lua("return taken()")).toEqual([{ kind: "pagina", res: "act/dig" }]);
  expect([pixel(416, 216), pixel(448, 216)]).toEqual([
    [255, 0, 0, 255],
    [0, 255, 0, 255],
  ]);
});

test("an added petal is painted and picked like the others, and only dismisses the server's menu", async () => {
  const { lua, server, settle, find, press, sent } = await withLua();
  lua(`ring = s:flowermenu()
    hafen.event():on("FlowerMenuAdded", function(petals)
      mine = ring:add("Remember", function(petal, from) note(petal:info(), from == s) end)
      note(#petals, ring:count(), ring:get(1):native(), ring:get(1):wire())
    end)
    hafen.event():on("FlowerMenuRemoved", function(label) note(label, ring:count()) end)`);
  server.create(30, "sm", 0, [at(0, 0)], "Chop");
  await settle();
  lua(`raises(function() ring:add("Late", note) end, "FlowerMenuAdded")`);
  press(middleOf(find("@Petal[text=Remember]")));
  expect([sent(), lua("return taken()")]).toEqual([
    [[30, "cl", -1]],
    [
      [1, 2, true, 0],
      [{ index: 2, wire: 1, native: false, label: "Remember" }, true],
      ["Remember", 2],
    ],
  ]);
  lua(`eq({mine:exists(), ring:count(), ring:visible()}, {false, 0}) raises(function() mine:select() end, "closed")`);
});

test("a ring that is not painted takes no digit, a click only dismisses it, and a script can still pick", async () => {
  const { lua, server, settle, find, press, key, sent } = await withLua();
  server.create(30, "sm", 0, [at(0, 0)], "Chop", "Pick");
  await settle();
  const petal = middleOf(find("@Petal[text=Pick]"));
  lua("s:flowermenu():visible(false)");
  key("1");
  press(petal);
  server.create(31, "sm", 0, [at(0, 0)], "Chop", "Pick");
  await settle();
  lua("eq(s:flowermenu():visible(), true) s:flowermenu():visible(false):get(2):select()");
  expect(sent()).toEqual([
    [30, "cl", -1],
    [31, "cl", 1, 0],
  ]);
});

test("a ring knows the object whose click opened it, and no later ring does", async () => {
  const { lua, server, settle, session, run } = await withLua();
  const click = () => session.game.screen.mapView.send("click", at(0, 0), at(0, 0), 3, 0, 0, 55, at(0, 0), 0, -1);
  const open = async () => {
    server.create(30, "sm", 0, [at(0, 0)], "Chop");
    await settle();
    return lua("local gob = s:flowermenu():gob() return gob and gob:id()");
  };
  click();
  expect([await open(), await open()]).toEqual([55, undefined]);
  click();
  await run(11_000);
  expect(await open()).toBeUndefined();
});
