import { describe, expect, test } from "vitest";
import { Assets, Font, Fonts, ImageAsset } from "../../src/api/data/index.ts";
import { loadNodeGraphics } from "../../src/host/canvas.ts";
import { withAddon } from "../support/addon.ts";
import { bmp, glb, gltf, png, TRIANGLE, trueTypeFont } from "./sample-files.ts";

const graphics = await loadNodeGraphics();

async function withFiles(assets, options) {
  const set = await withAddon({ main: "asset, font = hafen.asset(), hafen.font()", assets }, options);
  return { ...set, scope: set.system.addons.get("sample").scope };
}

describe("assets", () => {
  test.each([undefined, graphics])(
    "an image has its file's size, whether or not anything is drawn (%#)",
    async (drawing) => {
      const assets = {
        "img/icon.PNG": png(3, 2),
        "old.bmp": bmp(5, 4),
        "broken.png": "text",
        "vast.bmp": bmp(9000, 1),
      };
      const { lua, scope } = await withFiles(assets, { graphics: drawing });
      lua(`
      icon = asset:get("img/icon.PNG")
      eq({icon:type(), icon:path(), tostring(icon)}, {"image", "img/icon.PNG", "Asset(image, img/icon.PNG)"})
      eq({icon:size(), icon:info(), asset:get("old.bmp"):size()}, {{w = 3, h = 2}, {width = 3, height = 2}, {w = 5, h = 4}})
      raises(function() asset:get("broken.png") end, "not an image")
      raises(function() asset:get("vast.bmp") end, "a side over")`);
      const icon = scope.single(Assets).get("img/icon.PNG");
      expect(ImageAsset.pictureOf(icon)).toMatchObject({ w: 3, h: 2 });
      lua("asset:remove(icon)");
      expect(ImageAsset.pictureOf(icon)).toBeUndefined();
    },
  );

  test("data is its bytes, or its text without a byte order mark", async () => {
    const { lua } = await withFiles({ "a.txt": "\ufeffå\r\n", song: Uint8Array.of(0, 255, 128) });
    lua(String.raw`
      eq({asset:get("a.txt"):text(), asset:get("a.txt"):info()}, {"å\r\n", {bytes = 7}})
      eq(asset:get("song"):bytes(), "\0\255\128")`);
    expect(lua(`return asset:get("song"):type()`)).toBe("data");
  });

  test("a file is one handle however it is spelled, until it is removed", async () => {
    const { lua } = await withFiles({ "a/b.txt": "", "c.txt": "" });
    lua(String.raw`
      local c, b = asset:get("c.txt"), asset:get("./a/b.txt")
      eq({asset:get("x/../a//b.txt"), asset:get("a\\b.txt"), b:path()}, {b, b, "./a/b.txt"})
      eq({asset:list(), asset:count("b."), asset:find("c.")}, {{c, b}, 1, c})
      eq(asset:remove(c):list(), {b})
      eq(asset:get("c.txt") == c, false)
      asset:remove(c)
      raises(function() asset:remove("c.txt") end, "the handle")
      raises(function() asset:remove(font:get("sans")) end, "loaded from a file")`);
    expect(lua("return asset:count()")).toBe(2);
  });

  test("files lists one folder, and nothing reaches outside the addon's", async () => {
    const { lua, command } = await withFiles({ "songs/b.mid": "", "songs/a.mid": "", "songs/old/c.mid": "" });
    lua(String.raw`
      eq({asset:files(), asset:files("songs/")}, {{"main.lua", "manifest.json"}, {"songs/a.mid", "songs/b.mid"}})
      raises(function() asset:files("song") end, "no folder")
      raises(function() asset:files("..") end, "not inside")
      raises(function() asset:get("songs/../../sample/main.lua") end, "not inside")
      raises(function() asset:get("/main.lua") end, "absolute")
      raises(function() asset:get("C:\\main.lua") end, "absolute")
      raises(function() asset:get("https://example.com/a.png") end, "hafen.http")
      raises(function() asset:get("Songs/A.mid") end, "but there is songs/a.mid")
      raises(function() asset:get("") end, "not empty")`);
    expect(await command(`lua hafen.asset():get("a.png")`)).toContain("has no folder");
  });

  test("a model has bounds in world units and counts, in each of its three forms", async () => {
    const inline = gltf(`data:application/octet-stream;base64,${TRIANGLE.toString("base64")}`);
    const { lua } = await withFiles({
      "a.glb": glb(),
      "b.gltf": inline,
      "m/c.gltf": gltf("../my%20mesh.bin"),
      "my mesh.bin": TRIANGLE,
    });
    for (const path of ["a.glb", "b.gltf", "m/c.gltf"]) {
      expect(lua(`local mesh = asset:get("${path}"); return {mesh:type(), mesh:bounds(), mesh:info()}`)).toEqual([
        "mesh",
        { min: { x: 11, y: -33, z: 0 }, max: { x: 22, y: 0, z: 22 }, extent: { x: 11, y: 33, z: 22 } },
        { prims: 1, textured: 0, lit: 1, textures: 0, verts: 3, tris: 1 },
      ]);
    }
  });

  test.each([
    [gltf("../../t.bin"), "not inside"],
    [gltf("https://example.com/t.bin"), "no such file"],
    [gltf("t.bin", { skins: [{ joints: [0] }] }), "uses skins"],
    [gltf("t.bin", { extensionsRequired: ["KHR_draco_mesh_compression"] }), "KHR_draco"],
    [gltf("t.bin", { accessors: [{ componentType: 5126, count: 1e9, type: "VEC3" }] }), "elements"],
    [gltf("t.bin", { nodes: [{ mesh: 0, children: [1] }, { children: [0] }] }), "do not form a tree"],
    [gltf("t.bin", { bufferViews: [{ buffer: 5 }] }), "m.gltf cannot be loaded"],
    ["{", "m.gltf cannot be loaded"],
  ])("a bad model raises and costs nothing else (%#)", async (model, reason) => {
    const { lua } = await withFiles({ "m.gltf": model, "t.bin": TRIANGLE });
    expect(lua(`return select(2, pcall(asset.get, asset, "m.gltf"))`)).toContain(reason);
  });
});

describe("fonts", () => {
  test("there are four built in, which are shared and cannot be changed", async () => {
    const { lua } = await withFiles();
    lua(`
      local serif = font:get("serif")
      eq({font:count(), font:find("ser"), serif:type(), serif:family(), tostring(serif)}, {4, serif, "builtin", "Serif", "Font(Serif)"})
      eq({serif:size(), serif:aa(), serif:color(), serif:outline(), serif:bold(), serif:italic()}, {nil, nil, nil, nil, false, false})
      raises(function() serif:size(12) end, "derive()")
      raises(function() font:get("fonts/Inter.ttf") end, "hafen.asset")`);
    expect(lua(`return font:get("fraktur"):family()`)).toBe("Fraktur");
  });

  test("a variant is a copy that can be changed until it is used", async () => {
    const { lua, scope } = await withFiles();
    lua(`
      local small = font:get("mono"):derive():size(11):aa(false):outline{0, 0, 0}
      local loud = small:derive():size(16):bold(true):italic(true):color{300, 180, 80}
      eq({small:size(), small:bold(), loud:type(), loud:aa(), loud:italic()}, {11, false, "variant", false, true})
      eq({loud:color(), loud:outline()}, {{r = 255, g = 180, b = 80, a = 255}, {r = 0, g = 0, b = 0, a = 255}})
      loud:size(nil):aa(nil):outline(nil)
      eq({loud:size(), loud:aa(), loud:outline()}, {})
      raises(function() loud:bold(nil) end, "got nil")
      raises(function() loud:size(0) end, "from 1")`);
    const used = scope.single(Fonts).get("mono").derive().size(9);
    expect(Font.use(used).font).toEqual({ family: "mono", size: 9, bold: false, italic: false });
    expect(() => used.bold(true)).toThrow("in use already");
  });

  test("a font file is drawn with, and markup knows its family for as long as the addon runs", async () => {
    const { lua, scope, screen, system } = await withFiles(
      { "f.ttf": trueTypeFont(), "bad.otf": png(9, 9) },
      { graphics },
    );
    const { text, styles } = screen.layer.toolkit;
    const widthOf = (markup) => text.layout(markup, styles.theme.base, { markup: true }).w;
    const stock = widthOf("$font[Fira Sans,20]{iiii}");
    lua(`
      local face = asset:get("f.ttf")
      eq({face:type(), face:path(), face:family(), tostring(face)}, {"font", "f.ttf", "Fira Mono", "Asset(font, f.ttf)"})
      eq(face:derive():size(20):family(), "Fira Mono")
      raises(function() face:bold(true) end, "derive()")
      raises(function() asset:get("bad.otf") end, "not a TrueType")`);
    const { font } = Font.use(scope.single(Assets).get("f.ttf"));
    expect(text.width("iiii", { ...font, size: 20 })).toBeCloseTo(48, 0);
    expect(text.layout("$font[Fira Mono,20]{i}", styles.theme.base, { markup: true }).pieces[0].font.family).toBe(
      font.family,
    );
    expect(stock).toBeLessThan(30);
    await system.reload();
    expect(text.families.size).toBe(0);
  });
});
