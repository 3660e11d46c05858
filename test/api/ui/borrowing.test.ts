import { expect, test } from "vitest";
import * as ui from "../../../src/ui/index.ts";
import { at } from "../../support/stage.ts";
import { uiStage } from "./support.ts";

const BAG_BUTTON = 'S():match("button[text=Inventory]")';

test("a place and a size are levels: the last addon's shows, and the client's comes back", async () => {
  const { lua, other, enter } = await uiStage();
  await enter();
  const stock = lua("w = S():node(10) return {w:position(), w:size()}");
  lua("w:position(10, 20):size(300, 200)");
  other("S():node(10):position(50, 60)");
  lua("eq(w:position(), {x = 50, y = 60})");
  other("S():node(10):position(nil)");
  lua("eq({w:position(), w:size()}, {{x = 10, y = 20}, {w = 300, h = 200}})");
  expect(lua("return {w:position(nil):position(), w:size(nil):size()}")).toEqual(stock);
});

test("a window that packs itself ignores a size, and another can be packed round an added control", async () => {
  const { lua, enter } = await uiStage();
  await enter();
  lua(`bag = S():inventory():parent() eq(bag:size(), bag:size(400, 400):size())
    w = S():node(10) ui:button():parent(w):position(0, w:size().h):size(50)
    raises(function() S():node(11):pack() end, "use size")`);
  expect(lua("return {w:pack():size(), w:size(nil):size()}")).toEqual([
    { w: 120, h: 144 },
    { w: 200, h: 120 },
  ]);
});

test("a caption goes back on after the server rewrites it, and nil gives the server's latest", async () => {
  const { lua, enter, run } = await uiStage();
  const { server } = await enter();
  lua(`S():node(11):text("Mine") S():node(12):text("Go") S():node(13):text("Shut") S():node(10):title("Box")
    raises(function() S():node(14):text("x") end, "value") raises(function() S():node(10):text("x") end, "title")`);
  server.tell(11, "set", "Ash");
  await run();
  const texts = "local t = {} for id = 10, 13 do t[#t + 1] = S():node(id):text() end return t";
  expect(lua(texts)).toEqual(["Box", "Mine", "Go", "Shut"]);
  lua("S():node(10):title(nil) for id = 11, 13 do S():node(id):text(nil) end");
  expect(lua(texts)).toEqual(["Chest", "Ash", "Take", "Locked"]);
});

test("only its builder may name, dress, disable or destroy a widget", async () => {
  const { lua, enter } = await uiStage();
  await enter();
  for (const call of ['name("x")', "stock({})", "destroy()", "enabled(false)", 'tooltip("x")', "rows({})"]) {
    expect(() => lua(`S():node(12):${call}`)).toThrow("borrowed");
  }
});

test("a band is given back with its place in the order, while raising and lowering stay", async () => {
  const { lua, enter } = await uiStage();
  await enter();
  const order = () =>
    lua("local t = {} for _, c in ipairs(S():node(10):children():list()) do t[#t + 1] = c:id() end return t");
  lua("S():node(12):z(3) S():node(11):raise() eq(S():node(12):z(), 3)");
  expect(order()).toEqual([13, 14, 11, 12]);
  lua(`S():node(12):z(nil) S():node(14):lower()
    raises(function() S():node(12):z(10) end, "-9 to 9") raises(function() S():node(1):raise() end, "screen")`);
  expect(order()).toEqual([14, 13, 11, 12]);
});

test("hiding takes a window's toggle, is one addon's at a time, and is left so at teardown", async () => {
  const { lua, other, enter, clickOn, disable } = await uiStage();
  await enter();
  const shown = () => other("return S():inventory():parent():visible()");
  lua("bag = S():inventory():parent():visible(false)");
  clickOn(BAG_BUTTON);
  expect(shown()).toBe(false);
  expect(() => other("S():inventory():parent():visible(true)")).toThrow("sample has hidden");
  lua("eq(bag:visible(true):visible(), true) eq(bag:visible(false):revert():visible(), true) bag:visible(false)");
  await disable();
  expect(shown()).toBe(false);
  clickOn(BAG_BUTTON);
  expect(shown()).toBe(true);
});

test("a replacement takes the window's toggle, and ends with what the player was seeing", async () => {
  const { lua, other, enter, clickOn, disable } = await uiStage();
  await enter();
  lua(`grid = S():inventory() view = ui:window() grid:replace(view):revert()
    eq({grid:replacement(), grid:parent():visible()}, {view, false})
    raises(function() grid:replace(ui:button()) end, "surface of your own") raises(function() S():node(2):replace(view) end, "no window")`);
  clickOn(BAG_BUTTON);
  lua(`eq({view:visible(), grid:parent():visible()}, {false, false})
    grid:replace(nil) eq({view:exists(), grid:parent():visible(), grid:replacement()}, {false, false})
    grid:replace(ui:window())`);
  await disable();
  expect(other("return S():inventory():parent():visible()")).toBe(true);
});

test("a handle drags or resizes any widget, and its press does nothing else", async () => {
  const { lua, enter, drag } = await uiStage();
  const { server } = await enter();
  lua(`label, take = S():node(11), S():node(12) grip = ui:widget():position(0, 0):size(20, 20)
    label:draggable(take):resizable(grip) eq({label:draggable(), label:resizable()}, {take, grip})
    label:on("Dragged", function(e) note(e:x(), e:y()) end) label:on("Resized", function(e) note(e:h()) end)
    raises(function() S():node(10):draggable(S():node(10)) end, "title") raises(function() label:resizable(true) end, "grip")`);
  const { x, y } = lua("return take:rootPos()");
  drag([x + 5, y + 5], [x + 5, y + 5]);
  drag([x + 5, y + 5], [x + 35, y + 15]);
  drag([5, 5], [5, -500]);
  lua("eq(taken(), {{30, 10}, 1}) grip:destroy() eq({label:resizable(), label:draggable(nil):draggable()}, {})");
  expect([lua("return label:position(nil):position()"), server.heard.filter(([id]) => id === 12)]).toEqual([
    { x: 0, y: 0 },
    [],
  ]);
});

test("a remembered place comes back after a reload, relative to the screen, until nil deletes it", async () => {
  const { lua, drag, system, screen } = await uiStage();
  const open = 'w = ui:window():size(51, 30):remember("main") return w:position()';
  lua(open);
  lua('eq(w:remember(), "main") raises(function() ui:widget():remember("main") end, "another widget")');
  drag([115, 115], [477, 349]);
  await system.reload();
  screen.resize({ w: 2048, h: 1536 });
  expect(lua(open)).toEqual({ x: 974, y: 718 });
  lua("w:remember(nil):destroy()");
  expect(lua(open)).toEqual({ x: 100, y: 100 });
});

test("a box is remembered only once it has been changed", async () => {
  const { lua } = await uiStage();
  const sizes = lua(`function open(w) return ui:widget():size(w, 9):remember("bar") end
    open(10):position(5, 5):destroy() local second = open(20) local kept = second:size().w
    second:size(33, 9):destroy() return {kept, open(20):size().w}`);
  expect(sizes).toEqual([20, 33]);
});

test("in a session's tree a place is the character's, unless a store says that it is everyone's", async () => {
  const { lua, enter } = await uiStage();
  await enter("Sigrid");
  lua(
    'S():node(11):remember("own"):position(7, 7) S():node(12):remember("all", hafen.store()):position(8, 8) first = hafen.session():current()',
  );
  await enter("Ulf");
  const xs =
    lua(`return {S():node(11):remember("own"):position().x, S():node(12):remember("all", hafen.store()):position().x,
    S():node(11):remember("own", first:store()):position().x}`);
  expect(xs).toEqual([0, 8, 7]);
});

test("the client's own saved places never take an addon's values", async () => {
  const { lua, enter, preferences } = await uiStage();
  await enter();
  lua("S():inventory():parent():position(3, 3)");
  expect(preferences.get("window/inv")).toBeUndefined();
});

test("a client widget can be taken into a surface of the same tree, and goes home when that is destroyed", async () => {
  const { lua, other, enter, clickOn } = await uiStage();
  const { server } = await enter();
  lua(`take = S():node(12) before = take:parent():children():list()
    raises(function() take:parent(ui:widget():visible(false)) end, "same tree")
    raises(function() take:parent(ui:column():parent(S():node(1))) end, "bare widget")
    frame = ui:widget():parent(S():node(1)) take:parent(frame) eq({take:parent(), take:position()}, {frame, {x = 0, y = 0}})
    take:position(8, 8)`);
  expect(() => other("S():node(12):parent(ui:widget():parent(S():node(1)):visible(false))")).toThrow(
    "sample has taken",
  );
  clickOn("take");
  lua(`frame:destroy() eq({take:parent():children():list(), take:position()}, {before, {x = 0, y = 20}})
    eq(take:parent(ui:widget():parent(S():node(1))):parent(nil):parent(), S():node(10))`);
  expect(server.heard).toEqual([[12, "activate"]]);
});

test("revert gives back a whole subtree, ends its subscriptions and destroys what was built into it", async () => {
  const { lua, enter, clickOn } = await uiStage();
  await enter();
  lua(`w = S():node(10):title("Box") S():node(11):position(9, 9):rule():color({1, 2, 3})
    S():node(12):on("Pressed", function() note("pressed") end)
    ui:button():parent(w):on("Removed", function() note("removed") end) w:revert()
    eq({w:title(), S():node(11):position().x, S():node(11):style()}, {"Chest", 0})`);
  clickOn("S():node(12)");
  expect(lua("return taken()")).toEqual(["removed"]);
});

test("a client control's event comes first, says what is about to happen, and can stop it or resend it once", async () => {
  const { lua, other, enter, clickOn, type } = await uiStage({ permissions: ["ui.resend"] });
  const { server, tree } = await enter();
  tree.byServerId(14).canActivate = true;
  lua(`for id, key in pairs({[12] = "Pressed", [13] = "Changed", [14] = "Submitted"}) do
      S():node(id):on(key, function(e) note(key, e:value()) e:preventDefault() held = held or e end)
    end`);
  other('S():node(12):on("Pressed", function(e) held = e end)');
  for (const id of [12, 13, 14]) clickOn(`S():node(${id})`);
  type("hi\n");
  const acts = () => server.heard.filter(([id]) => id > 10);
  expect([lua("return taken()"), acts()]).toEqual([[["Pressed"], ["Changed", true], ["Submitted", "hi"]], []]);
  lua('eq(S():node(13):value(), false) held:resend() raises(function() held:resend() end, "already")');
  expect(() => other("held:resend()")).toThrow("ui.resend");
  expect(acts()).toEqual([[12, "activate"]]);
});

test("driving a client control needs its permission, reaches the server and fires nothing", async () => {
  const { lua, other, enter, run } = await uiStage({ permissions: ["widget.value"] });
  const { server } = await enter();
  lua(`S():node(13):on("Changed", note) eq({S():node(13):value(true):value(), S():node(14):value("x"):value()}, {true, "x"})
    raises(function() S():node(13):value("yes") end, "true or false") raises(function() S():node(11):value(1) end, "holds nothing")
    raises(function() S():matchAll("@Progress")[1]:value(1) end, "fills its own")`);
  expect(() => other("S():node(13):value(false)")).toThrow("widget.value");
  server.tell(14, "pw", 1);
  await run();
  expect([server.heard, lua("return {taken(), S():node(14):value(), S():node(14):text()}")]).toEqual([
    [[13, "ch", 1]],
    [[]],
  ]);
});

async function withClientControl(make) {
  const set = await uiStage({ permissions: ["widget.value", "ui.resend"] });
  const { tree } = await set.enter();
  const control = tree.byServerId(1).add(make(tree), at(0, 100));
  control.name = "client/control";
  set.lua('c = S():match("[name=client/control]")');
  return { ...set, control };
}

test("a client slider only reports", async () => {
  const { lua, clickOn } = await withClientControl((tree) => new ui.Slider(tree, { length: 111, max: 10 }));
  lua(`c:on("Changed", function(e) note(e:value(), c:value()) raises(function() e:preventDefault() end, "already moved") end)
    eq({c:value(99):value(), c:range()}, {10, {min = 0, max = 10}})`);
  clickOn("c", 55);
  expect(lua("return taken()")).toEqual([[5, 5]]);
});

test("a client radio button speaks for its group", async () => {
  const { lua, clickOn, control } = await withClientControl((tree) => new ui.RadioGroup(tree, ["A", "B"]));
  lua('b = c:match("[text=B]") b:on("Changed", function(e) note(e:value()) end) eq(b:value("A"):value(), "A")');
  clickOn("b");
  expect([lua("return taken()"), control.value]).toEqual([["B"], "B"]);
});

test("a client list gives all of its rows, takes a pick, and lets every addon have a say in a search", async () => {
  const people = Array.from({ length: 50 }, (_, group) => ({ name: `Kin ${group}`, group }));
  const { lua, other, clickOn, control } = await withClientControl((tree) =>
    Object.assign(new ui.SearchList(tree, { size: { w: 100, h: 60 }, textOf: ({ name }) => name }), { items: people }),
  );
  lua(`rows = c:rows() first = c:matchAll("@ItemWidget")[1]
    eq({#rows, rows[50]:info(), first:row(), first:group(), c:row(), c:value()}, {50, {text = "Kin 49", group = 49}, rows[1], 0})
    c:on("Changed", function(e) note(e:value():text()) end)
    raises(function() c:match("@Scrollbar"):value(5) end, "follows the list") raises(function() c:value("x") end, "rows")`);
  clickOn("c", 5, 25);
  lua(`eq({taken(), c:value(rows[40]):value()}, {{"Kin 1"}, rows[40]})
    c:on("Search", function(e) if e:row():group() == 7 then note(e:text(), e:match()) e:match(true) end end)`);
  other(
    'S():match("[name=client/control]"):on("Search", function(e) if e:row():group() ~= 41 then e:match(false) end end)',
  );
  lua('eq({c:search("4"):search(), taken()[1], #c:rows()}, {"4", {"4", false}, 50})');
  expect(control.rows.map(({ item }) => item.group)).toEqual([7, 41]);
  expect(lua('return c:search(""):search()')).toBeUndefined();
});

test.each([
  ["dropdown", "Changed", (tree) => new ui.DropBox(tree, { width: 100 }), [5, 25]],
  ["menu", "Selected", (tree) => new ui.ListMenu(tree, { size: { w: 100, h: 60 } }), [5]],
  ["grid", "Cell", (tree) => new ui.Grid(tree, { size: { w: 100, h: 60 }, drawCell() {} }), [10]],
])("a client %s fires %s on the control, with plain rows as themselves", async (_kind, key, make, clicks) => {
  const { lua, clickOn } = await withClientControl((tree) => Object.assign(make(tree), { items: ["a", 2] }));
  lua(`eq(c:rows(), {"a", 2}) c:on("${key}", function(e) note(e:value()) e:resend() end)`);
  for (const down of clicks) clickOn("c", 10, down);
  expect(lua("return taken()")).toEqual(["a"]);
});
