import { describe, expect, test } from "vitest";
import { MAX_LINES } from "../../src/game/models/social/channel.ts";
import { Chat } from "../../src/game/models/social/chat.ts";
import { AttributeType, encodeAttribute, encodeDeltas } from "../../src/protocol/objects/index.ts";
import { Color } from "../../src/protocol/values/index.ts";
import { Mod } from "../../src/ui/index.ts";
import { i32, pack } from "../resources/bytes.ts";
import { withAddon } from "../support/addon.ts";
import { at } from "../support/stage.ts";

/** `s` is the session. Its kin are 5: Ulf is online, and Bjorn only remembered. */
async function social(permissions = ["chat.send", "kin.*", "widget.value"]) {
  const set = await withAddon({ permissions });
  const { server, session, tree } = await set.logIn();
  server.openGame();
  server.create(5, "buddy", 1, ["buddy"]);
  server.tell(5, "add", 1, "Ulf", 1, 2, 1);
  server.tell(5, "add", 2, "Bjorn", -1, 40, 1);
  await set.run();
  set.lua("s = hafen.session():current() area = s:chat():find('Area')");
  server.heard.length = 0;
  return { ...set, server, session, tree };
}

describe("s:chat()", () => {
  test("lists the channels with their kinds and urgency, and selects one", async () => {
    const { server, run, lua, tree } = await social();
    lua(`hafen.event():on("ChannelSelected", function(channel, from) note(channel:kind(), from == s) end)`);
    server.create(6, "pmchat", 1, ["chat"], 1);
    server.create(7, "pchat", 1, ["chat"]);
    server.tell(6, "msg", "in", "Hello");
    await run();
    expect(lua("local t = {} for i, one in ipairs(s:chat():list()) do t[i] = one:info() end return t")).toEqual([
      { name: "System", kind: "chat.system", urgency: 0 },
      { name: "Area Chat", kind: "chat", urgency: 0 },
      { name: "Ulf", kind: "chat.private", urgency: 3 },
      { name: "Party", kind: "chat.party", urgency: 0 },
    ]);
    lua(`ulf = s:chat():find("Ulf") taken() eq(s:chat():selected(ulf):selected(ulf), s:chat())
      eq({s:chat():selected(), ulf:urgency()}, {ulf, 0})
      raises(function() s:chat():find("System"):send("x") end, "take a line")`);
    await run();
    expect([lua("return taken()"), tree.byServerId(6).showing, tree.byServerId(6).entry.hasFocus]).toEqual([
      [["chat.private", true]],
      true,
      false,
    ]);
    lua("line = ulf:message():get(1) eq({line:kind(), line:mine(), line:speaker()}, {'chat.private', false})");
    server.destroy(6);
    await run();
    lua(`eq({ulf:exists(), line:exists(), ulf:kind(), ulf:info(), line:raw(), line:info()}, {false, false})
      raises(function() s:chat():selected(ulf) end, "closed")`);
  });

  test("moves the keyboard only with ui.focus", async () => {
    const { lua, tree } = await social(["ui.focus"]);
    lua("s:chat():selected(s:chat():find('System')):selected(area)");
    expect(tree.byServerId(4).entry.hasFocus).toBe(true);
  });

  test("a line says who spoke, when and how", async () => {
    const { server, run, lua } = await social();
    server.tell(4, "msg", 1, "5$");
    server.tell(4, "msg", null, "No");
    await run();
    const info = lua(`local his, mine = area:message():get(1), area:message():get(2)
      eq({his:text(), his:raw(), his:speaker(), his:channel(), his:color()}, {"5$$", "5$", s:kin():get(1), area})
      eq({mine:kind(), mine:mine(), mine:color().a, area:message():count("5"), area:message():get(3)}, {"chat.mine", true, 255, 1})
      eq(area:message():list()[1], his) eq(his:time(), his:info().time)
      raises(function() area:message():get(0) end, "index")
      return his:info()`);
    expect(info).toEqual({
      text: "5$",
      kind: "chat",
      time: expect.closeTo(Date.now() / 1000, -3),
      mine: false,
      speaker: 1,
    });
  });

  test("a line keeps its position as older ones are forgotten", async () => {
    const { lua, session } = await social();
    const { selected } = session.game.models.shared(Chat);
    for (let line = 1; line <= MAX_LINES + 2; line++) selected.append({ text: `${line}` });
    expect(
      lua("local m = area:message() return {m:count(), m:get(m:count()):raw(), m:get(3):raw(), m:get(2)}"),
    ).toEqual([MAX_LINES + 2, `${MAX_LINES + 2}`, "3"]);
  });
});

describe("s:kin()", () => {
  test("reads the list, and finds someone's object and row", async () => {
    const { server, run, lua, screen } = await social();
    const mark = { type: AttributeType.resourceAttribute, resource: 9, data: pack(1, i32(1)) };
    server.bind(9, "ui/obj/buddy");
    server.client.objects(encodeDeltas([{ id: 50, flags: 0, frame: 1, attributes: [encodeAttribute(mark)] }]));
    await run();
    const infos = lua(`ulf, bjorn = s:kin():get("ULF"), s:kin():get(2)
      eq(s:kin():list(), {ulf, bjorn}) eq({s:kin():find("jo"), s:kin():get("Ul")}, {bjorn})
      eq({ulf:id(), ulf:name(), ulf:group(), ulf:online(), ulf:gob():id(), bjorn:gob(), ulf:widget()}, {1, "Ulf", 2, true, 50})
      eq(ulf:color(), ulf:info().color) assert(ulf:color().r ~= ulf:color().g)
      local nobody = s:kin():get(9) eq({nobody:id(), nobody:exists(), nobody:name(), nobody:info()}, {9, false})
      return {ulf:info(), bjorn:info()}`);
    expect(infos).toEqual([
      { id: 1, name: "Ulf", group: 2, color: { r: 255, g: 0, b: 0, a: 255 }, online: true },
      { id: 2, name: "Bjorn", group: 40, online: false },
    ]);
    screen.keyDown({ key: "b", mods: Mod.ctrl });
    expect(lua("return {ulf:widget():type(), ulf:widget():group()}")).toEqual(["ItemWidget", 2]);
  });

  test("writes chain, and each step of removing someone refuses the other's", async () => {
    const { server, lua } = await social();
    lua(`local ulf, bjorn = s:kin():get(1), s:kin():get(2)
      raises(function() ulf:forget() end, "endKin") raises(function() bjorn:endKin() end, "forget")
      raises(function() ulf:group(255) end, "254") raises(function() s:kin():get(9):rename("x") end, "nobody")
      ulf:group(200):rename("Wolf"):endKin() bjorn:forget() s:kin():add("ravens")`);
    expect(server.heard.map(([, ...message]) => message)).toEqual([
      ["grp", 1, 200],
      ["nick", 1, "Wolf"],
      ["rm", 1],
      ["rm", 2],
      ["bypwd", "ravens"],
    ]);
  });

  test("each write needs its own permission", async () => {
    const { server, lua } = await social([]);
    lua(`local ulf = s:kin():get(1)
      for key, write in pairs({add = function() s:kin():add("x") end, rename = function() ulf:rename("x") end,
        group = function() ulf:group(1) end, ["end"] = function() ulf:endKin() end, forget = function() ulf:forget() end})
      do raises(write, "kin." .. key) end`);
    expect(server.heard).toEqual([]);
  });

  test("KinChanged gives the whole list once a step, and not for a change that is undone", async () => {
    const { server, run, lua } = await social();
    lua(`hafen.event():on("KinChanged", function(kin, from) note(#kin, kin[1]:name(), from == s) end)`);
    server.tell(5, "add", 3, "Arne", 1, 0, 1);
    server.tell(5, "rm", 2);
    await run(100);
    server.tell(5, "chst", 1, 0);
    server.tell(5, "chst", 1, 1);
    await run(100);
    expect(lua("return taken()")).toEqual([[2, "Arne", true]]);
  });

  test("the hearth secret is out of an addon's reach, and a row of colours takes any group", async () => {
    const { server, run, lua, screen } = await social();
    server.tell(5, "pwd", "ravens");
    server.create(6, "ui/vlg", 1, ["pol"], "Stenness");
    await run();
    screen.keyDown({ key: "b", mods: Mod.ctrl });
    lua(`eq(s:ui():matchAll("*[text=ravens]"), {}) eq(s:ui():match("@Village @GroupSelector"):value(99):value(), 99)`);
    expect(server.heard).toEqual([[6, "gsel", 99]]);
  });
});

test("s:party() has the members, their leader, and where they are", async () => {
  const { server, run, lua } = await social();
  lua("eq({s:party():count(), s:party():leader(), s:party():get(7)}, {0})");
  server.create(6, "pv", 1, ["party"], 7);
  server.tell(6, "list", 7, 8);
  server.tell(6, "ldr", 8);
  server.tell(6, "m", 8, at(1024, 0), new Color(1, 2, 3, 255));
  await run();
  const infos = lua(`me, other = s:party():get(7), s:party():leader()
    eq(s:party():list(), {me, other}) raises(function() s:party():find("x") end, "no names")
    eq({other:id(), other:gob(), other:position():x(), other:color().b, me:position()}, {8, s:world():gob():get(8), 11, 3})
    return {me:info(), other:info()}`);
  expect(infos).toEqual([
    { id: 7, color: { r: 0, g: 0, b: 0, a: 255 }, leader: false },
    { id: 8, x: 11, y: 0, color: { r: 1, g: 2, b: 3, a: 255 }, leader: true },
  ]);
  server.tell(6, "list", 7);
  await run();
  lua("eq({other:id(), other:exists(), other:color(), other:info(), s:party():leader()}, {8, false})");
});
