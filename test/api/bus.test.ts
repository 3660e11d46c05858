import { expect, test } from "vitest";
import { AttributeType, encodeAttribute, encodeDeltas } from "../../src/protocol/objects/index.ts";
import { withAddon } from "../support/addon.ts";
import { at } from "../support/stage.ts";
import { withMeadow } from "./practice.ts";

const listening = (keys, body) =>
  `for key in ("${keys}"):gmatch("%S+") do hafen.event():on(key, function(a, b) note(key .. " " .. ${body}) end) end`;

let frame = 0;
function sendObject(server, id, attributes) {
  const encode = ([name, fields]) => encodeAttribute({ type: AttributeType[name], ...fields });
  server.client.objects(
    encodeDeltas([{ id, flags: 0, frame: ++frame, attributes: Object.entries(attributes).map(encode) }]),
  );
}
const sprite = (...data) => ({ sprite: { sprite: { resource: 1, data: Uint8Array.from(data) } } });

test("handlers run in order and apart from each other's errors, until they are taken off", async () => {
  const { lua, run, errors, notices } = await withAddon(`
    first = hafen.event():on("Update", function() note("first") first:off():off() end)
    second = hafen.event():on("Update", function() second:off() error("broken") end)
    third = hafen.event():on("Update", function(seconds) note(type(seconds)) third:off() end)`);
  await run(100);
  expect(lua("return taken()")).toEqual(["first", "number"]);
  expect(errors.splice(0)).toEqual(["main.lua:3: broken"]);
  expect(notices).toEqual(["[sample] error: main.lua:3: broken"]);
  lua(`eq(first:key(), "Update") eq(tostring(first), "Sub(Update)")`);
});

test("Update gets the seconds since the last frame, and an error that repeats is logged once in a while", async () => {
  const { lua, run, errors, notices } = await withAddon(
    `hafen.event():on("Update", function(s) last = s error("x") end)`,
  );
  await run(1000);
  expect(lua("return last")).toBeCloseTo(0.016);
  expect(errors.splice(0).length).toBeGreaterThan(50);
  expect(notices).toHaveLength(1);
});

test("the keys are a closed set, which holds those of parts that never fire here", async () => {
  const { lua } = await withAddon();
  expect(() => lua(`hafen.event():on("*", print)`)).toThrow(/no event "\*", only .*Load, Disable, Update/);
  expect(lua(`return hafen.event():on("MeterChanged", print):key()`)).toBe("MeterChanged");
});

test("sessions are announced as they come, enter the world, take the screen and go", async () => {
  const { lua, enter, run } = await withMeadow(
    listening(
      "SessionAdded SessionEnteredWorld SessionSelected SessionRemoved",
      "a:user() .. ' ' .. tostring(a:character())",
    ),
  );
  await enter();
  const second = await enter();
  lua("taken() hafen.session():current(nil)");
  await run();
  expect(lua("return taken()")).toEqual([]);
  lua(`hafen.timer():after(0, function() hafen.session():current(hafen.session():get("Leif")) eq(taken(), {}) end)`);
  await run();
  await second.close();
  await run();
  await enter("Leif");
  expect(lua("return taken()")).toEqual([
    "SessionSelected Leif Leif",
    "SessionSelected Astrid Astrid",
    "SessionRemoved Leif nil",
    "SessionAdded Leif nil",
    "SessionSelected Leif nil",
    "SessionEnteredWorld Leif Leif",
  ]);
});

test("a reload announces the characters in the world again, the drawn one first", async () => {
  const { lua, enter, system } = await withMeadow(
    listening("Load SessionAdded SessionEnteredWorld", "(a and a:user() or '')"),
  );
  await enter();
  await enter();
  await system.reload();
  expect(lua("return taken()")).toEqual(["Load ", "SessionEnteredWorld Leif", "SessionEnteredWorld Astrid"]);
});

test("an object is added and removed once, however many sessions see it", async () => {
  const { lua, logIn, run } = await withAddon(listening("GobAdded GobRemoved", "a:id() .. ' ' .. tostring(a:name())"));
  const [one, two] = [await logIn(), await logIn()];
  for (const { server } of [one, two]) {
    server.bind(1, "gfx/terobjs/trees/oak");
    sendObject(server, 7, sprite());
  }
  await run();
  one.server.client.objects(encodeDeltas([{ id: 7, flags: 0, frame: ++frame, attributes: [], removed: true }]));
  await run();
  expect(lua("return taken()")).toEqual(["GobAdded 7 gfx/terobjs/trees/oak"]);
  await two.session.close();
  await run(100);
  expect(lua("return taken()")).toEqual(["GobRemoved 7 nil"]);
});

test("GobAdded waits for an object's name, but not for long", async () => {
  const { lua, logIn, run } = await withAddon(listening("GobAdded", "tostring(a:name())"));
  const { server } = await logIn();
  sendObject(server, 7, sprite());
  sendObject(server, 8, { sprite: { sprite: { resource: 2, data: new Uint8Array() } } });
  await run(200);
  server.bind(1, "gfx/late");
  await run(200);
  expect(lua("return taken()")).toEqual(["GobAdded gfx/late"]);
  await run(1000);
  expect(lua("return taken()")).toEqual(["GobAdded nil"]);
});

test("an object's state is reported at first and at each change", async () => {
  const { lua, logIn, run } = await withAddon(
    listening("GobSdtChanged", "a:gob():id() .. ':' .. table.concat(a:sdt(), ',')"),
  );
  const { server } = await logIn();
  server.bind(1, "gfx/crop");
  for (const [id, state] of [
    [7, [1]],
    [8, []],
    [7, [1]],
    [7, [2, 200]],
  ]) {
    sendObject(server, id, sprite(...state));
    await run();
  }
  expect(lua("return taken()")).toEqual(["GobSdtChanged 7:1", "GobSdtChanged 7:2,200"]);
});

test("overlays are reported by resource, with the state of each", async () => {
  const { lua, logIn, run } = await withAddon(`
    ${listening("GobOverlayAdded GobOverlayRemoved", "a:gob():id() .. ' ' .. a:key() .. ' ' .. tostring(a:native())")}
    hafen.event():on("GobOverlaySdtChanged", function(event) note(event:sdt()) end)`);
  const { server } = await logIn();
  server.bind(1, "gfx/fx/smoke");
  const smoke = (id, byte) => ({ id, persistent: true, sprite: byte && { resource: 1, data: Uint8Array.of(byte) } });
  for (const overlay of [smoke(1, 5), smoke(2, 6), smoke(1), smoke(2)]) {
    sendObject(server, 7, { overlay });
    await run();
  }
  expect(lua("return taken()")).toEqual([
    "GobOverlayAdded 7 gfx/fx/smoke true",
    [[5]],
    [[5], [6]],
    [[6]],
    "GobOverlayRemoved 7 gfx/fx/smoke true",
  ]);
});

test.each([
  ["picked by the server's word", (server) => server.tell(9, "act", 1), "Eat"],
  ["cancelled", (server) => server.tell(9, "cancel"), "nil"],
  ["destroyed", (server) => server.destroy(9), "nil"],
])("a radial menu that is %s is removed exactly once", async (_how, close, label) => {
  const { lua, logIn, run } = await withAddon(`
    hafen.event():on("FlowerMenuAdded", function(petals, s) note(#petals .. petals[2]:label() .. s:user()) end)
    ${listening("FlowerMenuRemoved", "tostring(a) .. ' ' .. b:user()")}`);
  const { server } = await logIn();
  server.create(9, "sm", 0, [at(50, 50)], "Pick", "Eat");
  await run();
  close(server);
  server.destroy(9);
  await run();
  expect(lua("return taken()")).toEqual(["2Eataccount1", `FlowerMenuRemoved ${label} account1`]);
});

test("a petal that is picked from FlowerMenuAdded is answered at once", async () => {
  const { lua, logIn, run } = await withAddon({
    permissions: ["flowermenu.*"],
    main: `${listening("FlowerMenuRemoved", "a")}
      hafen.event():on("FlowerMenuAdded", function(_, s) s:flowermenu():select("eat") end)
      ${listening("FlowerMenuAdded", "#a")}`,
  });
  const { server } = await logIn();
  server.create(9, "sm", 0, [at(50, 50)], "Pick", "Eat");
  await run();
  expect(server.heard).toEqual([[9, "cl", 1, 0]]);
  expect(lua("return taken()")).toEqual(["FlowerMenuAdded 2", "FlowerMenuRemoved Eat"]);
});

test("chat channels and their lines are reported on the step", async () => {
  const { lua, logIn, run } = await withAddon(`
    ${listening("ChannelAdded ChannelRemoved", "a:name() .. ' ' .. b:user()")}
    hafen.event():on("MessageAdded", function(line) note(line:raw(), line:channel():name(), hafen.client():stepping()) end)`);
  const { server } = await logIn();
  server.openGame();
  server.tell(4, "msg", null, "Hello");
  await run(100);
  server.destroy(4);
  await run(100);
  expect(lua("return taken()")).toEqual([
    "ChannelAdded System account1",
    "ChannelAdded Area Chat account1",
    ["Hello", "Area Chat", true],
    "ChannelRemoved Area Chat account1",
  ]);
});
