import { describe, expect, test } from "vitest";
import { Uid } from "../../src/protocol/values/index.ts";
import { scratchFolder } from "../support/scratch.ts";
import { gridId } from "./files.ts";
import { explore } from "./support.ts";

const LAND = {
  tileAt: (x) => (x % 100 === 3 ? "sand" : "grass"),
  heightAt: (x) => x / 2,
  overlays: { cplot: (x, y) => x >= 10 && x < 14 && y >= 20 && y < 22 },
};

async function scripted(options) {
  const set = await explore({ land: LAND, addon: { permissions: ["map.marker"] }, ...options });
  const entered = await set.enter();
  set.lua(`map = hafen.map() s = hafen.session():current() world = s:world()
    home, far = "${gridId(0, 0)}", "${gridId(-1, 0)}"`);
  return { ...set, ...entered, eventually: (code) => set.until(() => set.lua(`return ${code}`)) };
}

describe("hafen.map()", () => {
  test("is empty, and raises nothing, before any character is in a world", async () => {
    const { lua } = await explore();
    expect(
      lua(`local map = hafen.map()
        eq({map:segment():current(), map:grid():get("1"), map:marker():nearest(), map:icon():get("x")}, {})
        eq(map:display():get("cplot"):hold():info(), {tag = "cplot", where = "world", what = "Personal claims, on the ground", held = false})
        return map:segment():count() + map:marker():count() + map:icon():count()`),
    ).toBe(0);
  });

  test("gives one object for a grid through every door, and refuses what is no id or too large an area", async () => {
    const { lua } = await scripted();
    expect(
      lua(`local segment, grid = map:segment():current(), map:grid():get(home)
        local at = grid:segmentCoord()
        assert(grid == world:grid():at(s:player():gob():position()) and grid == world:grid():get(home))
        assert(grid == segment:grid():get(at) and grid:segment() == segment and map:segment():get(segment:id()) == segment)
        eq({grid:id(), grid:live(), grid:exists(), segment:exists(), world:grid():count()}, {home, true, true, true, 9})
        eq(segment:info(), {id = segment:id(), current = true, markers = 0})
        eq(map:segment():list(), {segment})
        eq({map:grid():get("12"), map:segment():get("0"), segment:grid():get{x = 99, y = 0}, world:grid():get("12")}, {})
        raises(function() map:grid():get(1234) end, "decimal string")
        raises(function() map:grid():list() end, "get")
        raises(function() segment:grid():list{x = 0, y = 0, w = 33, h = 32} end, "at most 1024")
        raises(function() grid:tile{x = 100, y = 0} end, "0 to 99")
        return #segment:grid():list{x = at.x - 5, y = at.y, w = 6, h = 5}`),
    ).toBe(4);
  });

  test("reads ground from disk once asked, and locates a saved place that is not loaded", async () => {
    const home = scratchFolder();
    await (await scripted({ home })).stop();
    const { lua, enter, until } = await explore({ home });
    await enter({ at: { x: 2, y: 0 }, origin: { x: 1, y: 1 } });
    lua(`grid = hafen.map():grid():get("${gridId(0, 0)}")
      eq({grid:live(), grid:exists(), grid:info().loaded, grid:position():x(), grid:position():y()}, {false, true, false, -1100, -1100})
      eq({grid:tile{x = 3, y = 0}, grid:height{x = 3, y = 0}, grid:modified()}, {})`);
    await until(() => lua("return grid:info().loaded"));
    lua(`eq({grid:tile{x = 3, y = 0}, grid:height{x = 3, y = 0}}, {{name = "gfx/tiles/sand", prio = 1}, 1.5})
      assert(math.abs(grid:modified() / 1000 - os.time()) < 600)
      local info = grid:info()
      eq({info.pos, info.sc, info.size.w, info.failed, info.mtime}, {{x = -1100, y = -1100}, grid:segmentCoord(), 100, false, grid:modified()})
      eq(hafen.session():current():world():position(-1000, -1000):info(), {gridId = grid:id(), x = 100, y = 100})`);
  });

  test("tells which tiles a claim covered", async () => {
    const { lua, eventually } = await scripted();
    await eventually(`map:grid():get(home):mask():count() == 1`);
    lua(`local grid = map:grid():get(home)
      local mask = grid:mask():get("cplot")
      assert(mask == grid:mask():list()[1] and mask:grid() == grid and mask:exists())
      eq({mask:tag(), mask:count(), mask:area()}, {"cplot", 8, {x = 10, y = 20, w = 4, h = 2}})
      eq({mask:covers{x = 10, y = 21}, mask:covers{x = 14, y = 21}, mask:info().grid}, {true, false, home})
      eq({grid:mask():get("vlg"), map:grid():get(far):mask():find()}, {})`);
  });

  test("draws a grid as an image, shared above level 0, which can be disposed", async () => {
    const { lua, eventually, run, canvas } = await scripted({ painting: true });
    lua(`grid = map:grid():get(home) eq({grid:image(1)}, {}) raises(function() grid:image(9) end, "0 to 8")`);
    await eventually(`grid:image() and grid:image(1) and grid:overlayImage("cplot") and true`);
    lua(`local image, at = grid:image(0), grid:segmentCoord()
      assert(image == grid:image(0) and grid:image(1) == grid:segment():grid():get{x = at.x + 1, y = at.y + 1}:image(1))
      eq({tostring(image), image:size().w, image:info().source, grid:overlayImage("vlg")}, {"Asset(image, map:" .. home .. "@0)", 100, "map"})
      assert(image:dispose():info().disposed and grid:image(0) ~= image)
      hafen.ui():widget():position(400, 100):size(100, 100):on("Draw", function(event)
        event:g():image(grid:image(0), 0, 0)
        event:g():image(grid:overlayImage("cplot"), 0, 0)
      end)`);
    await run();
    const pixel = (x, y) => [...canvas.getContext("2d").getImageData(400 + x, 100 + y, 1, 1).data];
    expect([pixel(11, 20), pixel(3, 50)[0] > 200, pixel(50, 50)[0] < 100]).toEqual([[255, 0, 0, 255], true, true]);
  });

  test("adds, changes, finds and removes markers, and says so once for each batch", async () => {
    const { lua, run, server, idOf } = await scripted();
    lua(`markers = map:marker()
      hafen.event():on("MarkerChanged", function(all) note(all == markers and all:count()) end)
      camp = markers:add("Camp", world:position(600, 550))
      beyond = markers:add("Beyond", world:position(9000, 550))
      eq({camp:color(), camp:onMap()}, {{r = 255, g = 215, b = 0, a = 255}, false})
      camp:color{0, 200, 0}:onMap(true)`);
    await run();
    server.tell(1, "map-mark", 7, new Uid(1n), idOf("gfx/terobjs/mm/cave"), "Cave");
    await run();
    lua(`eq(taken(), {2, 3})
      local cave, segment = markers:find("Cave"), map:segment():current()
      eq(camp:position():info(), {gridId = home, x = 599.5, y = 555.5})
      eq({camp:name(), camp:type(), camp:color().g, camp:onMap(), beyond:position():x()}, {"Camp", "player", 200, true, 9003.5})
      eq({cave:type(), cave:icon(), cave:color(), cave:onMap()}, {"system", "gfx/terobjs/mm/cave"})
      eq(cave:info(), {name = "Cave", type = "system", icon = cave:icon(), seg = segment:id(), tc = cave:segmentTile(), x = 555.5, y = 555.5, dist = cave:distance()})
      assert(markers:nearest() == cave and markers:nearest("m") == camp and camp:segment() == segment)
      eq(segment:markers("Bey"), {beyond})
      raises(function() cave:color{1, 2, 3} end, "the server's")
      raises(function() camp:name("Other") end, "no arguments")
      markers:remove(camp):remove(camp)
      eq({camp:exists(), camp:name(), camp:type(), camp:position(), camp:info()}, {false})`);
    await run();
    expect(lua("return taken()")).toEqual([2]);
  });

  test("lets an addon without the permission only read markers", async () => {
    const { lua, map, explorer } = await scripted({ addon: {} });
    map.markers.addAt(explorer.here, { name: "Mine", color: { r: 1, g: 2, b: 3, a: 255 } });
    lua(`local mine = map:marker():find()
      eq(mine:color().b, 3)
      raises(function() map:marker():add("New", mine:position()) end, "map.marker")
      raises(function() map:marker():remove(mine) end, "map.marker")
      raises(function() mine:color{0, 0, 0} end, "map.marker")
      raises(function() mine:onMap(true) end, "map.marker")`);
    expect(map.markers.size).toBe(1);
  });

  test("reads and writes the icon settings, for all of an icon's variants", async () => {
    const { lua, server, eventually, explorer } = await scripted();
    server.tell(1, "map-icons", 1, ["gfx/terobjs/mm/boar", 1, 1, "gfx/hud/mmap/plo", 1, 0]);
    await eventually(`map:icon():find("Boar") ~= nil`);
    lua(`local boar, players = map:icon():get("gfx/terobjs/mm/boar"), map:icon():list()[1]
      eq(boar:info(), {name = "Boar", res = "gfx/terobjs/mm/boar", show = true, notify = false})
      eq({boar:name(), map:display():get("cplot"):what()}, {"Boar", "Personal claims, on the ground"})
      eq({boar:show(false):notify(true):show(), boar:notify(), boar:exists(), players:res()}, {false, true, true, "gfx/hud/mmap/plo"})
      assert(boar == map:icon():find("Boar") and not players:show() and players:show(true):show())`);
    expect(["stranger", "3", "dead"].map((key) => explorer.iconSettings.shows("gfx/hud/mmap/plo", key))).toEqual([
      true,
      true,
      true,
    ]);
  });

  test("holds claims on display until they are released, or the addon ends", async () => {
    const { lua, session, explorer, system } = await scripted();
    const { markings } = session.game.world.map;
    lua(`local claims, realms = map:display():get("cplot"), map:display():get("realm")
      raises(function() map:display():get("claim") end, "cplot")
      eq({map:display():count(), claims:shown(), claims:held(), realms:where(), realms:tag()}, {4, false, false, "map", "realm"})
      eq({claims:hold():hold():shown(), claims:held(), claims:release():shown()}, {true, true, false})
      claims:hold() realms:hold()`);
    expect([markings.shows("cplot"), explorer.showsOnMap("realm")]).toEqual([true, true]);
    await system.reload();
    expect([markings.shows("cplot"), explorer.showsOnMap("realm")]).toEqual([false, false]);
  });
});
