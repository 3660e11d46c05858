import { expect, test } from "vitest";
import { Mod } from "../../src/ui/index.ts";
import { withAddon, withAddons } from "../support/addon.ts";
import { middleOf } from "../support/stage.ts";

const SETTINGS = { permissions: ["client.settings"], main: "options = hafen.client():options()" };

test("a command gets its words, and can be found, taken off and taken over, but not from the client", async () => {
  const { luaIn, command, notices } = await withAddons({
    a: `greet = hafen.console():on("greet", function(words) note(words) end)`,
    b: "",
  });
  await command('greet one "two words" a\\"b');
  luaIn(
    "a",
    `eq(taken(), {{"one", "two words", 'a"b'}}) eq(hafen.console():get("greet"), greet) eq(hafen.console():list("gre"), {greet})
    raises(function() hafen.console():on("reload", print) end, "client's own")
    raises(function() hafen.console():on("two words", print) end, "one word")`,
  );
  luaIn("b", `eq(hafen.console():count(), 0) mine = hafen.console():on("greet", note)`);
  luaIn("a", "eq(hafen.console():count(), 0) greet:off()");
  await command("greet");
  luaIn("b", "eq(taken(), {{}}) mine:off()");
  expect(await command("greet")).toMatch("no command :greet");
  expect(notices).toEqual(["[b] took the command :greet over from a"]);
});

test("a session's console runs a line at once, and shows a failure instead of raising", async () => {
  const { lua, logIn, run, notices } = await withAddon({
    permissions: ["console.run"],
    main: `hafen.console():on("hi", note)`,
  });
  await logIn();
  lua(`local console = hafen.session():current():console()
    eq(console:run("hi there"):run("zzz"), console) eq(taken(), {{"there"}})
    raises(function() console:run(":hi") end, "without its colon")`);
  await run();
  expect(notices).toEqual([expect.stringContaining("no command :zzz")]);
});

test("stepping is true in timers, and false in commands", async () => {
  const { lua, run, command } = await withAddon(`
    local function tell() note(hafen.client():stepping()) end
    hafen.timer():after(0, tell) hafen.console():on("tell", tell)`);
  await run();
  await command("tell");
  expect(lua("return taken()")).toEqual([true, false]);
});

test("fps and memory answer without profiling", async () => {
  const memory = () => ({ used: 5, total: 8, limit: 9 });
  const { lua, run } = await withAddon(`hafen.event():on("Update", function() end)`, { platform: { memory } });
  await run(2100);
  expect(lua("return {hafen.client():fps(), hafen.client():memory().heapUsed}")).toEqual([expect.closeTo(62, -0.5), 5]);
});

const flags = (panel, names) => names.split(" ").map((name) => [panel, name, "not old", '"no"']);

test.each([
  ["performance", "flavor", "50", "50.5"],
  ["performance", "crops", "1", "0"],
  ["performance", "forage", "7", "101"],
  ["performance", "groundBlend", "0", "13"],
  ...flags(
    "performance",
    "transitions flatTerrain simpleCliffs treeEffects smoke clouds rain snow wetGround seasonTint",
  ),
  ["interface", "scale", "1.5", "9"],
  ["interface", "posGran", "0", "1"],
  ["interface", "angGran", "45", "0"],
  ...flags("video", "shadows vsync"),
  ["video", "renderScale", "0.5", "0"],
  ["video", "fpsLimit", "60", "0/0"],
  ["video", "bgFpsLimit", "math.huge", '"60"'],
  ["video", "lightingMode", '"simple"', '"fancy"'],
  ["video", "lightLimit", "8", "-1"],
  ["video", "brightness", "2", "2.1"],
  ...["masterVolume", "uiVolume", "eventVolume", "ambientVolume"].map((name) => ["audio", name, "0.5", "50"]),
  ["audio", "latency", "40", "0"],
  ["camera", "mode", '"rts"', '"free"'],
  ...flags("camera", "invertHorizontal invertVertical"),
  ...flags("client", "profiling exploredGround"),
  ["client", "viewDistance", "512", "513"],
])("%s():%s is read freely, written with the permission, and refuses a bad value", async (panel, name, good, bad) => {
  const { luaIn } = await withAddons({ writer: SETTINGS, reader: SETTINGS.main });
  const read = `return options:${panel}():${name}()`;
  const before = luaIn("reader", read);
  luaIn("reader", `raises(function() options:${panel}():${name}(${bad}) end, '"client.settings"')`);
  luaIn(
    "writer",
    `local panel = options:${panel}() local old = panel:${name}()
    raises(function() panel:${name}(${bad}) end, "should be") eq(panel:${name}(), old)
    eq(panel:${name}(${good}), panel) eq(panel:${name}(), ${good})`,
  );
  expect(luaIn("reader", read)).not.toEqual(before);
});

test("a write is the same edit as one in the options window", async () => {
  const { lua, application, preferences } = await withAddon(SETTINGS);
  lua("options:video():shadows(false) options:client():profiling(true)");
  expect(application.settings.shadows.value).toBe(false);
  expect(preferences.get("option/video.shadows")).toBe("false");
  expect(application.profiler.enabled).toBe(true);
});

const DECLARED = `own = hafen.client():options():addon()
  show = own:boolean("show"):default(true):add()
  rows = own:number("rows"):range(1, 20):default(8):add()
  sort = own:choice("sort"):choices{"name", "amount"}:default("name"):add()
  title = own:text("title"):default("Stock"):add()`;

test("an addon's options are checked, tell of changes, and outlive a reload", async () => {
  const { lua, system } = await withAddon(DECLARED);
  lua(`eq(own:option():list(), {show, rows, sort, title}) eq(own:option():get("rows"), rows) eq(own:option():get("no"), nil)
    eq({rows:name(), rows:type(), rows:default()}, {"rows", "number", 8})
    eq(rows:info(), {name = "rows", type = "number", value = 8, default = 8, min = 1, max = 20})
    eq(sort:info().choices, {"name", "amount"})
    rows:on("Changed", note)
    rows:value(9):value(9) show:value(false) sort:value("amount") title:value("")
    eq(taken(), {9})
    for option, bad in pairs{[show] = 0, [rows] = 21, [sort] = "size", [title] = 5} do
      raises(function() option:value(bad) end, "should be")
    end`);
  await system.reload();
  expect(lua("return {show:value(), rows:value(), sort:value(), title:value()}")).toEqual([false, 9, "amount", ""]);
});

test.each([
  [`own:boolean("x"):add()`, "needs a default"],
  [`own:number("x"):default(1):add()`, "needs a range"],
  [`own:number("x"):range(1, 5):default(6):add()`, "from 1 to 5"],
  [`own:number("x"):range(5, 5)`, "below its high end"],
  [`own:choice("x"):default("a"):add()`, "needs its choices"],
  [`own:choice("x"):choices{"a", "a"}`, "a choice twice"],
  [`own:text("x"):range(1, 2)`, "only a number"],
  [`own:boolean("show"):default(true):add()`, "declared already"],
  [`local builder = own:text("x"):default("") builder:add() builder:default("b")`, "has been added"],
])("a bad declaration says why: %s", async (code, reason) => {
  const { lua } = await withAddon(DECLARED);
  expect(() => lua(code)).toThrow(reason);
});

test("an addon's page is built afresh on each visit, and goes with the addon", async () => {
  const { lua, application, click, run, screen, system, source } = await withAddon({
    name: "Nice Name",
    main: `own = hafen.client():options():addon()
      function build(root) note(root:role(), root:size().w, hafen.client():stepping()) label = hafen.ui():label():parent(root):text("Mine") end
      own:panel(build) eq(own:panel(), build)`,
  });
  application.start();
  screen.keyDown({ key: "o", mods: Mod.ctrl });
  await run();
  const titles = () => application.optionPages.all.map(({ title }) => title);
  const visit = async (title) => {
    click(middleOf(screen.layer.locate(`window[title=Options] @TextItem[text=${title}]`).find()));
    await run();
  };
  await visit("Nice Name");
  lua(`eq(taken(), {{"column", 410, true}}) eq(label:exists(), true)`);
  await visit("Video");
  lua("eq(label:exists(), false)");
  await visit("Nice Name");
  lua("eq(#taken(), 1) own:panel(nil) eq(label:exists(), false) eq(own:panel(), nil) own:panel(build)");
  source.put("sample", "");
  await system.reload();
  expect(titles()).not.toContain("Nice Name");
});

const HOTKEY = {
  permissions: ["client.settings"],
  main: `keys = hafen.client():options():keybindings()
    hotkey = keys:on("go", function(...) note(select("#", ...)) end)
    binding = keys:binding():get("go")`,
};

test("a hotkey starts unbound, fires on exactly its key, consumes it, and keeps it over a reload", async () => {
  const { lua, screen, logIn, system } = await withAddon(HOTKEY);
  const { server } = await logIn();
  lua(`eq(binding:info(), {id = "addon/sample/go", assigned = false, down = false})
    eq(binding:key("alt+control+SHIFT+k"):key(), "Shift+Ctrl+Alt+K") binding:key("Ctrl+K")`);
  await system.reload();
  screen.keyDown({ key: "k", mods: Mod.ctrl });
  expect(server.heard).toEqual([]);
  screen.keyDown({ key: "K", mods: Mod.ctrl | Mod.shift });
  lua(`eq(taken(), {0}) keys:on("go", function() note("new") end) hotkey:off()`);
  screen.keyDown({ key: "k", mods: Mod.ctrl });
  expect(lua("return taken()")).toEqual(["new"]);
});

test("a hotkey does not fire in a text field, where its key still counts as down", async () => {
  const { lua, screen, logIn, type } = await withAddon(HOTKEY);
  await logIn();
  lua(`binding:key("F5")`);
  type(":");
  screen.keyDown({ key: "F5", mods: 0 });
  expect(lua("return {#taken(), binding:down()}")).toEqual([0, true]);
  screen.keyUp({ key: "F5", mods: Mod.shift });
  expect(lua("return binding:down()")).toBe(false);
});

test("an assigned key shadows a default, and is taken from another assignment", async () => {
  const { lua } = await withAddon(HOTKEY);
  expect(() =>
    lua(`local inv = keys:binding():get("inv")
    eq({inv:id(), inv:key(), inv:default(), inv:assigned(), inv:exists()}, {"inv", "Tab", "Tab", false, true})
    binding:key("Tab") eq({inv:key(), inv:assigned()}, {nil, false})
    hotkey:off() eq({inv:key(), binding:exists(), binding:info()}, {"Tab", false})
    keys:on("go", print) eq(inv:key(), nil)
    binding:key("Esc") inv:key("Esc") eq({binding:key(), binding:assigned()}, {nil, true})
    eq(inv:key("None"):key(), nil) eq(inv:key(nil):key(), "Tab")
    for _, key in ipairs{"Up", "Space", "F12", "Ctrl++", "PageDown", "1"} do eq(binding:key(key):key(), key) end
    raises(function() binding:key("Ctrl+Banana") end, "a key such as")
    raises(function() keys:binding():get("nope"):key("A") end, "nothing has declared")
    eq(keys:binding():list("sample"), {binding})`),
  ).not.toThrow();
});

test("a section of the keys' page is hidden while any addon hides it", async () => {
  const main = `section = hafen.client():options():keybindings():section("camera"):visible(false)`;
  const { luaIn, application, source, system } = await withAddons({ a: main, b: main });
  luaIn(
    "a",
    `eq(section:visible(true):info(), {id = "camera", visible = false}) eq(section:id(), "camera")
    raises(function() hafen.client():options():keybindings():section("no") end, '"menu", "map"')`,
  );
  source.put("b", "");
  await system.reloadOnly(["b"]);
  expect(luaIn("a", "return section:visible()")).toBe(true);
  expect(application.optionPages.hiddenKeySections.size).toBe(0);
});
