import { describe, expect, test } from "vitest";
import { resourcePicture } from "../../src/api/data/index.ts";
import { Color, ResourceRef, ValueMap, Writer } from "../../src/protocol/values/index.ts";
import { rawLayer } from "../../src/resources/write/fields.ts";
import * as write from "../../src/resources/write/index.ts";
import { withAddon } from "../support/addon.ts";
import { png } from "./sample-files.ts";

const shorts = (...values) => values.reduce((writer, value) => writer.int16(value), new Writer());
const LAYERS = [
  write.imageLayer(png(8, 4), 2),
  write.tooltipLayer("Agility"),
  rawLayer("pagina", new Writer().text("How fast")),
  rawLayer("audio2", new Writer().int8(2).string("cl").int16(500).text("OggS old")),
  rawLayer("neg", shorts(1, 2, 3, 4, 5, 6, 0, 0).int8(1).int8(1).int16(1).int16(7).int16(8)),
  write.footprintLayer({ id: "", polygons: [[{ x: 11, y: 22 }]] }),
  rawLayer("anim", shorts(9, 100, 1, -1)),
  write.propertiesLayer({ all: [1, "a", new Color(1, 2, 3, 4), new ResourceRef("gfx/x", 1), ValueMap.of({ k: 2 })] }),
  write.textureLayer(3, png(2, 2), "linear"),
  rawLayer("future", new Writer()),
];

async function withResources({ loaded = true } = {}) {
  const fetched = [];
  async function fetch(name) {
    fetched.push(name);
    if (name !== "gfx/agi") throw new Error(`${name} is not on the server`);
    return write.writeContainer({ version: 7, layers: LAYERS });
  }
  const main = `resources = hafen.resource(); agi = resources:get("gfx/agi"); layers = agi:layers()`;
  const set = await withAddon(
    { main, assets: { "i.png": png(6, 6), "c.ogg": "OggS new", "c.txt": "text" } },
    { fetch },
  );
  const load = async () => {
    await set.logIn();
    set.lua("agi:loaded()");
    await set.run();
  };
  if (loaded) await load();
  return { ...set, fetched, load, held: () => set.application.pools[0].load("gfx/agi").value };
}

describe("reading", () => {
  test("a handle fetches nothing until it is read, and then answers what it can", async () => {
    const { lua, logIn, run, fetched } = await withResources({ loaded: false });
    lua(`
      eq({agi:loaded(), resources:count()}, {false, 0})
      for _, name in ipairs({"", "/a", "a//b", "a/../b"}) do raises(function() resources:get(name) end, "name") end`);
    await logIn();
    lua(`eq(resources:get("gfx/agi"), agi) eq(agi:name(), "gfx/agi")`);
    expect(fetched).toEqual([]);
    lua(`eq({agi:loaded(), agi:version(), agi:info(), agi:error()}, {false}) eq(layers:list(), {}) resources:get("none"):loaded()
      none = resources:get("none")`);
    await run();
    lua(`
      eq({agi:loaded(), agi:version(), agi:error()}, {true, 7})
      eq(agi:info(), {name = "gfx/agi", version = 7, layers = {"image:-1", "tooltip", "pagina", "audio2:cl", "neg", "obst:", "anim:9", "props", "tex:3", "future"}})
      eq({resources:list(), resources:find("agi"), resources:count("none")}, {{agi}, agi, 0})
      eq({none:loaded(), none:error()}, {false, "none is not on the server"})`);
    expect(fetched).toEqual(["gfx/agi", "none"]);
  });

  test("layers are found by key, and decode themselves", async () => {
    const { lua } = await withResources();
    lua(`
      local image = layers:get("image")
      eq({layers:get("image:-1"), layers:find("ima"), layers:count("a"), layers:get("image:0")}, {image, image, 4})
      eq({image:type(), image:id(), image:exists(), layers:get("tooltip"):id()}, {"image", -1, true})
      local function info(key) return layers:get(key):info() end
      eq(info("image"), {type = "image", id = -1, z = 0, subz = 0, nooff = false, offset = {x = 0, y = 0}, size = {w = 8, h = 4}, tsz = {x = 8, y = 4}, scale = 2, meta = {}})
      eq({info("tooltip").text, info("pagina").text, info("tex").size, info("future")}, {"Agility", "How fast", {w = 2, h = 2}, {type = "future"}})
      eq(info("audio2:cl"), {type = "audio2", id = "cl", volume = 0.5, meta = {}})
      eq(info("neg"), {type = "neg", hotspot = {x = 1, y = 2}, box = {x = 3, y = 4, w = 5, h = 6}, ep = {{}, {{x = 7, y = 8}}, {}, {}, {}, {}, {}, {}}})
      eq(info("obst:").rings, {{{x = 11, y = 22}}})
      eq(info("anim"), {type = "anim", id = 9, duration = 100, frames = {-1}})`);
    expect(lua(`return layers:get("props"):info().props`)).toEqual({
      all: [1, "a", { r: 1, g: 2, b: 3, a: 4 }, "gfx/x", { k: 2 }],
    });
  });

  test("a picture that is asked for before any login comes after it", async () => {
    const { system, load } = await withResources({ loaded: false });
    const picture = resourcePicture(system.addons.get("sample").scope, "gfx/agi");
    await load();
    expect(picture.value).toMatchObject({ w: 4, h: 2 });
  });
});

describe("writing", () => {
  test("a write made before the load fetches nothing, is what the client gets, and ends with the addon", async () => {
    const { lua, load, held, fetched, system } = await withResources({ loaded: false });
    lua(
      `eq(layers:add{type = "tooltip", text = "Smidighet"}, nil) layers:add{type = "audio2", id = "none", volume = 1}`,
    );
    expect(fetched).toEqual([]);
    await load();
    expect([held().first("tooltip").text, held().all("audio2").length]).toEqual(["Smidighet", 1]);
    await system.reload();
    expect(held().first("tooltip").text).toBe("Agility");
  });

  test("each kind of layer can be written, and keeps what the spec leaves out", async () => {
    const { lua, held } = await withResources();
    lua(`
      local icon, old = hafen.asset():get("i.png"), layers:get("pagina")
      eq({layers:add{type = "pagina", text = "new"}:info().text, old:exists()}, {"new", false})
      eq(layers:add{type = "audio2", volume = 0.2}:info().volume, 0.2)
      layers:add{type = "audio2", id = "beg", clip = hafen.asset():get("c.ogg")}
      eq(layers:add{type = "image", image = icon, z = 2, nooff = true, offset = {x = 1, y = 1}, meta = {n = 1.5}}:info(),
        {type = "image", id = -1, z = 2, subz = 0, nooff = true, offset = {x = 1, y = 1}, size = {w = 6, h = 6}, tsz = {x = 8, y = 4}, scale = 2, meta = {n = 1.5}})
      eq(layers:add{type = "tex", image = icon}:info(), {type = "tex", id = 3, size = {w = 6, h = 6}})
      local neg = layers:add{type = "neg", hotspot = {x = 9, y = 9}}:info()
      eq({neg.hotspot.x, neg.box.w, neg.ep[2]}, {9, 5, {{x = 7, y = 8}}})
      eq(layers:add{type = "obst", id = "build", rings = {{{x = 11, y = 0}}}}:info().rings, {{{x = 11, y = 0}}})
      eq(layers:add{type = "props", props = {at = {x = 3, y = 4}, list = {"a", 2}}}:info().props, {at = {x = 3, y = 4}, list = {"a", 2}})`);
    expect(
      held()
        .all("audio2")
        .map(({ oggVorbis }) => Buffer.from(oggVorbis).toString()),
    ).toEqual(["OggS old", "OggS new"]);
  });

  test("remove drops layers, and release gives the client's own back", async () => {
    const { lua } = await withResources();
    lua(`
      local tooltip = layers:get("tooltip")
      layers:add{type = "image", z = 1}
      eq(layers:remove("image"):remove(tooltip):count(), 8)
      eq({tooltip:exists(), agi:release(), tooltip:exists()}, {false, agi, true})`);
    expect(lua("return layers:count()")).toBe(10);
  });

  test("a bad write is refused, and changes nothing", async () => {
    const { lua } = await withResources();
    lua(`
      local function refused(spec, part) raises(function() layers:add(spec) end, part) end
      refused({type = "mesh"}, "one of tooltip")
      refused({type = "tooltip", txt = ""}, "has no txt")
      refused({type = "tooltip", text = 5}, "text should be a string")
      refused({type = "image", id = 5, z = 1}, "it needs image")
      refused({type = "tex"}, "always needs image")
      refused({type = "audio2", clip = hafen.asset():get("c.txt")}, "Ogg Vorbis")
      refused({type = "props", props = {on = true}}, "a value is a string")
      raises(function() layers:remove("code") end, "cannot be removed")`);
    expect(lua(`return layers:get("tooltip"):info().text`)).toBe("Agility");
  });
});
