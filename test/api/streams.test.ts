import { expect, test } from "vitest";
import { toWirePosition } from "../../src/protocol/units.ts";
import { Color, float32, Uid, ValueMap } from "../../src/protocol/values/index.ts";
import { withAddon } from "../support/addon.ts";
import { at } from "../support/stage.ts";

async function inGame(main, permissions = ["widget.send", "chat.send"]) {
  const set = await withAddon({ main, permissions });
  const { server, session } = await set.logIn();
  server.openGame();
  await set.run();
  set.lua("taken()");
  const send = (id, name, ...args) => session.game.models.get(id).send(name, ...args);
  const lines = () =>
    set.lua(
      "local t = {} for i, line in ipairs(hafen.session():current():chat():find('Area'):message():list()) do t[i] = line:raw() end return t",
    );
  return { ...set, server, send, lines };
}

test("named handlers run before the wildcard, on the same event, before the server hears", async () => {
  const { lua, send, server } = await inGame(`
    hafen.event():action():on("*", function(event) note("any " .. event:msg(), event == named) end)
    hafen.event():action():on("msg", function(event) named = event note(event:widget():id(), event:args()) end)`);
  send(4, "msg", "hi");
  send(1, "act", "lo");
  expect(lua("return taken()")).toEqual([
    [4, ["hi"]],
    ["any msg", true],
    ["any act", false],
  ]);
  expect(server.heard).toEqual([
    [4, "msg", "hi"],
    [1, "act", "lo"],
  ]);
});

test("a map click gives its pixel, its place and the object that it hit", async () => {
  const { lua, send } = await inGame(`hafen.event():action():on("click", function(event)
    note(event:pixel(1), event:position(2):x(), event:gob() and event:gob():id() or "ground")
    raises(function() event:position(3) end, "not a coordinate")
  end)`);
  send(2, "click", at(3, 4), toWirePosition({ x: 22, y: 0 }), 1, 0);
  send(2, "click", at(3, 4), toWirePosition({ x: 11, y: 0 }), 3, 0, 0, -2);
  expect(lua("return taken()")).toEqual([
    [{ x: 3, y: 4 }, 22, "ground"],
    [{ x: 3, y: 4 }, 11, 2 ** 32 - 2],
  ]);
});

test("preventDefault needs no permission, and resend and send do", async () => {
  const { send, server } = await inGame(
    `hafen.event():action():on("msg", function(event)
      event:preventDefault()
      raises(function() event:resend() end, '"widget.send"')
      raises(function() event:send{} end, '"widget.send"')
    end)`,
    [],
  );
  send(4, "msg", "hi");
  expect(server.heard).toEqual([]);
});

test("resend and send replace the message, skip the stream, and work only during the handler", async () => {
  const { lua, send, server } = await inGame(`hafen.event():action():on("click", function(event)
    kept = event
    note("heard")
    event:resend()
    local args = event:args()
    args[2] = hafen.session():current():world():position(11, 22)
    event:send(args)
  end)`);
  send(2, "click", at(3, 4), at(0, 0), 1);
  expect(server.heard).toEqual([
    [2, "click", at(3, 4), at(0, 0), 1],
    [2, "click", at(3, 4), at(1024, 2048), 1],
  ]);
  lua(`eq(taken(), {"heard"}) eq(kept:msg(), "click") raises(function() kept:resend() end, "only during the handler")`);
});

test("arguments that a script hands back keep their kinds", async () => {
  const { send, server } = await inGame(
    `hafen.event():action():on("odd", function(event) event:send(event:args()) end)`,
  );
  const args = [
    float32(1),
    null,
    new Uid(2n ** 62n + 1n),
    new Color(1, 2, 3, 4),
    [at(1, 2), "å"],
    Uint8Array.of(0, 255),
    ValueMap.of({ a: 1 }),
  ];
  send(1, "odd", ...args);
  expect(server.heard).toEqual([[1, "odd", ...args]]);
});

test("an addon's own sends pass through the stream, except from inside a handler", async () => {
  const { lua, server } = await inGame(`hafen.event():action():on("msg", function(event)
    note(event:args()[1])
    hafen.session():current():chat():find("Area"):send("echo")
  end)`);
  expect(lua(`hafen.session():current():chat():find("Area"):send("first") return taken()`)).toEqual(["first"]);
  expect(server.heard.map((message) => message[2])).toEqual(["echo", "first"]);
});

test("an inbound message can be read, rewritten or swallowed before its widget has it", async () => {
  const { lua, server, run, lines } = await inGame(`
    hafen.event():message():on("msg", function(event)
      local text = event:args()[2]
      note(event:widget():id(), text, hafen.client():stepping())
      if text == "spam" then event:preventDefault() end
      event:rewrite{nil, "early"}
    end)
    sub = hafen.event():message():on("*", function(event)
      if event:msg() == "msg" then event:rewrite{nil, event:args()[2]:upper()} end
    end)`);
  server.tell(4, "msg", null, "hello");
  server.tell(4, "msg", null, "spam");
  await run();
  lua("sub:off()");
  server.tell(4, "msg", null, "again");
  await run();
  expect(lua("return taken()")[0]).toEqual([4, "hello", false]);
  expect(lines()).toEqual(["HELLO", "early"]);
});

test("an inbound coordinate reads as a place or as a pixel", async () => {
  const { lua, server, run } = await inGame(
    `hafen.event():message():on("move", function(event) note(event:position(1):y(), event:pixel(1).y) end)`,
  );
  server.tell(2, "move", at(0, 1024));
  await run();
  expect(lua("return taken()")).toEqual([[11, 1024]]);
});
