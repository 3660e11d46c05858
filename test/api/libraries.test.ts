import { expect, test } from "vitest";
import { withAddons } from "../support/addon.ts";

const LIBRARY = {
  version: "1.2.0",
  author: "Someone",
  permissions: ["client.settings"],
  main: `shared = {1, 2, nested = {deep = true}}
    shared.self = shared
    hafen.client():addons():export{
      data = setmetatable(shared, {__index = function() return "meta" end}),
      echo = function(...) return ... end,
      call = function(f, ...) return f(...) end,
      fail = function() error("no luck") end,
      darken = function() hafen.client():options():video():shadows(false) end,
      timer = function() return hafen.timer() end,
      busy = function() for i = 1, 3000000 do end end,
    }`,
};
const USER = { dependencies: ["lib>=1.2.0"], main: `addons = hafen.client():addons() api = addons:get("lib"):api()` };

test.each([
  [
    "every addon has a handle, installed or not",
    `local lib, none = addons:get("lib"), addons:get("none")
     eq(addons:list(), {lib, addons:get("user")}) eq(tostring(lib), "Addon(lib)")
     eq(lib:info(), {id = "lib", name = "lib", version = "1.2.0", author = "Someone", status = "loaded"})
     eq({none:id(), none:exists(), none:info(), none:api(), lib:exists()}, {"none", false, nil, nil, true})`,
  ],
  [
    "the export is one read-only copy, with its cycles and without metatables",
    `eq(rawequal(addons:get("lib"):api(), api), true) eq(rawequal(api.data.self, api.data), true)
     eq({#api.data, table.concat(api.data), api.data.other, api.data.nested.deep}, {2, "12", nil, true})
     raises(function() api.echo = nil end, "read-only") raises(function() table.insert(api.data, 3) end, "read-only")`,
  ],
  [
    "plain values cross both ways, and a function comes back as itself",
    `eq(table.pack(api.echo(1, nil, "\\255", {a = {2}})), {1, nil, "\\255", {a = {2}}, n = 4})
     eq(api.echo(note), note) eq(api.echo(api.fail), api.fail) eq(api.call(function(a, b) return a + b end, 1, 2), 3)`,
  ],
  [
    "handles do not cross",
    `raises(function() api.echo(1, hafen.timer()) end, "lib.echo: argument 2 is a Timers") raises(api.timer, "result 1 is a Timers")
     raises(function() addons:export{icon = {hafen.log()}} end, "icon.1 is a Log")`,
  ],
  ["an error names the library and the function", `raises(api.fail, "lib.fail: main.lua:7: no luck")`],
  [
    "each function runs with its owner's permissions",
    `api.darken() eq(hafen.client():options():video():shadows(), false)
     raises(function() api.call(function() hafen.client():options():video():shadows(true) end) end, "which user does not have")`,
  ],
  ["each call has a fresh budget", "for i = 1, 5 do api.busy() end"],
  ["an addon exports once", `eq(addons:export{}, addons) raises(function() addons:export{} end, "already exported")`],
])("%s", async (_title, code) => {
  const { luaIn } = await withAddons({ lib: LIBRARY, user: USER });
  expect(() => luaIn("user", code)).not.toThrow();
});

test("an optional library below its minimum is absent, though it can be seen", async () => {
  const user = { optional_dependencies: ["lib>=1.10.0"], main: USER.main };
  const { luaIn } = await withAddons({ lib: LIBRARY, user });
  expect(luaIn("user", `return {api == nil, addons:get("lib"):exists()}`)).toEqual([true, true]);
});

test("a library that has stopped refuses calls", async () => {
  const { luaIn, system, command } = await withAddons({ lib: LIBRARY, user: USER.main });
  await command("addons disable lib");
  await system.reloadOnly(["lib"]);
  expect(() => luaIn("user", `eq(addons:get("lib"):api(), nil) api.echo()`)).toThrow(
    "lib.echo: lib is no longer running",
  );
});

test("a TypeScript script can call a Lua library", async () => {
  const { client } = await withAddons({ lib: LIBRARY });
  const api = client.client().addons().get("lib").api();
  expect(api.call((a, b) => a * b.factor, 3, { factor: 4 })).toBe(12);
});

test("an endless loop in an export is reported with the library's name", async () => {
  const { run, notices } = await withAddons({
    lib: "hafen.client():addons():export{spin = function() while true do end end}",
    user: `hafen.timer():after(0, function() hafen.client():addons():get("lib"):api().spin() end)`,
  });
  await run();
  expect(notices).toEqual(["[user] error: lib.spin: main.lua:1: step budget spent"]);
});

test.each([
  ["a caller's recursion", "local function f() api.echo(1) return 1 + f() end f()", "user"],
  ["a caller's recursion through the library", "local function f() api.call(f) end f()", "user"],
  ["a caller's endless asking for memory", "while true do api.take() end", "user"],
  ["the library's own recursion", "api.recurse()", "lib"],
  ["the library's own bomb", "api.bomb()", "lib"],
])("%s stops the one at fault", async (_title, code, culprit) => {
  const { run, statuses } = await withAddons({
    lib: `local function recurse() return 1 + recurse() end
      local function take() return #("a"):rep(2 ^ 24) end
      hafen.client():addons():export{echo = function(a) return a end, call = function(f) f() end,
        recurse = recurse, take = take, bomb = function() while true do take() end end}`,
    user: `api = hafen.client():addons():get("lib"):api() hafen.timer():after(0, function() ${code} end)`,
  });
  await run();
  expect(statuses()).toEqual({ lib: "loaded", user: "loaded", [culprit]: "auto-disabled" });
});
