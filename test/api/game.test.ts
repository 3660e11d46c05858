import { expect, test } from "vitest";
import { withAddon } from "../support/addon.ts";
import { withMeadow } from "./practice.ts";

const PLAYER = ["player.*", "gob.click", "flowermenu.*", "item.*", "chat.send", "session.*"];

async function inMeadow(permissions = PLAYER) {
  const set = await withMeadow({ permissions });
  const session = await set.enter();
  set.lua(
    `s = hafen.session():current() world = s:world() me = s:player():gob() bush = world:gob():nearest("/bushes/")`,
  );
  return { ...set, session };
}

test("a session is its account: it is there before the login, and the same after the next", async () => {
  const { lua, enter, run } = await withMeadow({ permissions: PLAYER });
  lua(`s = hafen.session():get("Astrid") world = s:world()
    eq(s:info(), {user = "Astrid", exists = false, current = false})
    eq({s:character(), s:player():gob(), world:gob():count(), s:chat():count(), s:ui():inventory()}, {nil, nil, 0, 0})
    raises(function() s:close() end, "not logged in")
    raises(function() hafen.session():current(s) end, "not logged in")`);
  await enter();
  lua(`eq(hafen.session():current(), s) eq(hafen.session():list("strid"), {s}) eq(tostring(s), "Session(Astrid)")
    eq(s:info(), {user = "Astrid", character = "Astrid", exists = true, current = true})
    eq(s:close(), s)`);
  await run(100);
  lua("eq({s:exists(), s:user(), hafen.session():current(), hafen.session():count()}, {false, 'Astrid', nil, 0})");
  await enter("Astrid");
  lua("eq(s:world(), world) assert(world:gob():count() > 0) eq(hafen.session():remove(s), hafen.session())");
  await run(100);
  expect(lua("return s:exists()")).toBe(false);
});

test("remembered accounts can be listed, logged in and forgotten", async () => {
  let accounts = ["Good", "Bad"].map((user) => ({ server: "example.invalid", user }));
  const set = await withAddon(
    { permissions: ["session.*"] },
    {
      gateway: {
        remembered: async () => accounts,
        forget: async ({ user }) => (accounts = accounts.filter((each) => each.user !== user)),
      },
    },
  );
  const { lua, run, application, notices } = set;
  const { gateway } = application.platform.host;
  const logIn = gateway.logIn;
  gateway.logIn = (request) => (request.user === "Bad" ? Promise.reject(new Error("Refused.")) : logIn(request));
  application.start();
  await run();
  lua(`eq(hafen.session():saved(), {"Good", "Bad"})
    good = hafen.session():add("Good") hafen.session():add("Bad") eq(good:exists(), false)
    raises(function() hafen.session():add("Nobody") end, "not a remembered account")`);
  await run();
  lua(`eq(good:exists(), true) raises(function() hafen.session():add("Good") end, "already")
    eq(hafen.session():forget("Good"), hafen.session())`);
  await run();
  lua(`eq(hafen.session():saved(), {"Bad"}) eq(good:exists(), true)`);
  expect(notices).toContain("[sample] Bad could not log in: Refused.");
});

test("objects and positions can be read", async () => {
  const { lua } = await inMeadow([]);
  expect(
    lua(`
    eq(world:gob():get(bush:id()), bush) eq(tostring(bush), "Gob(" .. bush:id() .. ")")
    eq({bush:exists(), bush:moving(), type(bush:facing()), bush:speech()}, {true, false, "number"})
    eq(bush:distance(), bush:distance(me)) eq(bush:distance(), bush:position():distance())
    eq(world:gob():within(bush:distance(), "/bushes/"), {bush}) eq(world:gob():within(1), {})
    eq(bush:position():tileCoord(), {x = 3, y = -1})
    local here = world:position(1, 2):offset(3, 4)
    eq({here:x(), here:y(), here:distance(world:position(4, 0)), type(world:height(here))}, {4, 6, 6, "number"})
    local gone = world:gob():get(999999)
    eq({gone:exists(), gone:name(), gone:position(), gone:id()}, {false, nil, nil, 999999})
    return bush:name()`),
  ).toMatch(/^gfx\/terobjs\/bushes\//);
});

test("every action needs its permission", async () => {
  const { lua, game, run } = await inMeadow([]);
  game.players[0].inventory.add("stone");
  await run(100);
  expect(() =>
    lua(`local item = s:ui():inventory():items():find()
    for key, action in pairs{
      ["player.move"] = function() s:player():move() end, ["gob.click"] = function() world:click() end,
      ["flowermenu.select"] = function() s:flowermenu():select() end, ["flowermenu.cancel"] = function() s:flowermenu():cancel() end,
      ["item.take"] = function() item:take() end, ["item.drop"] = function() item:drop() end,
      ["item.use"] = function() item:use() end, ["item.transfer"] = function() item:transfer() end,
      ["chat.send"] = function() s:chat():find():send() end, ["console.run"] = function() s:console():run() end,
      ["session.close"] = function() s:close() end, ["session.add"] = function() hafen.session():add() end,
      ["session.forget"] = function() hafen.session():forget() end,
    } do raises(action, '"' .. key .. '"') end`),
  ).not.toThrow();
});

test("a Lua addon walks to a bush and picks it: each action gives its receiver at once", async () => {
  const { lua, run } = await inMeadow();
  lua(`eq(s:player():move(bush:position():offset(-8, 0)), s:player())
    raises(function() s:player():move(bush:position(), {}) end, "at most 1 argument")
    raises(function() s:flowermenu():cancel() end, "no menu is open")`);
  await run(200);
  lua("eq(me:moving(), true)");
  await run(5000);
  lua("assert(bush:distance() < 9) eq(world:click(bush, 3), world)");
  await run(300);
  lua(`petal = s:flowermenu():find("Pick") eq({petal:label(), petal:index(), petal:exists()}, {"Pick berries", 1, true})
    s:flowermenu():cancel() eq(petal:exists(), false)`);
  await run(300);
  lua("world:click(bush, 3)");
  await run(300);
  lua("s:flowermenu():select(1)");
  await run(8000);
  expect(lua(`return s:ui():inventory():items():find("berries"):res()`)).toMatch(/^gfx\/invobjs\/.*berries$/);
});

test("an item can be read, used, taken, passed on and dropped", async () => {
  const { lua, run, game } = await inMeadow();
  game.players[0].inventory.add("stone");
  await run(200);
  lua(`hafen.event():action():on("*", function(event) note(event:msg()) end)
    stone = s:ui():inventory():items():find("Stone")
    eq({stone:name(), stone:res(), stone:exists(), stone:quantity()}, {"Stone", "gfx/invobjs/stone", true})
    assert(stone:cell().x >= 1) eq(s:player():hand(), nil)
    stone:use():transfer():take()`);
  await run(200);
  lua(`eq({stone:exists(), stone:cell()}, {false}) raises(function() stone:take() end, "is gone")
    eq(s:player():hand():item():name(), "Stone") s:player():hand():item():drop()`);
  await run(200);
  expect(lua("eq(s:player():hand(), nil) return taken()")).toEqual(["iact", "transfer", "take", "drop"]);
});

test("a line of chat is sent, echoed and spoken", async () => {
  const { lua, run } = await inMeadow();
  lua(`area = s:chat():find("Area") eq({area:name(), area:exists()}, {"Area Chat", true})
    raises(function() area:send("a\\nb") end, "no control characters")
    area:send("5$ now")`);
  await run(300);
  expect(
    lua(
      `local line = area:message():find("5") eq({line:mine(), line:channel()}, {true, area}) return {line:raw(), line:text(), me:speech()}`,
    ),
  ).toEqual(["5$ now", "5$$ now", "5$ now"]);
});
