import { describe, expect, test } from "vitest";
import { writeGlobal } from "../../../src/protocol/session/index.ts";
import { Color } from "../../../src/protocol/values/index.ts";
import { DisplayList } from "../../../src/ui/index.ts";
import { idOf, onPlain, PLAYER, sprite, Tile } from "./support.ts";

describe("the ground", () => {
  test("tiles, heights and coordinates are read at a position, and are nil off the map", async () => {
    const { lua } = await onPlain({}, { tileAt: (x) => (x < 10 ? Tile.deep : Tile.grass), heightAt: (x) => x });
    lua(`eq(world:tile(at(5, 5)), {id = 1, name = "gfx/tiles/deep"}) eq(world:tile(at(9000, 0)), nil)
      assert(math.abs(world:height(at(27.5, 5)) - 2.5) < 0.05) eq(world:height(at(9000, 0)), nil)
      eq(world:components(at(3, 4)), {x = 3, y = 4}) eq(world:tileCoord(at(-1, 23)), {x = -1, y = 2})
      eq({world:distance(at(0, 0), at(3, 4)), world:distance(at(550, 561))}, {5, 11})
      eq({world:tileToWorld(2, -1), world:tileToGrid(-1, 250)}, {{x = 22, y = -11}, {x = -1, y = 2}})
      eq(world:id(), nil)
      raises(function() world:position(1) end, "x and y")`);
  });

  test("a position means the same ground to a session with other coordinates, and none to one elsewhere", async () => {
    const { lua, enter } = await onPlain({ permissions: ["player.move"] });
    const shifted = await enter({ shift: { x: 3, y: -2 } });
    await enter({ firstId: 5000n });
    lua(`local spot, shifted, elsewhere = at(20, 30), hafen.session():list()[2], hafen.session():list()[3]
      eq(spot:info(), {gridId = "1000", x = 20, y = 30})
      eq({spot:durable(), at(9000, 0):durable()}, {true, false})
      eq(shifted:world():components(spot), {x = 3320, y = -2170})
      eq({elsewhere:world():components(spot), world:position(spot:info()):x()}, {})
      eq(world:components(world:position(spot:info())), {x = 20, y = 30})
      raises(function() elsewhere:player():move(spot) end, "not on the ground")
      raises(function() shifted:player():move(at(9000, 0)) end, "do not share coordinates")
      shifted:player():move(spot)`);
    expect(Math.round((shifted.server.heard[0][3].x * 11) / 1024)).toBe(3320);
  });

  test("a pixel and the ground under it convert both ways, for the session on screen alone", async () => {
    const { lua, run, enter } = await onPlain();
    lua("world:screenToWorld(world:worldToScreen(at(572, 539)), function(p) note(xy(p)) end) eq(taken(), {})");
    await run();
    await enter();
    lua(`eq(taken(), {{572, 539}}) eq(world:worldToScreen(at(572, 539)), nil)
      raises(function() world:screenToWorld({x = 1, y = 1}, print) end, "current()")
      raises(function() hafen.session():current():world():focus(at(1, 1)) end, "rts")`);
  });

  test("focus aims the rts camera at a place", async () => {
    const { lua, tree, command } = await onPlain();
    const aimed = [];
    tree.byServerId(2).aimCamera = (place) => aimed.push(place);
    await command("cam rts");
    lua("eq(world:focus(at(20, 30)), world)");
    expect(aimed).toMatchObject([{ x: 20, y: 30 }]);
  });

  test("the clock and the calendar are nil until the server tells them", async () => {
    const { lua, server } = await onPlain();
    lua("eq(hafen.time():info(), {})");
    const calendar = {
      dayFraction: 0.75,
      moonPhase: 0.5,
      yearFraction: 0.25,
      night: true,
      moonColor: new Color(1, 1, 1, 255),
      season: 3,
      seasonFraction: 0,
      dayOfSeason: 0,
      years: 0,
      monthOfYear: 0,
      dayOfMonth: 0,
    };
    server.say({
      kind: "globals",
      incremental: false,
      entries: [
        { name: "tm", seconds: 90 },
        { name: "astro", calendar },
      ].map(writeGlobal),
    });
    lua(
      `eq(hafen.time():info(), {clock = 90, dayFraction = 0.75, night = true, season = "winter", moon = 0.5, yearFraction = 0.25})
      for key, value in pairs(hafen.time():info()) do eq(hafen.time()[key](hafen.time()), value) end`,
    );
  });
});

describe("an object", () => {
  test("answers what the server said of it, and nil once it has gone", async () => {
    const { lua, put, send, remove, run } = await onPlain();
    put(20, "gfx/terobjs/crate", 561, 550, { angle: Math.PI / 2, state: [3, 200] });
    send(20, {
      health: { health: 0.5 },
      icon: { icon: sprite("gfx/terobjs/mm/crate") },
      overlay: { id: 1, persistent: true, sprite: sprite("gfx/fx/flame", 9) },
    });
    lua("crate = world:gob():get(20) crate:icon() crate:hitbox()");
    await run();
    lua(`eq(crate:info(), {id = 20, x = 561, y = 550, angle = math.pi / 2, name = "gfx/terobjs/crate", isplayer = false, hp = 0.5,
        moving = false, icon = "Crate", overlays = {"gfx/fx/flame"}, sdt = {3, 200}, visible = true})
      local ring = crate:hitbox()[1]
      eq({#crate:hitbox(), xy(ring[1]), xy(ring[3])}, {1, {563.8, 544.5}, {558.3, 555.5}})
      eq({crate:sessions():list(), crate:pose(), crate:speed(), me:player(), me:sdt(), me:hitbox()}, {{s}, nil, nil, true})`);
    remove(20);
    lua(
      "eq({crate:info(), crate:sdt(), crate:hitbox(), crate:health(), crate:scale(), crate:sessions():count()}, {[6] = 0})",
    );
  });

  test("a character tells its speed, and a pose that plays once in place of its standing ones", async () => {
    const { lua, send, run } = await onPlain();
    const once = { poses: [sprite("gfx/borka/wave")], seconds: 1 };
    send(PLAYER, { poses: { sequence: 1, blend: false, standing: [sprite("gfx/borka/idle")], once } });
    send(PLAYER, { lineBegin: { start: { x: 550, y: 550 }, velocity: { x: 22, y: 0 } } });
    lua(`eq(me:pose(), {"gfx/borka/wave"}) eq(me:speed(), 22)`);
    await run(1500);
    lua(`eq(me:pose(), {"gfx/borka/idle"})`);
  });

  test("a character is known as kin by its mark, and as a member of the party by its id", async () => {
    const { lua, put, send, server, run } = await onPlain();
    put(20, "gfx/borka/body", 561, 550);
    server.bind(50, "ui/obj/buddy");
    server.create(10, "buddy", 1, ["buddy"]);
    server.tell(10, "add", 3, "Leif", 1, 0, 1);
    server.create(11, "pv", 1, ["party"], PLAYER);
    server.tell(11, "list", PLAYER, 20);
    await run();
    lua("leif = world:gob():get(20) eq({leif:kin(), leif:party()}, {nil, s:party():get(20)}) assert(leif:party())");
    send(20, { resourceAttribute: { resource: 50, data: Uint8Array.of(1, 3, 0, 0, 0) } });
    expect(lua("return leif:kin():name()")).toBe("Leif");
  });

  test("the collection finds by name and by test, nearest first", async () => {
    const { lua, put } = await onPlain();
    put(20, "gfx/terobjs/crate", 600, 550);
    put(21, "gfx/terobjs/crate", 560, 550);
    put(22, "gfx/terobjs/wall", 555, 550);
    lua(`local all = world:gob()
      eq({all:count(), all:count("crate"), all:find("crate"):id(), all:nearest("crate"):id(), all:nearest():id()}, {4, 2, 20, 21, 22})
      eq(all:within(20), {all:get(22), all:get(21)}) eq(all:list(function(gob) return gob:player() end), {me})
      eq(all:nearest("nothing"), nil)`);
  });
});

describe("a look", () => {
  test("shows in every session, one that comes later too, and ends with the addon", async () => {
    const { lua, put, enter, session, system } = await onPlain();
    put(20, "gfx/terobjs/crate", 561, 550);
    lua(`crate = world:gob():get(20) eq(crate:tint{255, 0, 0, 96}:scale(2):outline({0, 255, 0}):visible(false), crate)
      eq({crate:scale(), crate:visible(), crate:tint()}, {2, false, {r = 255, g = 0, b = 0, a = 96}})
      eq({crate:outline()}, {{r = 0, g = 255, b = 0, a = 255}, 2})
      eq(me:outline(crate:outline()):info().outline.width, 2) eq(me:outline(nil):outline(), nil)
      raises(function() crate:scale(0) end, "above 0") raises(function() crate:outline({1, 1, 1}, 9) end, "1 to 8")
      raises(function() crate:outline(nil, 2) end, "no width")`);
    const later = await enter();
    expect([session, later.session].map(({ game }) => game.world.looks.of(20).scale)).toEqual([2, 2]);
    await system.reload();
    expect(later.session.game.world.looks.of(20)).toEqual({ scale: 1, visible: true });
  });

  test("ends when the last session loses sight of the object", async () => {
    const { lua, put, remove, run } = await onPlain();
    put(20, "gfx/terobjs/crate", 561, 550);
    lua("world:gob():get(20):scale(3)");
    remove(20);
    await run();
    put(20, "gfx/terobjs/crate", 561, 550);
    expect(lua("return world:gob():get(20):scale()")).toBe(1);
  });

  test("a hidden object lets a click through to the ground", async () => {
    const { lua, put, click, pixelOf, server } = await onPlain();
    put(20, "gfx/terobjs/crate", 572, 550);
    click(pixelOf(572, 550));
    lua("world:gob():get(20):visible(false)");
    click(pixelOf(572, 550));
    expect(server.heard.map((message) => message[7])).toEqual([20, undefined]);
  });

  test("a material is read, dressed in another once that has loaded, and given back", async () => {
    const { lua, put, send, run } = await onPlain();
    put(20, "gfx/terobjs/crate", 561, 550);
    send(20, { resourceAttribute: sprite("lib/vmat", idOf("mat/oak"), 0, 0) });
    lua(`materials = world:gob():get(20):materials() slot = materials:get(1)
      eq({materials:count("oak"), materials:get(2), me:materials():count(), slot:index(), slot:wire()}, {1, nil, 0, 1, 0})
      eq(slot:material("mat/elm"), slot)
      eq(slot:info(), {index = 1, wire = 0, native = "mat/oak", material = "mat/elm", drawn = "mat/oak"})`);
    await run();
    lua(`eq(slot:drawn():name(), "mat/elm") eq(slot:release():material(), slot:native())
      slot:material("mat/elm", 0) materials:release() eq(slot:material():name(), "mat/oak")`);
  });
});

describe("overlays", () => {
  test("yours come before the game's, which cannot be changed", async () => {
    const { lua, put, send } = await onPlain();
    put(20, "gfx/terobjs/crate", 561, 550);
    for (const id of [1, 2]) send(20, { overlay: { id, persistent: true, sprite: sprite("gfx/fx/flame", id) } });
    lua(`local crate, font = world:gob():get(20), hafen.font():get("sans")
      local all = crate:overlay()
      local tag = all:add("tag"):text("hi"):color{1, 2, 3}:font(font):height(4):offset(5, 6)
      local flame = all:get("gfx/fx/flame")
      eq(all:list(), {tag, flame}) eq({tostring(tag), tostring(flame), tag:gob()}, {"GobOverlay(tag@20)", "GobOverlay(*gfx/fx/flame@20)", crate})
      eq({tag:text(), tag:color().b, tag:font(), tag:offset()}, {"hi", 3, font, {x = 5, y = 6}})
      eq(tag:info(), {key = "tag", native = false, count = 1, kind = "text", world = false, height = 4})
      eq(flame:info(), {key = "gfx/fx/flame", native = true, count = 2, res = "gfx/fx/flame", sdt = {{1}, {2}}})
      eq({tag:height(), tag:draw(), flame:native(), flame:count(), flame:sdt()}, {4, nil, true, 2, {{1}, {2}}})
      raises(function() flame:text("x") end, "game's own") raises(function() all:remove(flame:key()) end, "game's own")
      raises(function() tag:draw(print) end, "label") raises(function() tag:text(("x"):rep(257)) end, "256")
      eq(all:add("tag"), tag) eq(tag:kind(), nil)
      for n = 2, 32 do all:add("k" .. n) end
      raises(function() all:add("more") end, "32")
      eq({all:remove("tag"):get("tag"), tag:exists(), tag:text("inert"):text()}, {nil, false})`);
  });

  test("a painter runs at its object's pixel in every frame, and a label shows", async () => {
    const { lua, put, run, pixelOf, application } = await onPlain({}, { painting: true });
    put(20, "gfx/terobjs/crate", 572, 550);
    await run();
    lua(
      `world:gob():get(20):overlay():add("dot"):offset(0, -20):draw(function(g, gob, x, y) last = {gob:id(), x, y} g:frect(x, y, 2, 2) end)`,
    );
    await run();
    const { x, y } = pixelOf(572, 550);
    expect(lua("return last")).toEqual([20, x, y - 20]);
    lua(`me:overlay():add("name"):text("Sigrid")`);
    await run();
    const view = application.current.tree.byServerId(2);
    const record = () =>
      DisplayList.record(view.tree.toolkit.text, view, 1, (painter) => view.signal("underlay", painter));
    const labelled = record();
    lua(`me:overlay():remove("name")`);
    await run();
    expect(record().differences(labelled)).not.toEqual([]);
  });

  test("yours are announced on the next step, and go before their object does", async () => {
    const { lua, put, remove, run } = await onPlain();
    put(20, "gfx/terobjs/crate", 561, 550);
    lua(`for _, key in ipairs{"GobOverlayAdded", "GobOverlayRemoved"} do
        hafen.event():on(key, function(event) note(key, event:key(), event:native(), event:gob():id()) end)
      end
      hafen.event():on("GobRemoved", function() note("gone") end)
      world:gob():get(20):overlay():add("tag") eq(taken(), {})`);
    await run();
    remove(20);
    await run();
    lua(`eq(taken(), {{"GobOverlayAdded", "tag", false, 20}, {"GobOverlayRemoved", "tag", false, 20}, "gone"})
      raises(function() world:gob():get(20):overlay():add("tag") end, "not in sight")`);
  });
});
