import { expect, test } from "vitest";
import { BLUE, GREEN, RED, uiStage } from "./support.ts";

test("a sheet applies while it is installed, with each edit at once, and the last addon's wins", async () => {
  const { lua, other, pixel } = await uiStage({ painted: true });
  lua("ui:button():position(0, 0):size(60) sheet = ui:sheet() rule = sheet:rule('button'):bg({color = {255, 0, 0}})");
  const stock = pixel(10, 10);
  lua(`eq({sheet:installed(), rule, rule:selector(), rule:sheet(), sheet:rules()}, {false, sheet:rule("button"), "button", sheet, {rule}})
    eq(sheet:install():info(), {installed = true, rules = {"button"}})`);
  const seen = [pixel(10, 10)];
  for (const step of [
    () => lua("rule:bg({color = {0, 255, 0}})"),
    () => other("ui:sheet():rule('button'):bg({asset = 'blue.png'}):sheet():install()"),
    () => other("ui:sheet():release()"),
    () => lua("eq(rule:release():info(), nil)"),
  ]) {
    step();
    seen.push(pixel(10, 10));
  }
  expect(seen).toEqual([RED, GREEN, BLUE, GREEN, stock]);
});

test("every property reads back, with names for the parts of colours, places and insets", async () => {
  const { lua } = await uiStage();
  const info = lua(`r = ui:sheet():rule("window") mono = hafen.font():get("mono")
    eq(r:font(mono):font(), mono)
    r:font({builtin = "serif", size = 14}):color({1, 2, 3}):emboss(false):glow({color = {0, 0, 0}, radius = 2})
      :bg({{res = "gfx/x", at = "left"}}):picture({asset = "red.png", mode = "stretch"}):border({box = "gfx/hud/wnd"})
      :padding(1, 2, 3, 4):margin(5):caption({at = "top", offset = {0, 3}}):sizer({at = "bottomleft"})
      :closeButton({asset = "red.png", hover = {asset = "green.png"}}):size(30, 20):anchor({at = "center"}):position(7, 8)
    eq({r:anchor(), r:padding(r:padding()):padding()}, {nil, {l = 1, t = 2, r = 3, b = 4}})
    for key, value in pairs(r:info()) do eq(r[key](r), value) end
    return r:info()`);
  expect(info).toEqual({
    selector: "window",
    font: { builtin: "serif", size: 14 },
    color: { r: 1, g: 2, b: 3, a: 255 },
    emboss: false,
    glow: { color: { r: 0, g: 0, b: 0, a: 255 }, radius: 2 },
    bg: [{ res: "gfx/x", at: "left" }],
    picture: { asset: "red.png", mode: "stretch" },
    border: { box: "gfx/hud/wnd" },
    padding: { l: 1, t: 2, r: 3, b: 4 },
    margin: { l: 5, t: 5, r: 5, b: 5 },
    caption: { at: "top", offset: { x: 0, y: 3 } },
    sizer: { at: "bottomleft" },
    closeButton: { asset: "red.png", hover: { asset: "green.png" } },
    size: { w: 30, h: 20 },
    position: { x: 7, y: 8 },
  });
});

test.each([
  ["label = {colour = {1, 2, 3}}", 'no property "colour"'],
  ["label = {position = {1, 2}}", "rule for a selector"],
  ["label = {margin = 1}", "not to a site"],
  ["window = {position = {1, 2}, anchor = {}}", "not both"],
  ["label = {bg = {color = {1, 2, 3}, res = 'x'}}", "bg should be"],
  ["label = {bg = {asset = 'none.png'}}", "none.png"],
  ["label = {font = {asset = 'red.png'}}", "not a font"],
  ["label = {font = hafen.font():get('sans'):derive():color({1, 2, 3})}", "without a colour"],
  ["label = {border = {box = 'x', slice = {1, 1, 1, 1}}}", "border should be"],
  ["label = {padding = {1, 2}}", "four of them"],
  ["['chat.speaker'] = {color = {1, 2, 3}}", "palette or generate"],
  ["['label > x'] = {}", "Bad selector"],
])("loading {%s} raises, and changes nothing", async (rule, complaint) => {
  const { lua } = await uiStage();
  lua('ui:sheet():load({tooltip = {padding = 1}, ["*"] = {padding = 2}})');
  expect(() => lua(`ui:sheet():load({button = {}, ${rule}})`)).toThrow(complaint);
  expect(lua("return ui:sheet():info().rules")).toEqual(["*", "tooltip"]);
});

test("the cascade goes widget rule, selector, site, star, stock, and a site never reaches a bare surface", async () => {
  const { lua, screen } = await uiStage();
  lua(`box = ui:widget():name("box") label = ui:label():parent(box):stock({color = {6, 0, 0}}) box:rule():color({1, 0, 0})
    sheet = ui:sheet():load({["[name=sample/box] label"] = {color = {2, 0, 0}}, ["[name=sample/box]"] = {color = {3, 0, 0}},
      label = {color = {4, 0, 0}}, ["*"] = {color = {5, 0, 0}, padding = 9}}):install()
    eq({box:style(), label:style(), label:stock().color.r, ui:widget():style()}, {{color = {r = 1, g = 0, b = 0, a = 255}}, {color = {r = 2, g = 0, b = 0, a = 255}}, 6})
    eq({box:rule():selector(), box:rule():sheet(), ui:column():size().w}, {nil, nil, 0})
    raises(function() box:rule():position(1, 1) end, "verbs of its own") raises(function() box:stock({size = {1, 1}}) end, "verbs of its own")`);
  const label = screen.layer.locate("[name=sample/box] label").find();
  const rules = ["[name=sample/box] label", "[name=sample/box]", "label", "*"].map(
    (key) => `sheet:rule("${key}"):release()`,
  );
  const seen = ["box:rule():release()", ...rules, "eq(label:stock({}):stock(), nil)"].map((release) => {
    const { r } = label.look().color;
    lua(release);
    return r;
  });
  expect(seen).toEqual([1, 2, 3, 4, 5, 6]);
});

test("another addon's font comes out of style as a handle to draw with", async () => {
  const { lua, other } = await uiStage();
  other(
    'ui:sheet():load({["[name=sample/log]"] = {font = {builtin = "mono", size = 30}, bg = {image = hafen.asset():get("red.png")}}}):install()',
  );
  const seen = lua(`local style = ui:widget():name("log"):style()
    return {style.font:family(), ui:measure("x", {font = style.font}).h, style.bg.image}`);
  expect(seen).toEqual(["Monospaced", 38]);
});

test("a rule places and sizes a window below its verbs, and an anchor follows its target", async () => {
  const { lua, enter } = await uiStage();
  await enter();
  const stock = lua("w = S():node(10) return {w:position(), w:size()}");
  lua(`sheet = ui:sheet() sheet:rule("window[title=Chest]"):position(40, 50):size(300, 220) sheet:install()
    eq({w:position(), w:size(), w:style().size}, {{x = 40, y = 50}, {w = 300, h = 220}, {w = 300, h = 220}})
    w:position(12, 12) sheet:rule("window[title=Chest]"):position(41, 50)
    eq({w:position().x, w:position(nil):position().x}, {12, 41})
    tag = ui:widget():size(10, 10):name("tag") sheet:rule("[name=sample/tag]"):anchor({to = w, at = "topright", offset = {0, -5}})
    w:position(100, 100) eq(tag:position(), {x = 100 + w:chrome().frame.w - 10, y = 95})`);
  expect(lua("w:position(nil) sheet:release() return {w:position(), w:size()}")).toEqual(stock);
});

test("an anchor holds through a new parent, a new size and a new screen, also against the client's own layout", async () => {
  const { lua, enter, screen } = await uiStage();
  await enter();
  lua(`ui:sheet():load({["[name=sample/bar]"] = {anchor = {at = "bottom"}}, ["@ChatUI"] = {anchor = {at = "top"}}}):install()
    bar = ui:widget():name("bar"):parent(S():node(1)):size(400, 40) eq(bar:position(), {x = 312, y = 728})`);
  screen.resize({ w: 800, h: 600 });
  expect(lua('return {bar:position(), S():match("@ChatUI"):position().y}')).toEqual([{ x: 200, y: 560 }, 0]);
});

test("a window's border replaces its frame and insets, while a background alone stays inside the frame", async () => {
  const { lua, pixel } = await uiStage({ painted: true });
  lua('w = ui:window():position(0, 0):title("Hall") r = ui:sheet():install():rule("window.frame")');
  const timber = pixel(15, 100);
  lua("r:bg({color = {255, 0, 0}})");
  expect([pixel(15, 100), pixel(100, 100)]).toEqual([timber, RED]);
  const chrome =
    lua(`r:border({color = {0, 0, 255}, width = 3, parts = {{asset = "green.png", at = "bottomleft"}}}):padding(1, 20, 1, 1)
    :caption({at = "topleft", offset = {30, 4}}):closeButton({asset = "blue.png", at = "topright"})
    ui:sheet():rule("window.title"):bg({color = {0, 0, 0, 0}}) return w:chrome()`);
  expect(chrome).toMatchObject({
    content: { x: 4, y: 23 },
    caption: { x: 30, y: 4 },
    close: { x: 196, y: 0, w: 12, h: 6 },
    plate: { styled: true },
  });
  expect([pixel(1, 100), pixel(15, 100), pixel(2, 165)]).toEqual([BLUE, RED, GREEN]);
});

test("lists and dropdowns follow the rules for panels and entries, unless they have their own", async () => {
  const { lua, pixel } = await uiStage({ painted: true });
  lua(`ui:listbox():position(0, 0) ui:dropdown():position(300, 0)
    ui:sheet():load({panel = {bg = {color = {255, 0, 0}}}, textentry = {bg = {color = {0, 255, 0}}}}):install()`);
  expect([pixel(50, 50), pixel(310, 10)]).toEqual([RED, GREEN]);
  lua('ui:sheet():rule("list"):bg({color = {0, 0, 255}})');
  expect(pixel(50, 50)).toEqual(BLUE);
});

test("art pinned to a side runs along it, and a face follows the control's state", async () => {
  const { lua, pixel, move } = await uiStage({ painted: true });
  lua(`ui:widget():position(0, 0):stock({bg = {{color = {0, 0, 255}}, {asset = "red.png", at = "left"}}})
    ui:button():position(300, 0):size(50):rule():bg({color = {255, 0, 0}, hover = {color = {0, 255, 0}}})`);
  move(305, 5);
  expect([pixel(7, 139), pixel(8, 139), pixel(305, 5)]).toEqual([RED, BLUE, GREEN]);
});

test("the client's own look loads back and changes no pixel, and neither does art that never arrives", async () => {
  const { lua, enter, picture, run } = await uiStage({ painted: true });
  await enter();
  const before = picture();
  lua(`local look = hafen.json():parse(hafen.json():encode(ui:sheet():stock()))
    eq(look.button, ui:sheet():stock("button")) raises(function() ui:sheet():stock("window") end, "not a site")
    look["window.frame"].bg = {res = "gfx/hud/none"} look["window.frame"].closeButton = {res = "gfx/hud/none", at = "topleft"}
    ui:sheet():load(look):install()`);
  await run();
  expect(picture().equals(before)).toBe(true);
});

test("speakers' colours can be listed or generated", async () => {
  const { lua, screen } = await uiStage();
  const palette = () => screen.layer.root.look("chat.speaker").palette.slice(0, 2);
  lua(
    'r = ui:sheet():install():rule("chat.speaker"):color({generate = {step = 1 / 3, saturation = 1, brightness = 1}})',
  );
  expect(palette().map(Object.values)).toEqual([GREEN, BLUE]);
  lua("r:color({palette = {{255, 0, 0}}})");
  expect(palette().map(Object.values)).toEqual([RED]);
});
