import { expect, test } from "vitest";
import { Button, Label, TextEntry, Window } from "../../src/ui/index.ts";
import { Painter } from "../../src/ui/paint/painter.ts";
import { withAddons } from "../support/addon.ts";

/** Two addons, and a window of the client's. `drawn()` gives the strings that it is painted with now. */
async function withWindow() {
  const main = "locale = hafen.locale()";
  const set = await withAddons({ first: main, second: main });
  const { layer } = set.screen;
  const window = layer.root.add(new Window(layer, { title: "Inventory", size: { w: 300, h: 200 } }));
  const entry = new TextEntry(layer, { width: 100, text: "Water" });
  const widgets = [new Button(layer, "Buy"), new Label(layer, "Water"), new Label(layer, "3 of 12"), entry];
  for (const [index, widget] of widgets.entries()) window.add(widget, { x: 0, y: 30 * index });

  function drawn() {
    const texts = [];
    const painter = Object.assign(new Painter(layer.toolkit.text, 1), {
      ...{ fill() {}, picture() {}, art() {} },
      block: ({ pieces }) => texts.push(pieces.map(({ text }) => text).join("")),
    });
    painter.reset({ x: 0, y: 0, w: 2000, h: 2000 });
    painter.widget(window, 0, 0);
    return texts;
  }
  return { ...set, window, widgets, drawn, lua: (code) => set.luaIn("first", code) };
}

test("a catalogue changes what is drawn at once, and nothing that is read", async () => {
  const { lua, drawn, widgets, window } = await withWindow();
  lua(String.raw`
    raises(function() locale:install() end, "load(document)")
    eq(locale:release():load{
      text = {button = {Buy = "Köp"}, ["window.title"] = {Inventory = "Ryggsäck"}, ["*"] = {Water = "Vatten", Buy = "no"}},
      pattern = {
        {surface = "button", match = ".*", text = "no"},
        {surface = "default", match = "of", text = "no"},
        {surface = "*", match = "(\\d+) of (\\d+)", text = "%2$s% har %1$s"},
        {surface = "*", match = "\\d.*", text = "no"},
      },
    }, locale)
    eq(locale:info(), {installed = false, entries = 4, patterns = 4, misses = 0, surfaces = {"button", "window.title", "*", "default"}})`);
  expect(drawn()).toEqual(["Inventory", "Buy", "Water", "3 of 12", "Water"]);
  lua("eq(locale:install():info().installed, true)");
  expect(drawn()).toEqual(["Ryggsäck", "Köp", "Vatten", "12% har 3", "Water"]);
  expect([window.title, widgets[0].text, widgets[1].text]).toEqual(["Inventory", "Buy", "Water"]);
  lua(`locale:load{text = {label = {Water = "Agua"}}}`);
  expect(drawn().slice(1, 3)).toEqual(["Buy", "Agua"]);
  lua("locale:release()");
  expect(drawn()[2]).toBe("Water");
});

test("the last one installed wins, entry by entry, until its addon ends", async () => {
  const { lua, luaIn, drawn, system } = await withWindow();
  lua(`locale:load{text = {["*"] = {Buy = "Köp", Water = "Vatten"}}}:install()`);
  luaIn("second", `locale:load{text = {["*"] = {Water = "Agua"}}}:install()`);
  expect(drawn().slice(1, 3)).toEqual(["Köp", "Agua"]);
  await system.reloadOnly(["second"]);
  expect(drawn().slice(1, 3)).toEqual(["Köp", "Vatten"]);
});

test("the client's strings that had no entry are recorded, from each install on, up to 512", async () => {
  const { lua, drawn, window } = await withWindow();
  const own = new Label(window.tree, "An addon's own");
  own.addon = "first";
  window.add(own);
  lua(`locale:load{text = {button = {Buy = "Köp"}}}:install()`);
  drawn();
  lua(`
    miss = locale:miss():find("Invent")
    eq({miss:surface(), miss:text(), miss:exists(), miss:info()}, {"window.title", "Inventory", true, {surface = "window.title", text = "Inventory"}})
    eq({locale:miss():find("Water"):surface(), locale:miss():count("Buy"), locale:miss():count("addon")}, {"default", 0, 0})
    eq(locale:install() and miss:exists(), false)`);
  for (let index = 0; index < 600; index++) new Label(window.tree, `line ${index}`).dispose();
  expect(lua("return locale:info().misses")).toBe(512);
});

test("what is sealed against addons, such as a consent dialog, is never translated", async () => {
  const { lua, drawn, window } = await withWindow();
  window.sealed = true;
  lua(`locale:load{pattern = {{surface = "*", match = ".*", text = "Allow"}}}:install()`);
  const late = new Button(window.tree, "Cancel");
  window.add(late, { x: 150, y: 0 });
  expect(drawn()).toEqual(["Inventory", "Buy", "Water", "3 of 12", "Water", "Cancel"]);
});

test("a bad document raises and changes nothing", async () => {
  const { lua } = await withWindow();
  lua(`
    locale:load{text = {button = {Buy = "Köp"}}}
    local function refused(document, part) raises(function() locale:load(document) end, part) end
    refused({texts = {}}, "text, pattern")
    refused({text = {textentry = {}}}, "never translated")
    refused({text = {panel = {}}}, "window.title")
    refused({text = {button = {Buy = 1}}}, "strings to strings")
    refused({pattern = {first = {}}}, "its order")
    refused({pattern = {{surface = "*", match = "a"}}}, "pattern 1 needs a string as its text")
    refused({pattern = {{surface = "*", match = "a", text = "", flags = ""}}}, "surface, match, text")
    refused({pattern = {{surface = "*", match = "(a", text = ""}}}, "missing closing )")
    refused({pattern = {{surface = "*", match = "(a)", text = "%2$s"}}}, "%2$s, but its match has 1 groups")`);
  expect(lua("return locale:info().entries")).toBe(1);
});

test("a pattern that would backtrack for ever does not", async () => {
  const { lua, drawn, widgets } = await withWindow();
  widgets[1].text = "a".repeat(200);
  lua(`locale:load{pattern = {{surface = "*", match = "(a+)+b", text = "no"}}}:install()`);
  expect(drawn()[2]).toBe("a".repeat(200));
});
