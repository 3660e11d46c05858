import { expect, test } from "vitest";
import { withAddon, withAddons } from "../support/addon.ts";
import { MemoryAddons } from "../support/memory-addons.ts";
import { stage } from "../support/stage.ts";

const TELLING = `print(ADDON.id .. " body")
  for _, key in ipairs{"Load", "Disable"} do hafen.event():on(key, function() print(ADDON.id .. " " .. key) end) end`;
const telling = (fields) => ({ main: TELLING, ...fields });
const reasons = (system) => Object.fromEntries([...system.addons].map(([id, { reason }]) => [id, reason]));

test("files run in order with one table of globals, which no other addon shares", async () => {
  const assets = { "lib/a.lua": "\ufeffvalue = [[a\r\nb]]\r\n", "b.lua": "value = value .. 'c'" };
  const { luaIn } = await withAddons({ one: { files: ["lib/a.lua", "b.lua"], assets }, two: "" });
  expect([luaIn("one", "return value"), luaIn("two", "return value")]).toEqual(["a\nbc", undefined]);
});

test("dependencies load first, ties by id, and teardown is the reverse", async () => {
  const { logged, system } = await withAddons({
    a: telling({ dependencies: ["d"] }),
    b: telling({ optional_dependencies: ["a", "missing"] }),
    c: telling(),
    d: telling(),
  });
  expect(logged.splice(0).join()).toBe("c body,c Load,d body,d Load,a body,a Load,b body,b Load");
  await system.close();
  expect(logged.join()).toBe("b Disable,a Disable,d Disable,c Disable");
});

test("an addon that cannot load says why, and costs only itself and those that need it", async () => {
  const { system, statuses } = await withAddons({
    fine: { version: "1.0.0" },
    syntax: "x = = 1",
    body: "\nerror('boom')",
    absent: { files: ["gone.lua"] },
    manifest: { files: [] },
    old: { api_version: "2.0" },
    "needs-body": { dependencies: ["body"] },
    "needs-old": { dependencies: ["old"] },
    "needs-none": { dependencies: ["none"] },
    "needs-newer": { dependencies: ["fine>=1.2.0"] },
    "ring-a": { dependencies: ["ring-b"] },
    "ring-b": { dependencies: ["ring-a"] },
    "soft-a": { optional_dependencies: ["soft-b"] },
    "soft-b": { dependencies: ["soft-a"] },
  });
  expect(statuses()).toMatchObject({
    fine: "loaded",
    syntax: "error",
    manifest: "manifest error",
    old: "outdated",
    "soft-a": "loaded",
    "soft-b": "loaded",
  });
  expect(reasons(system)).toMatchObject({
    syntax: "main.lua:1: unexpected symbol near '='",
    body: "main.lua:2: boom",
    absent: expect.stringContaining("gone.lua is listed"),
    "needs-body": "needs body, which failed to load",
    "needs-old": "needs old, which is out of date",
    "needs-none": "needs none, which is not installed",
    "needs-newer": "needs fine >= 1.2.0, but 1.0.0 is installed",
    "ring-a": "depends in a cycle: ring-a -> ring-b -> ring-a",
  });
});

test("an error in a file's body gives back what it had taken", async () => {
  const { command } = await withAddons({ broken: `hafen.console():on("left", print) error("late")` });
  expect(await command("left")).toMatch("no command");
});

test("an outdated addon loads once the player allows it", async () => {
  const { application, system, statuses } = await withAddons({ old: { api_version: undefined } });
  application.addons.choices.loadOutdated = true;
  expect(statuses()).toEqual({ old: "outdated" });
  await system.reload();
  expect(statuses()).toEqual({ old: "loaded" });
});

test("enabling and disabling take effect at the next reload", async () => {
  const { command } = await withAddons({ a: { version: "1.2.3" }, b: { dependencies: ["a"] } });
  expect(await command("addons disable a")).toBe("a is disabled from the next :reload.");
  expect(await command("addons")).toBe("a 1.2.3 [loaded]\nb [loaded]");
  expect(await command("reload")).toBe("Loaded 0 of 2 addons.");
  expect(await command("addons")).toBe("a 1.2.3 [disabled]\nb [error] needs a, which is disabled");
  await command("addons enable a");
  expect(await command("reload")).toBe("Loaded 2 of 2 addons.");
  expect(await command("addons enable c")).toMatch("There is no addon c");
});

test("saving reloads that addon and its dependants, and leaves the others and the sessions alone", async () => {
  const { source, system, logged, logIn } = await withAddons({
    a: telling(),
    b: telling({ dependencies: ["a"] }),
    c: telling(),
  });
  const { server } = await logIn();
  logged.length = 0;
  source.save("a", "print('new')");
  await system.settled;
  expect(logged.splice(0).join()).toBe("b Disable,a Disable,new,b body,b Load");
  source.save("a", "print(");
  source.save("a", "print('mended')");
  source.save("fresh", "print('fresh')");
  await system.settled;
  expect(logged.slice(-4).join()).toBe("mended,b body,b Load,fresh");
  expect(server.closed).toBe(false);
});

test("teardown gives back everything, though one release fails", async () => {
  const onOpen = ({ scope }) => scope.onNextStep(() => scope.own(() => JSON.parse("stuck")));
  const set = await withAddons(
    {
      greedy: `
      hafen.timer():every(0.01, print) hafen.event():on("Update", print) hafen.event():on("GobAdded", print)
      hafen.event():message():on("*", print) hafen.console():on("greedy", print)
      hafen.client():options():keybindings():on("key", print) hafen.client():options():addon():panel(print)
      hafen.ui():window():title("Greedy")`,
    },
    { onOpen },
  );
  const { application, screen, source, system, run, logged, window, errors } = set;
  await run();
  source.folders.clear();
  await system.reload();
  await run(200);
  const { frames } = window;
  logged.length = 0;
  await run(1000);
  expect(errors).toHaveLength(1);
  expect([logged, window.frames - frames]).toEqual([[], 0]);
  expect(application.console.has("greedy")).toBe(false);
  expect(application.optionPages.all.map(({ title }) => title)).not.toContain("greedy");
  expect(screen.layer.toolkit.keys.get("addon/greedy/key")).toBeUndefined();
  expect(screen.layer.locate("window[title=Greedy]").all()).toEqual([]);
});

test("at quit Disable can still name the sessions, and what it saves is there at the next start", async () => {
  const main = `saved = hafen.store():var("saved")
    hafen.event():on("Disable", function() saved.user = hafen.session():current():user() end)`;
  const first = await withAddon(main);
  await first.logIn();
  await first.application.quit();
  const second = await withAddon(main, { data: first.application.platform.host.data });
  expect(second.lua("return saved.user")).toBe("account1");
  await second.logIn();
});

/** Gives Lua `spend(milliseconds)`, which makes time pass without letting a frame in. */
async function withSlowAddons(addons) {
  let spent = 0;
  const spend = (milliseconds) => {
    spent += milliseconds;
  };
  const set = await withAddons(addons, { onOpen: ({ state }) => state.globals.set("spend", spend) });
  const now = set.clock.now.bind(set.clock);
  set.clock.now = () => now() + spent;
  return set;
}

test("all Disable handlers together get two seconds at quit", async () => {
  const slow = `for i = 1, 2 do hafen.event():on("Disable", function() print(ADDON.id .. i) spend(900) end) end`;
  const { system, logged } = await withSlowAddons({ a: slow, b: slow, c: slow });
  await system.close();
  expect(logged).toEqual(["c1", "c2", "b1", "[a] There was no time left for its Disable handlers."]);
});

test("an addon that is slow on thirty ticks in a row is stopped, with those that need it", async () => {
  const { run, statuses, system, logged, luaIn } = await withSlowAddons({
    slow: `${TELLING} ticks = 0 hafen.event():on("Update", function() ticks = ticks + 1 spend(11) end)`,
    spiky: `local n = 0 hafen.event():on("Update", function() n = n + 1 spend(n % 30 == 0 and 0 or 50) end)`,
    hard: telling({ dependencies: ["slow"] }),
    soft: { optional_dependencies: ["slow"] },
  });
  await run(2000);
  expect(statuses()).toEqual({ slow: "auto-disabled", hard: "auto-disabled", soft: "loaded", spiky: "loaded" });
  expect(reasons(system)).toMatchObject({ slow: "it took over 10 ms in each of 30 ticks", hard: "needs slow" });
  expect(logged.slice(-2)).toEqual(["hard Disable", "slow Disable"]);
  expect(luaIn("slow", "return ticks")).toBe(30);
  await system.reload();
  expect(statuses().slow).toBe("loaded");
});

test("a loop of slow calls into the client is ended, even inside pcall", async () => {
  const { run, system } = await withSlowAddons({
    a: `hafen.timer():after(0, function() while true do pcall(function() spend(10) hafen.timer():count() end) end end)`,
  });
  await run();
  expect(reasons(system)).toEqual({ a: "one call of its code went on for over 8 s" });
});

test("a library pays for its own time", async () => {
  const { run, statuses } = await withSlowAddons({
    lib: `hafen.client():addons():export{work = function() spend(11) end}`,
    user: `hafen.event():on("Update", function() local api = hafen.client():addons():get("lib"):api() if api then api.work() end end)`,
  });
  await run(1000);
  expect(statuses()).toEqual({ lib: "auto-disabled", user: "loaded" });
});

test("an endless loop costs only that call, even inside pcall", async () => {
  const { run, statuses, notices, luaIn } = await withAddons({
    loop: `hafen.timer():after(0, function() while true do pcall(function() while true do end end) end end)
      hafen.timer():after(0, function() note("next") end)`,
    flood: `hafen.timer():after(0, function() while true do hafen.timer():after(1e6, print) end end)`,
  });
  await run();
  expect(notices).toEqual([
    expect.stringMatching(/^\[flood\] error: .*holds more than/),
    expect.stringMatching(/^\[loop\] error: main.lua:1: .*budget/),
  ]);
  expect([statuses().loop, luaIn("loop", "return taken()")]).toEqual(["loaded", ["next"]]);
});

test.each([
  ["stack overflow", "local function deep() return 1 + deep() end pcall(deep)"],
  ["stack overflow", "local function deep() hafen.timer():count(deep) end hafen.timer():after(9, print) pcall(deep)"],
  ["out of memory", "pcall(function() local t = {} while true do t[#t + 1] = ('x'):rep(1e6) .. #t end end)"],
])("%s stops the addon at the end of the tick, and names it", async (reason, code) => {
  const { run, statuses, notices, logged } = await withAddons({
    culprit: `${TELLING} hafen.timer():after(0, function() ${code} end)`,
    other: "",
  });
  await run();
  expect(statuses()).toEqual({ culprit: "auto-disabled", other: "loaded" });
  expect(notices.at(-1)).toMatch(new RegExp(`^\\[culprit\\] auto-disabled: .*${reason}`));
  expect(logged.at(-1)).toBe("culprit Disable");
});

test("an addon that is auto-disabled while others are loading is named once", async () => {
  let whileLoading = () => {};
  const { system, clock, notices, application } = await withAddons(
    { a: "hafen.timer():after(0, function() local function deep() return 1 + deep() end deep() end)", b: "" },
    { onOpen: () => whileLoading() },
  );
  application.start();
  whileLoading = () => clock.advance(100);
  await system.reload();
  expect(notices.filter((line) => line.includes("auto-disabled"))).toHaveLength(1);
});

test(":lua has every permission, shows JSON, keeps its globals, and is undone by a reload", async () => {
  const { command, notices, application } = await withAddons({});
  expect(await command("lua x = {1, 'å', {a = false}, hafen.timer(), print}")).toBeUndefined();
  expect(await command("lua x, nil, 0.5")).toBe('lua= [1,"å",{"a":false},"Timers","function"], null, 0.5');
  expect(await command("lua _G._G")).toMatch('"_G":"(cycle)"');
  expect(await command("lua hafen.client():options():video():shadows(false):shadows()")).toBe("lua= false");
  expect(await command("lua while true do end")).toMatch("budget");
  expect(await command("lua x = = 1")).toBe("console:1: unexpected symbol near '='");
  await command("lua print('said') hafen.console():on('mine', print)");
  expect(notices).toEqual(["said"]);
  await command("reload");
  expect([await command("lua x"), application.console.has("mine")]).toEqual(["lua= null", false]);
});

test("a folder that cannot be listed leaves the running addons running", async () => {
  const source = new MemoryAddons({ a: "" });
  const { command, statuses } = await withAddons({}, { source });
  source.list = () => Promise.reject(new Error("The disk has gone."));
  expect(await command("reload")).toBe("The disk has gone.");
  expect(statuses()).toEqual({ a: "loaded" });
});

test("a login that is quicker than the addons waits for them", async () => {
  const source = new MemoryAddons({ a: `hafen.event():on("SessionAdded", function(s) print(s:user()) end)` });
  const { logIn, logged } = stage({ host: { addons: source } });
  await logIn();
  expect(logged).toEqual(["account1"]);
});
