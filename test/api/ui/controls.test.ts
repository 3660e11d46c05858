import { expect, test } from "vitest";
import { BLUE, GREEN, RED, uiStage } from "./support.ts";

test("each builder makes the client's own class", async () => {
  const { lua } = await uiStage();
  const types = {
    ...{ label: "Label", image: "Img", separator: "HRuler", progress: "Progress", button: "Button", check: "CheckBox" },
    ...{ radio: "RadioGroup", entry: "TextEntry", slider: "HSlider", scrollbar: "Scrollbar", scroll: "Scrollport" },
    ...{ listbox: "SListBox", dropdown: "SDropBox", menu: "SListMenu", grid: "GridList", table: "TableBox" },
    keybinding: "SetButton",
  };
  for (const [builder, type] of Object.entries(types)) expect(lua(`return ui:${builder}():type()`)).toBe(type);
});

test("a width alone keeps a control's height, and a box below its art is refused", async () => {
  const { lua } = await uiStage();
  lua(`eq(ui:button():size(120):text("Go"):size(), {w = 120, h = 24})
    eq(ui:check():size(150):text("Ripe"):size().w, 150)
    eq(ui:separator():size(180, 1):size(), {w = 180, h = 1})
    for _, kind in ipairs({"entry", "dropdown", "slider", "separator"}) do eq(ui[kind](ui):size(90):size().w, 90) end
    for _, kind in ipairs({"listbox", "grid", "table", "image"}) do raises(function() ui[kind](ui):size(90) end, "both") end
    raises(function() ui:button():font(hafen.font():get("mono")) end, "rule")`);
  expect(() => lua("ui:button():size(50, 23)")).toThrow("at least 24");
});

test("a label fits its text, and a progress bar takes only a fraction", async () => {
  const { lua } = await uiStage();
  lua(`l = ui:label():text("a") narrow = l:size().w assert(l:text("a longer line"):size().w > narrow)
    raises(function() l:value(1) end, "holds nothing")
    raises(function() ui:progress():value(35) end, "from 0 to 1")`);
  expect(lua("return ui:progress():value(0.25):value()")).toBe(0.25);
});

test("a button is pressed unless it or its container is disabled, and shows its tooltip", async () => {
  const { lua, clickOn, screen, move } = await uiStage();
  lua(`c = ui:column() b = ui:button():parent(c):text("Go"):tooltip("$b{Now}") b:on("Pressed", function(...) note(select("#", ...)) end)
    eq({b:tooltip(), ui:tipAt(105, 105), ui:tipAt(900, 700)}, {"$b{Now}", b})`);
  clickOn("b");
  move(105, 105);
  screen.draw();
  expect(screen.tooltip.text).toBe("Now");
  lua('c:enabled(false) eq({c:enabled(), b:enabled(), b:tooltip(""):tooltip()}, {false, true})');
  clickOn("b");
  expect(lua("return taken()")).toEqual([0]);
});

test("a button and a checkbox can be made of pictures while they are built, and an image scales its source", async () => {
  const { lua, run, pixel, down, up } = await uiStage({ painted: true });
  lua(`red, green, blue = hafen.asset():get("red.png"), hafen.asset():get("green.png"), hafen.asset():get("blue.png")
    b = ui:button():position(0, 0):image(red, green) late = ui:button():position(300, 300)
    c = ui:check():position(20, 0):image(red, green, red, green)
    i = ui:image():position(40, 0):source(blue)
    eq({b:type(), b:role(), b:size(), b:image()}, {"IButton", "button", {w = 8, h = 8}, {up = red, down = green, hover = red}})
    eq({c:type(), c:image().hoverDown, i:source(), i:size(), i:picture()}, {"ICheckBox", green, blue, {w = 12, h = 6}})
    eq({i:size(30, 30):source(red):size(), i:size(nil):size()}, {{w = 30, h = 30}, {w = 8, h = 8}})
    i:source(blue):size(30, 30) c:value(true)
    raises(function() ui:check():image(red, green) end, "hoverUp")
    raises(function() b:text("x") end, "no text")`);
  await run();
  expect([pixel(4, 4), pixel(24, 4), pixel(60, 20)]).toEqual([RED, GREEN, BLUE]);
  down(4, 4);
  expect(pixel(4, 4)).toEqual(GREEN);
  up(4, 4);
  expect(() => lua("late:image(red, green)")).toThrow("being built");
});

test("a checkbox and a radio tell of the player's changes, and never of a write", async () => {
  const { lua, clickOn } = await uiStage();
  lua(`c = ui:check():text("Ripe"):position(0, 0) r = ui:radio():rows({"Quality", "Name"}):position(0, 50)
    c:on("Changed", note) r:on("Changed", note)
    eq({c:value(true):value(), r:value("Name"):value(), r:rows()}, {true, "Name", {"Quality", "Name"}})
    raises(function() c:value(1) end, "true or false")
    raises(function() r:value("Size") end, "Quality, Name")`);
  clickOn("c");
  clickOn("r");
  lua('eq(taken(), {false, "Quality"}) eq(r:rows({"A"}):value(), nil)');
  expect(lua("return c:value()")).toBe(false);
});

test("an entry tells of each edit and of Enter, and keeps every key from the game", async () => {
  const { lua, clickOn, type, key, enter } = await uiStage();
  const { server } = await enter();
  lua(`e = ui:entry():value("4") e:on("Changed", note) e:on("Submitted", function(text) note("sent " .. text) end)
    raises(function() e:text("x") end, "value")
    raises(function() e:value(42) end, "a string")`);
  clickOn("e", 100);
  type("2é\n");
  key("Tab");
  key("q", 2);
  lua('eq({e:text(), e:focused(), S():inventory():parent():visible()}, {"42é", true, true})');
  expect([lua("return taken()"), server.heard]).toEqual([["42", "42é", "sent 42é"], []]);
});

test("an entry in a new window has the keyboard", async () => {
  const { lua, run, type } = await uiStage();
  lua("e = ui:entry():parent(ui:window())");
  await run();
  type("hi");
  expect(lua("return e:value()")).toBe("hi");
});

test("an entry lets the arrows reach the addon's hotkeys, and gives up the keys on a click elsewhere", async () => {
  const { lua, enter, clickOn, key, click } = await uiStage({ permissions: ["client.settings"] });
  await enter();
  lua(`keys = hafen.client():options():keybindings() keys:on("next", function() note("next") end) keys:binding():get("next"):key("Down")
    e = ui:entry():parent(S():node(1))`);
  clickOn("e");
  key("ArrowDown");
  click({ x: 700, y: 50 });
  expect(lua("return {taken(), e:focused()}")).toEqual([["next"], false]);
});

test("a slider clamps, and is final once on release; a scrollbar gives plain numbers", async () => {
  const { lua, drag, click } = await uiStage();
  lua(`s = ui:slider():position(0, 0):size(111):range(0, 100):value(500) eq(s:value(), 100)
    s:on("Changed", function(e) note(e:value(), e:final()) end)
    eq({s:range(0, 10):value(), s:range()}, {10, {min = 0, max = 10}})
    raises(function() s:value("5") end, "number") raises(function() s:range(3, 1) end, "below")
    bar = ui:scrollbar():position(0, 100):size(14, 116):range(0, 10) bar:on("Changed", note)`);
  drag([25, 5], [55, 5]);
  click({ x: 5, y: 178 });
  expect(lua("return taken()")).toEqual([[2, false], [5, false], [5, true], 7]);
});

test("a scroll's bar shows only on overflow, follows the content, and is the builder's own", async () => {
  const { lua, wheel } = await uiStage();
  lua(`box = ui:scroll():position(0, 0):size(100, 100) inner = ui:widget():size(50, 50):parent(box)
    bar = box:children():find(function(w) return w:type() == "Scrollbar" end) bar:on("Changed", note)
    eq({bar:visible(), bar:range().max}, {false, 0})
    inner:size(50, 290) bar:value(20)
    eq({bar:visible(), bar:range().max, inner:rootPos().y}, {true, 200, -20})
    raises(function() bar:destroy() end, "part")`);
  wheel(10, 10, 1);
  expect(lua("return taken()")).toEqual([35]);
});

test("a listbox gives back the very values of its rows", async () => {
  const { lua, clickOn, run } = await uiStage();
  lua(`bucket = {icon = hafen.asset():get("red.png"), text = "Bucket"} rows = {"Alpha", bucket}
    l = ui:listbox():rowHeight(30):rows(rows) l:on("Changed", function(row) note(row == bucket) end)
    assert(l:rows() == rows) eq({l:rowHeight(), l:value(), l:match("[text=Bucket]"):type()}, {30, nil, "IconText"})
    raises(function() l:value({text = "Bucket"}) end, "one of the rows")
    raises(function() l:rows({"a", nil, "c"}) end, "2 is nil")
    raises(function() l:rows({5}) end, "row 1")
    many = {} for i = 1, 4097 do many[i] = "row " .. i end
    raises(function() l:rows(many) end, "4096") assert(l:rows() == rows)`);
  clickOn("l", 5, 40);
  lua("assert(l:value() == bucket)");
  clickOn("l", 5, 120);
  lua(`l:value("Alpha") many[4097] = nil
    eq(l:rows(many):value(), nil) assert(l:value("row 3000"):match("[text=row 3000]"))`);
  await run();
  expect(lua("return taken()")).toEqual([true, false]);
  expect(() => lua("l:rowHeight(20)")).toThrow("being built");
});

test("a dropdown opens over every band, and a menu fires for each pick and holds nothing", async () => {
  const { lua, click } = await uiStage();
  lua(`d = ui:dropdown():position(0, 0):rows({"All", "Seeds"}):value("All") d:on("Changed", note)
    ui:widget():position(0, 20):z(9):on("MouseDown", function(e) e:preventDefault() end)
    m = ui:menu():position(300, 0):rows({"Rename", "Delete"}) m:on("Selected", note)`);
  for (const [x, y] of [
    [5, 5],
    [5, 45],
    [305, 25],
    [305, 25],
  ])
    click({ x, y });
  expect(lua("note(d:value()) note(m:value() == nil) return taken()")).toEqual([
    "Seeds",
    "Delete",
    "Delete",
    "Seeds",
    true,
  ]);
});

test("a grid has Cell paint each cell in view, in every frame", async () => {
  const { lua, run, pixel } = await uiStage({ painted: true });
  lua(`cells = {{255, 0, 0}, {0, 255, 0}} g = ui:grid():position(0, 0):cellSize(20, 10):rows(cells)
    eq({g:cellSize(), ui:grid():position(500, 0):cellSize(), g:value()}, {{w = 20, h = 10}, {w = 32, h = 32}})
    g:on("Cell", function(e) e:g():color(e:item()) e:g():frect(0, 0, e:w(), e:h()) end)`);
  await run();
  expect([pixel(10, 8), pixel(35, 8)]).toEqual([RED, GREEN]);
  lua("cells[2][2], cells[2][3] = 0, 255");
  await run();
  expect(pixel(35, 8)).toEqual(BLUE);
});

test("a table asks each column for the text of each row", async () => {
  const { lua } = await uiStage();
  lua(`columns = {{title = "Name", width = 100, of = function(row) return row.name end},
      {title = "Q", width = 40, of = function(row) return row.q end}}
    t = ui:table():rows({{name = "Board", q = "34"}}):columns(columns) assert(t:columns() == columns)
    raises(function() t:rows({{name = "Block", q = 21}}) end, '"Q" should give a string')
    raises(function() t:columns({{title = "x"}}) end, "column 1")
    t:walk(function(w) if w:text() then note(w:text()) end end)`);
  expect(lua("return taken()")).toEqual(["Board", "34", "Name", "Q"]);
});

test("a bound control and its option follow each other, and the option hears first", async () => {
  const { lua, clickOn, type } = await uiStage();
  lua(`local o = hafen.client():options():addon()
    flag, amount = o:boolean("flag"):default(true):add(), o:number("amount"):range(2, 8):default(5):add()
    kind, word = o:choice("kind"):choices({"a", "b"}):default("b"):add(), o:text("word"):default("x"):add()
    col = ui:column() c = ui:check():parent(col):text("Flag") c:on("Changed", function(v) note("control", v) end)
    flag:on("Changed", function(v) note("option", v) end)
    c:bind(flag) s, d, r, e = ui:slider():parent(col):bind(amount), ui:dropdown():parent(col):bind(kind),
      ui:radio():parent(col):bind(kind), ui:entry():parent(col):bind(word)
    eq({c:value(), c:bind(), s:range(), s:value(), d:rows(), d:value(), e:value()}, {true, flag, {min = 2, max = 8}, 5, {"a", "b"}, "b", "x"})
    raises(function() c:bind(amount) end, "boolean") raises(function() ui:label():bind(flag) end, "cannot")`);
  clickOn("c");
  clickOn("r");
  clickOn("e", 100);
  type("y");
  lua(`eq(taken(), {{"option", false}, {"control", false}})
    amount:value(7) eq({s:value(), kind:value(), d:value(), word:value()}, {7, "a", "a", "xy"})
    s:bind(nil) amount:value(3)`);
  expect(lua("return s:value()")).toBe(7);
});

test("a key button assigns the key of one of the addon's own hotkeys", async () => {
  const { lua, clickOn, key } = await uiStage({ permissions: ["client.settings"] });
  lua(`keys = hafen.client():options():keybindings() keys:on("toggle", print) binding = keys:binding():get("toggle")
    k = ui:keybinding() eq({k:text(), k:size().w, k:value()}, {"None", 175})
    raises(function() k:bind(keys:binding():get("inv")) end, "this addon has declared")
    raises(function() k:value("F1") end, "Binding.key")
    eq(k:bind(binding):bind(), binding)`);
  clickOn("k");
  key("F6", 2);
  lua('eq({k:value(), binding:key()}, {"Ctrl+F6", "Ctrl+F6"}) binding:key("F7")');
  expect(lua("return k:text()")).toBe("F7");
});
