import { expect, test } from "vitest";
import { BLUE, RED, uiStage } from "./support.ts";

test("a new surface is in the layer at once, 200 by 140 at 100, 100, and says whose it is", async () => {
  const { lua, other } = await uiStage();
  lua(`w = ui:widget():name("bar")
    eq(w:info(), {type = "AddonWidget", pos = {x = 100, y = 100}, size = {w = 200, h = 140}, visible = true,
      enabled = true, owned = true, addon = "sample"})
    eq({w:parent(), w:name(), w:addon(), w:exists()}, {ui:root(), "sample/bar", "sample", true})
    eq({w:session(), w:id(), ui:root():id(), ui:root():parent(), ui:root():addon()}, {})
    raises(function() return w:size().x end, "w") eq(w:info().size.x, nil)
    raises(function() w:name("again") end, "already")
    raises(function() ui:widget():name("a/b") end, "one word")
    raises(function() w:title("no") end, "only a window")
    raises(function() w:size(50) end, "both")
    raises(function() w:position(1.5, 2) end, "whole")
    raises(function() w:position(1) end, "x and y")
    raises(function() ui:window({}) end, "no arguments")`);
  expect(other('local w = ui:root():match("[name=sample/bar]") return {w:owned(), w:addon()}')).toEqual([
    false,
    "sample",
  ]);
});

test("a window's size is its content, and chrome says where its parts are", async () => {
  const { lua } = await uiStage();
  const chrome = lua(`w = ui:window():title("Clock"):size(160, 40):position(50, 60):resizable(true)
    eq({w:type(), w:role(), w:title(), w:text(), w:size(), w:resizable()}, {"Window", "window", "Clock", "Clock", {w = 160, h = 40}, true})
    eq(w:match("@IButton"):parent():type(), "DefaultDeco")
    eq(ui:widget():chrome(), nil)
    return w:chrome()`);
  expect(chrome).toMatchObject({
    frame: { w: 209, h: 110 },
    content: { x: 27, y: 39, w: 160, h: 40 },
    plate: { styled: false },
  });
  expect(Object.keys(chrome).sort()).toEqual(["caption", "close", "content", "frame", "plate", "sizer"]);
});

test("nil gives back the default place and box", async () => {
  const { lua } = await uiStage();
  expect(
    lua("w = ui:widget():position(5, 6):size(7, 8):position(nil):size(nil) return {w:position(), w:size()}"),
  ).toEqual([
    { x: 100, y: 100 },
    { w: 200, h: 140 },
  ]);
});

test("a parent can be given only until the next step, and a position written before it holds", async () => {
  const { lua, run } = await uiStage();
  lua(`w = ui:window() b = ui:button():position(3, 2000):parent(w) late = ui:label()
    eq({b:parent(), b:position()}, {w, {x = 3, y = 2000}})
    raises(function() w:parent(b) end, "inside itself")`);
  await run();
  expect(() => lua("late:parent(w)")).toThrow("being built");
});

test("endless nesting and endless captions are refused", async () => {
  const { lua } = await uiStage();
  expect(() => lua("local w = ui:widget() while true do w = ui:widget():parent(w) end")).toThrow("at most 100 deep");
  expect(() => lua('ui:label():text(("x"):rep(20000))')).toThrow("at most 16384");
});

test("a top-level place keeps 100 pixels on screen, and follows the screen's size", async () => {
  const { lua, screen } = await uiStage();
  lua(`eq(ui:widget():position(5000, -50):position(), {x = 924, y = 0})
    corner = ui:widget():size(100, 100):position(920, 4) middle = ui:widget():size(100, 100):position(462, 334)`);
  screen.resize({ w: 2048, h: 1536 });
  lua("eq({corner:position(), middle:position()}, {{x = 1944, y = 4}, {x = 974, y = 718}})");
  screen.resize({ w: 2048, h: 1536 }, 2);
  expect(lua("return {middle:position(), ui:scale()}")).toEqual([{ x: 462, y: 334 }, 2]);
});

test("a packed surface follows its children until it is sized", async () => {
  const { lua } = await uiStage();
  const sizes = lua(`for _, w in ipairs({ui:window(), ui:widget()}) do
      local child = ui:widget():parent(w):position(10, 10):size(30, 20)
      note(w:pack():size())
      child:size(50, 50) note(w:size(nil):size())
      w:size(90, 90) child:size(5, 5) note(w:size())
    end return taken()`).map(({ w, h }) => [w, h]);
  expect(sizes.flat()).toEqual([40, 30, 60, 60, 90, 90, 40, 30, 60, 60, 90, 90]);
});

test("a stale widget reads nothing, chains its writes, and refuses what needs a tree", async () => {
  const { lua } = await uiStage({ permissions: ["widget.send"] });
  lua(`w = ui:window() inner = ui:label():parent(w) eq(w:destroy(), w)
    for _, verb in ipairs({"type", "role", "res", "picture", "id", "session", "name", "addon", "parent", "position",
      "rootPos", "size", "visible", "z", "chrome", "text", "title", "tooltip", "value", "image", "source", "rows", "range",
      "gap", "rowHeight", "cellSize", "columns", "item", "row", "group", "search", "enabled", "focused", "draggable",
      "resizable", "remember", "replacement", "stock", "style", "info", "font", "bind"}) do eq({verb, w[verb](w)}, {verb}) end
    eq({w:children():count(), w:items():count(), w:events(), w:owned(), w:is("*")}, {0, 0, {}, false, false})
    eq(w:title("x"):size(1, 1):position(1, 1):visible(true):pack():raise():z(1):value(1):revert():destroy(), w)
    w:rule():color({1, 2, 3})
    for _, call in ipairs({function() w:send("x") end, function() w:on("Draw", print) end, function() w:match("*") end,
      function() w:matchAll("*") end, function() w:overlay():add("x") end}) do raises(call, "left its tree") end
    live = ui:widget():parent(w):draggable(w)
    eq({live:parent(), live:draggable()}, {ui:root()})`);
  expect(lua("return inner:exists()")).toBe(false);
});

test("mouse events on an own window are in content coordinates, and its frame reaches no handler", async () => {
  const { lua, click, move, wheel } = await uiStage();
  lua(`w = ui:window():position(0, 0)
    for _, key in ipairs({"MouseDown", "MouseUp"}) do w:on(key, function(e) note(key, e:x(), e:y(), e:button()) e:preventDefault() end) end
    w:on("Wheel", function(e) note(e:x(), e:amount()) end)`);
  click({ x: 37, y: 59 }, 3);
  click({ x: 100, y: 15 });
  for (const notches of [-2, 0.5, 0.5]) wheel(30, 50, notches);
  lua('w:on("MouseMove", function(e) note(e:x(), e:y()) end)');
  move(7, 600);
  expect(lua("return taken()")).toEqual([
    ["MouseDown", 10, 20, 3],
    ["MouseUp", 10, 20, 3],
    [3, -2],
    [3, 1],
    [-20, 561],
  ]);
});

test("an uncancelled press falls through, and a cancelled one reaches neither children nor what is behind", async () => {
  const { lua, click, enter } = await uiStage();
  await enter();
  lua(`w = ui:widget():position(0, 0) b = ui:button():parent(w):position(100, 100):size(50)
    b:on("Pressed", function() note("pressed") end)
    S():root():on("MouseDown", function(e) note("behind") e:preventDefault() end)
    w:on("MouseDown", function(e) if cancel then e:preventDefault() end end)
    w:on("MouseUp", function() note("up") end)`);
  click({ x: 50, y: 50 });
  lua("cancel = true");
  click({ x: 110, y: 110 });
  expect(lua("return taken()")).toEqual(["behind", "up", "up"]);
});

test("the close box fires Close and then destroys the window, unless that is cancelled", async () => {
  const { lua, clickOn } = await uiStage();
  lua(`w = ui:window() inner = ui:label():parent(w)
    keep = w:on("Close", function(e) note(w:exists()) e:preventDefault() end)
    w:on("Removed", function() note("removed", w:exists()) end) inner:on("Removed", function() note("inner") end)`);
  clickOn('w:match("@IButton")');
  lua("eq(w:exists(), true) keep:off()");
  clickOn('w:match("@IButton")');
  expect(lua("return taken()")).toEqual([true, ["removed", false]]);
});

test("Update runs on the step, even hidden, and ends with the surface", async () => {
  const { lua, run } = await uiStage();
  lua(
    'w = ui:widget():visible(false) w:on("Update", function(dt) note(type(dt), hafen.client():stepping()) w:destroy() end)',
  );
  await run(100);
  expect(lua("return taken()")).toEqual([["number", true]]);
});

test("dragging a window's title and its grip each fire once, on release", async () => {
  const { lua, drag } = await uiStage();
  lua(`w = ui:window():position(100, 100):resizable(true)
    w:on("Dragged", function(e) note(e:x(), e:y()) end) w:on("Resized", function(e) note(e:w(), e:h()) end)`);
  drag([200, 115], [230, 155]);
  const grip = lua("return w:chrome().sizer");
  drag([135 + grip.x, 145 + grip.y], [155 + grip.x, 155 + grip.y]);
  expect(lua("note(w:position(), w:size()) w:position(1, 1):size(9, 9) return taken()")).toEqual([
    [130, 140],
    [220, 150],
    [
      { x: 130, y: 140 },
      { w: 220, h: 150 },
    ],
  ]);
});

test("a surface in a character's tree takes a dropped action, and dies with its parent", async () => {
  const { lua, enter, run } = await uiStage();
  const { tree, server } = await enter();
  lua(`w = ui:widget():parent(S():node(10)):position(100, 0):size(40, 40)
    eq(w:session(), hafen.session():current())
    w:on("Drop", function(e) note(e:x(), e:y(), e:thing()) e:preventDefault() end) w:on("Removed", function() note("gone") end)`);
  const { x, y } = lua("return w:rootPos()");
  const thing = { kind: "pagina", res: "paginae/act/dig" };
  expect(tree.pointer.drop(thing, { x: x + 3, y: y + 4 }).addon).toBe("sample");
  server.destroy(10);
  await run();
  expect(lua("return taken()")).toEqual([[3, 4, thing], "gone"]);
});

test("an unknown event key lists those that the widget has", async () => {
  const { lua } = await uiStage();
  const common = ["MouseDown", "MouseUp", "MouseMove", "Wheel", "Removed", "Dragged", "Resized"];
  expect(lua("return ui:column():events()")).toEqual([...common, "Draw", "Update", "Close", "Drop"]);
  expect(() => lua('ui:label():on("Draw", print)')).toThrow(common.join(", "));
});

test("a column lays out at once, with its gap, its padding and each child's margin", async () => {
  const { lua } = await uiStage();
  lua(`c = ui:column():gap(4):stock({padding = 8})
    a, b, d = ui:widget():size(40, 20):parent(c), ui:widget():parent(c):size(10, 20), ui:widget():parent(c):size(5, 5)
    b:rule():margin(16, 2, 30, 3)
    eq({c:type(), c:role(), c:gap(), a:gap()}, {"AddonWidget", "column", 4})
    eq({a:position(), b:position(), d:position()}, {{x = 8, y = 8}, {x = 24, y = 34}, {x = 8, y = 61}})
    eq(c:size(), {w = 72, h = 74})
    b:visible(false) eq(d:position().y, 32)
    eq({c:size(300):size(), c:size(30, 20):size(), c:size(nil):size()}, {{w = 300, h = 45}, {w = 30, h = 20}, {w = 56, h = 45}})
    raises(function() c:pack() end, "always fits")
    raises(function() a:position(1, 1) end, "order")
    raises(function() a:raise() end, "order")
    raises(function() ui:window():parent(c) end, "window")
    raises(function() a:gap(1) end, "column or a row")`);
  expect(lua("r = ui:row():gap(2) ui:widget():size(5, 9):parent(r) return ui:widget():parent(r):position()")).toEqual({
    x: 7,
    y: 0,
  });
});

test("a mirror shows a hidden widget's painting, scaled, and passes no input on", async () => {
  const { lua, run, pixel, click } = await uiStage({ painted: true });
  lua(`source = ui:widget():size(10, 10):visible(false) colour = {255, 0, 0}
    source:on("Draw", function(e) e:g():color(colour) e:g():frect(0, 0, 10, 10) end) source:on("MouseDown", function() note("source") end)
    m = ui:mirror():source(source):position(0, 0)
    eq({m:type(), m:source(), m:size()}, {"MirrorWidget", source, {w = 10, h = 10}})
    m:size(40, 40)
    raises(function() m:source(ui:root()) end, "stands in")
    raises(function() m:source("gfx/x") end, "shows a Widget")`);
  await run();
  expect(pixel(30, 30)).toEqual(RED);
  lua("colour = {0, 0, 255}");
  await run();
  click({ x: 5, y: 5 });
  expect([pixel(30, 30), lua("return taken()"), lua("source:destroy() return m:source()")]).toEqual([
    BLUE,
    [],
    undefined,
  ]);
});
