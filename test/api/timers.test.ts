import { expect, test } from "vitest";
import { withAddon } from "../support/addon.ts";

test("after runs once, at its time and not before", async () => {
  const { lua, run } = await withAddon(`timer = hafen.timer():after(1, function() note("ran") end)`);
  await run(900);
  expect(lua("return taken()")).toEqual([]);
  await run(3000);
  expect(lua("return taken()")).toEqual(["ran"]);
  lua(`eq(timer:alive(), false) eq(timer:due(), nil) eq(hafen.timer():count(), 0)`);
});

test("every keeps to its schedule, survives errors, and stops when cancelled", async () => {
  const { lua, run, errors } = await withAddon(`timer = hafen.timer():every(0.1, function() note(1) error("no") end)`);
  await run(1020);
  expect(lua("return #taken()")).toBe(10);
  expect(errors.splice(0)).toHaveLength(10);
  lua(`eq(timer:cancel():cancel(), timer)`);
  await run(1000);
  expect(lua("return #taken()")).toBe(0);
});

test("a repeater fires at most once a step", async () => {
  const { lua, run } = await withAddon(`
    hafen.event():on("Update", function() note("step") end)
    hafen.timer():every(0.001, function() note("timer") end)`);
  await run(160);
  expect(lua("return table.concat(taken(), ' ')")).toMatch(/^(step timer ?)+$/);
});

test("a timer describes itself, and the section lists the live ones", async () => {
  const { lua } = await withAddon();
  expect(
    lua(`
    local once, again = hafen.timer():after(-5, print), hafen.timer():every(2, print)
    eq(once:info(), {interval = 0, repeats = false, alive = true, due = 0})
    eq({again:interval(), again:repeats(), again:due(), again:alive()}, {2, true, 2, true})
    eq(hafen.timer():list(), {once, again})
    eq(hafen.timer():find(function(timer) return timer:repeats() end), again)
    raises(function() hafen.timer():list("name") end, "no names")
    return tostring(again)`),
  ).toBe("Timer(every 2s)");
});

test("a zero delay set in Update runs in the same step, and one set by a timer in the next", async () => {
  const { lua, run } = await withAddon(`
    local steps = 0
    hafen.event():on("Update", function()
      steps = steps + 1
      if steps > 1 then return end
      hafen.timer():after(0, function()
        note("first", steps)
        hafen.timer():after(0, function() note("third", steps) end)
      end)
      hafen.timer():after(0, function() note("second", steps) end)
    end)`);
  await run(100);
  expect(lua("return taken()")).toEqual([
    ["first", 1],
    ["second", 1],
    ["third", 2],
  ]);
});

test("a timer that is far off keeps no frames coming", async () => {
  const { lua, run, window } = await withAddon(`hafen.timer():every(60, function() note("ran") end)`);
  await run(200);
  const { frames } = window;
  await run(61_000);
  expect(lua("return taken()")).toEqual(["ran"]);
  expect(window.frames - frames).toBeLessThan(10);
});
