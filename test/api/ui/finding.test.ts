import { expect, test } from "vitest";
import { Band, Button, Window } from "../../../src/ui/index.ts";
import { at } from "../../support/stage.ts";
import { uiStage } from "./support.ts";

test("a session's widgets are found by selector and by id, and are the same handle each time", async () => {
  const { lua, enter } = await uiStage();
  await enter();
  const info = lua(`local take = S():match("window[title=Chest] button[text^=Ta]")
    eq({take, take:parent(), take:session()}, {S():node(12), S():node(10), hafen.session():current()})
    eq({S():inventory(), S():inventory():role(), S():root():id(), S():root():type()}, {S():node(3), "inventory", 0, "RootWidget"})
    eq({S():equipment(), S():node(99), S():match("checkbox"), S():match("fight.cooldown"), S():match("[name=a/b]")}, {})
    eq({take:is("@GameUI button"), take:is("label"), tostring(take)}, {true, false, "Widget(Button#12)"})
    eq(S():node(10):matchAll("@GameUI label"), {S():node(11)})
    eq(S():node(10):match("window"), S():node(10))
    ui:window():title("Mine") eq(S():matchAll("window[title=Mine]"), {})
    raises(function() S():match("window") end, "matches ")
    for _, bad in ipairs({"", "label[title=x]", "window > label", "nonsense", "[text=]"}) do
      raises(function() S():matchAll(bad) end, "Bad selector")
    end
    return take:info()`);
  expect(info).toMatchObject({
    type: "Button",
    role: "button",
    id: 12,
    pos: { x: 0, y: 20 },
    text: "Take",
    owned: false,
  });
});

test("before a login, a session has no widgets and no errors", async () => {
  const { lua } = await uiStage();
  const found = lua('local s = hafen.session():get("nobody"):ui() return {s:matchAll("*"), s:root(), s:inventory()}');
  expect(found).toEqual([[]]);
});

test("walk goes depth first and can prune, and children are back to front", async () => {
  const { lua } = await uiStage();
  const seen = lua(`top = ui:widget():name("top") a = ui:widget():name("a"):parent(top) ui:widget():name("x"):parent(a)
    b = ui:widget():name("b"):parent(top) ui:widget():name("y"):parent(b)
    eq(top:children():list(), {a, b})
    eq(top:walk(function(w, depth) note(w:name() .. depth) return w ~= a end), top) return taken()`);
  expect(seen).toEqual(["sample/top0", "sample/a1", "sample/b1", "sample/y2"]);
});

test("the hit test takes the layer first, skips what is hidden, and follows scrolling", async () => {
  const { lua, enter, move, application } = await uiStage();
  await enter();
  application.notify("The console's pane now covers the layer.");
  const { x, y } = lua("p = S():node(12):rootPos() return p");
  move(x + 2, y + 2);
  lua(`eq({ui:hit(p.x + 2, p.y + 2), ui:mouse():over(), S():node(10):hit(p)}, {S():node(12), S():node(12), S():node(12)})
    eq({S():node(11):hit(p), ui:hit(-1, 5)}, {})
    box = ui:scroll():position(p.x, p.y):size(100, 50) low = ui:widget():parent(box):position(0, 100):size(20, 20)
    box:match("@Scrollbar"):value(80) eq(ui:hit(p.x + 5, p.y + 25), low)`);
  expect(lua("box:visible(false) return ui:hit(p.x, p.y):text()")).toBe("Take");
});

test("roles say which words match a widget and which are only sites", async () => {
  const { lua } = await uiStage();
  lua('eq({ui:role():get("fight.cooldown"):selector(), ui:role():get("window.frame"):selector()}, {"fight.cooldown"})');
  expect(lua('return {ui:role():find("invent"):name(), ui:role():count("hud.menu")}')).toEqual(["inventory", 2]);
});

test("a watch hears on the step of what is there, what comes, a late caption and what goes, but not of hiding", async () => {
  const { lua, enter, run } = await uiStage();
  const { server } = await enter();
  lua(`added = S():on("window[title=Chest] label", "Added", function(w) kept = w note(w:text(), hafen.client():stepping()) end)
    S():on("window[title=Chest] label", "Removed", function(w) note(w == kept, w:exists()) end)
    raises(function() S():on("*", "Changed", print) end, "Added") raises(function() S():on("[", "Added", print) end, "Bad selector")
    eq(added:key(), "Added")`);
  server.create(20, "wnd", 1, ["misc", at(0, 0)], at(50, 50), "Box");
  server.create(21, "lbl", 20, [at(0, 0)], "Elm");
  await run();
  lua('S():node(10):visible(false):visible(true) S():node(20):title("Chest")');
  await run();
  server.destroy(20);
  await run();
  expect(lua("return taken()")).toEqual([
    ["Oak", true],
    ["Elm", true],
    [true, false],
  ]);
});

test("a watch outlasts a logout, and goes on in the next login's tree", async () => {
  const { lua, enter, run, application, servers } = await uiStage();
  const { server, session } = await enter();
  lua('for _, key in ipairs({"Added", "Removed"}) do S():on("@GameUI", key, function() note(key) end) end');
  await run();
  await server.close();
  await run();
  await application.logIn({ kind: "practice", user: session.user });
  servers.at(-1).openGame();
  await run();
  expect(lua("return taken()")).toEqual(["Added", "Removed", "Added"]);
});

test("a container has items, and tells of those there, those that come and those that go", async () => {
  const { lua, enter, run } = await uiStage({ fetch: () => new Promise(() => {}) });
  const { server } = await enter();
  server.bind(1, "gfx/invobjs/apple");
  server.create(30, "item", 3, [at(0, 0)], 1);
  await run();
  lua(`bag = S():inventory() icon = bag:match("item[res$=apple]")
    eq({bag:items():list(), bag:parent():items():count(), icon:res(), bag:item()}, {{icon:item()}, 1, "gfx/invobjs/apple"})
    bag:on("ItemAdded", function(item) note(item:cell().x) end) eq(taken(), {1})
    bag:on("ItemRemoved", function(item) note(item:res()) end)`);
  server.create(31, "item", 3, [at(2, 0)], 1);
  await run();
  server.destroy(30);
  await run();
  expect(lua("return taken()")).toEqual([3, "gfx/invobjs/apple"]);
});

test("send needs its permission and a widget that the server knows", async () => {
  const { lua, other, enter } = await uiStage({ permissions: ["widget.send"] });
  const { server } = await enter();
  lua(`S():node(2):send("click", {x = 1, y = 2}, 3, "four")
    raises(function() ui:root():send("x") end, "does not know")`);
  expect(() => other('S():node(2):send("click")')).toThrow("widget.send");
  expect(server.heard).toEqual([[2, "click", at(1, 2), 3, "four"]]);
});

test("a sealed widget is out of every addon's reach, and is drawn over their overlays", async () => {
  const { lua, screen, run, pixel } = await uiStage({ painted: true });
  const dialog = Object.assign(new Window(screen.layer, { size: { w: 99, h: 99 } }), {
    sealed: true,
    band: Band.popup,
  });
  screen.layer.root.add(dialog).add(new Button(screen.layer, "Allow"));
  const before = pixel(35, 50);
  lua(`eq({ui:root():matchAll("[text=Allow]"), ui:root():children():count(function(w) return w:role() == "window" end), ui:hit(35, 50)}, {{}, 0})
    ui:sheet():load({button = {bg = {color = {255, 0, 0}}}, window = {position = {500, 500}}}):install()
    ui:overlay():add("cover"):draw(function(g, w, h) g:frect(0, 0, w, h) end)`);
  await run();
  expect([pixel(35, 50), dialog.x]).toEqual([before, 0]);
});
