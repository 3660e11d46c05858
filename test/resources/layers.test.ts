import { describe, expect, test } from "vitest";
import { Color, Coord, float32, ResourceRef } from "../../src/protocol/values/index.ts";
import { ValueMap } from "../../src/protocol/values/value.ts";
import { NamedArguments } from "../../src/resources/layers/named-arguments.ts";
import { cpf, f8, f16, f32, i16, i32, layerOf, list, pack, png, ref, sized, text, val } from "./bytes.ts";

const near = (...values) => values.map((value) => expect.closeTo(value, 3));
const OAK = new ResourceRef("gfx/oak", 7);
const oak = ref(OAK.name, OAK.version);

describe("pictures and text", () => {
  test("an image is drawn at its size over its scale, and its offset stays within the canvas", () => {
    const properties = ["scale", val(float32(4)), "off", val(new Coord(9, 1)), "tsz", val(new Coord(48, 40)), ""];
    expect(layerOf("image", 129, i16(3), properties, png(32, 16))).toMatchObject({
      id: 3,
      picture: { format: "png", size: { w: 32, h: 16 } },
      drawnSize: { w: 8, h: 4 },
      drawnCanvas: { w: 12, h: 10 },
      drawnOffset: { x: 4, y: 1 },
    });
  });

  test("the older image form has a signed depth, and properties told apart by their length", () => {
    const properties = ["a", 1, -5, "b", 4, f32(1.5), "c", 8, i32(1, 2), "d", 2, 7, 7, "scale", 4, f32(2), ""];
    const image = layerOf("image", i16(-256, 4), 6, i16(-1, 1, 2), properties, png(2, 2));
    expect(image).toMatchObject({ z: -256, subZ: 4, ignoresOffset: true, scale: 2, canvas: { w: 3, h: 4 } });
    expect([...image.properties.values()]).toEqual([-5, float32(1.5), new Coord(1, 2), Uint8Array.of(7, 7)]);
  });

  test("a picture that is no image, or too large to unpack, fails its layer", () => {
    expect(() => layerOf("image", 129, i16(0), "", text("not a picture"))).toThrow(/not an image/);
    expect(() => layerOf("image", 129, i16(0), "", png(9000, 1))).toThrow(/side over/);
  });

  test("a food event has a colour, a name and a place in the order", () => {
    expect(layerOf("foodev", 1, 1, 2, 3, 4, "Strength", i16(-2))).toMatchObject({
      color: new Color(1, 2, 3, 4),
      name: "Strength",
      sortKey: -2,
    });
  });

  test("footprints are in world units, and one of an unknown version is empty", () => {
    const footprint = layerOf("obst", 2, "build", 2, 1, 1, f16(1, -0.5, 0, 2));
    expect(footprint).toMatchObject({ id: "build", polygons: [[{ x: 11, y: -5.5 }], [{ x: 0, y: 22 }]] });
    expect(layerOf("obst", 9, 1, 2, 3).polygons).toEqual([]);
  });
});

describe("geometry", () => {
  test.each([
    ["f4", f32(1, -2, 0.5), [1, -2, 0.5]],
    ["f2", f16(1, -2, 0.5), [1, -2, 0.5]],
    ["f1", f8(1, -2, 0.5), [1, -2, 0.5]],
    ["sn4", [f32(2), i32(2 ** 31 - 1, -(2 ** 30), 0)], [2, -1, 0]],
    ["sn2", [f32(2), i16(32767, -32767, 0)], [2, -2, 0]],
    ["sn1", [f32(2), 127, -127, 0], [2, -2, 0]],
    ["un4", [f32(2), i32(-1, 2 ** 31, 0)], [2, 1, 0]],
    ["un2", [f32(2), i16(65535, 32768, 0)], [2, 1, 0]],
    ["un1", [f32(5), 255, 51, 0], [5, 1, 0]],
    ["rn4", [f32(-1, 2), i32(-1, 2 ** 31, 0)], [1, 0, -1]],
    ["rn2", [f32(-1, 2), i16(65535, 32768, 0)], [1, 0, -1]],
    ["rn1", [f32(-1, 5), 255, 51, 0], [4, 0, -1]],
    ["sf9995", i32((1 << 31) | (3 << 23) | (255 << 14) | (1 << 13) | (1 << 5) | 21), [-1.5, 127.5, -0.5]],
    ["uvec2", i16(32767, 32767), [0, 0, -1]],
    ["uvec1", [0, -127], [0, -1, 0]],
    ["uvech", 0x90, [-1, 0, 0]],
  ])("vertices in the format %s", (format, data, expected) => {
    const layer = layerOf("vbuf2", 1, i16(5, 1), "pos2", sized(1, format, data));
    expect([layer.id, ...layer.attributes.pos]).toEqual([5, ...near(...expected)]);
  });

  test("attributes without a format are plain floats, and an unknown one fails the layer", () => {
    const { attributes } = layerOf("vbuf2", 0, i16(1), "col", f32(1, 0, 0, 1), "otex", f32(2, 3), "tan", f32(0, 0, 1));
    expect(attributes).toEqual({
      col: Float32Array.of(1, 0, 0, 1),
      otex: Float32Array.of(2, 3),
      tan: Float32Array.of(0, 0, 1),
    });
    expect(() => layerOf("vbuf2", 0, i16(1), "constructor", f32(1))).toThrow(/unknown attribute/);
  });

  test("of a vertex's first weights the four largest count, and they sum to one", () => {
    const bones = [10, 0, 40, 20, 30, 60, 255].map((weight, index) => [`b${index}`, i16(1, 0), weight, i16(0, 0)]);
    const { skin } = layerOf("vbuf2", 0, i16(2), "bones2", 1, "un1", 5, bones, "");
    expect([...skin.indices]).toEqual([5, 2, 4, 3, -1, -1, -1, -1]);
    expect([...skin.weights]).toEqual(near(0.4, 4 / 15, 0.2, 2 / 15, 0, 0, 0, 0));
  });

  test("strips turn into triangles in both mesh forms", () => {
    // Steps: +1, +1; then +1 on the first edge, -1 on the other, and +101 in two bytes.
    const strip = [i16(10), 0, 0, 3, 0, 0xbf, 0x40 | 36, 1];
    const triangles = [10, 11, 12, 10, 12, 13, 13, 12, 12, 13, 12, 113];
    expect([...layerOf("mesh", 32, i16(4, -1), strip).indices]).toEqual(triangles);
    const named = layerOf("mesh", 129, i16(2, 1), "mat", val(6), "", "strips", i16(4), strip);
    expect([named.id, named.verticesId, named.materialId, ...named.indices]).toEqual([2, 1, 6, ...triangles]);
  });

  test("a count that the layer is too short for is refused", () => {
    expect(() => layerOf("mesh", 0, i16(65535, 0))).toThrow(/393210 bytes wanted/);
    expect(() => layerOf("vbuf2", 0, i16(65535), "bones", 4, "")).toThrow(/65535 bytes wanted/);
  });

  test("a texture skips unknown parts only if they state their length", () => {
    const start = [i16(1, 0, 0, 2, 2), 0x80, 0, sized(sized(png(2, 2)))];
    expect(layerOf("tex", start, 0x40 | 9, 2, 1, 1, 2, 0, 3, 4, 5)).toMatchObject({
      magnify: "nearest",
      minify: "linear",
      mipmap: "nearest",
    });
    expect(layerOf("tex", start).mipmap).toBeUndefined();
    expect(() => layerOf("tex", start, 9)).toThrow(/unknown part 9/);
  });

  test("a spotlight has attenuation, a direction and an exponent", () => {
    const colors = f32(0, 0, 0, 1, 1, 0.5, 0, 1, 0, 0, 0, 1);
    expect(layerOf("light", 1, i16(300), colors, 1, f32(1, 0, 0), 2, f32(0, 0, -1), 3, f32(8))).toMatchObject({
      id: 300,
      diffuse: { r: 1, g: 0.5, b: 0 },
      attenuation: [1, 0, 0],
      direction: [0, 0, -1],
      exponent: 8,
    });
  });

  test("a material part's arguments come by position, by map, or by named list", () => {
    const read = (...values) => {
      const named = NamedArguments.parse(values, "res", "id");
      return [named.resource("res"), named.integer("id", -1), named.flag("clip", true)];
    };
    expect(read(4)).toEqual([undefined, 4, true]);
    expect(read("gfx/oak", 7)).toEqual([OAK, -1, true]);
    expect(read(OAK, 2, ["clip", 0])).toEqual([OAK, 2, false]);
    expect(read(ValueMap.of({ clip: 0 }), 3, ["res", "gfx/oak", 7])).toEqual([OAK, 3, false]);
  });
});

describe("animation", () => {
  const bone = (name, parent) => [name, parent, f32(0, 0, 1), i16(0, 0, 0)];

  test("bones are put after their parents, and a broken family tree fails the layer", () => {
    const { bones } = layerOf("skel", "\x01", bone("hand", "arm"), bone("arm", ""));
    expect(bones.map(({ name, parent }) => [name, parent])).toEqual([
      ["arm", -1],
      ["hand", 0],
    ]);
    expect(() => layerOf("skel", "\x01", bone("a", "b"), bone("b", "a"))).toThrow(/parent/);
    expect(() => layerOf("skel", "\x01", bone("a", ""), bone("a", "a"))).toThrow(/twice/);
  });

  test("every kind of animation event is read, and an unknown one is skipped only if it states its length", () => {
    const at = cpf(0.5);
    const events = [
      [at, 1, "hit"],
      [at, 2, oak, 1, 9, 3, "hand"],
      [at, 0x80 | 77, i16(1), 0],
      [at, 3, 0, "glow", oak, 0],
      [at, 0x84, i16(5), "glow"],
    ];
    expect(layerOf("skan", i16(0), 0, 3, cpf(1), "{ctl}", i16(5), events)).toMatchObject({
      mode: "pongLoop",
      events: [
        { time: 0.5, kind: "trigger", id: "hit" },
        { kind: "spawn", resource: OAK, data: Uint8Array.of(9), at: { boneOffset: "hand", ofSpawned: true } },
        { kind: "addOverlay", id: "glow", resource: OAK },
        { kind: "removeOverlay", id: "glow" },
      ],
    });
    expect(() => layerOf("skan", i16(0), 0, 0, cpf(1), "{ctl}", i16(1), at, 77)).toThrow(/unknown event/);
  });

  test.each([
    [1, [], f32(1, 2, 3, 0, 0, 1), [0, 0, 1]],
    [2, [], i32((1 << 23) | (2 << 14) | (3 << 5) | 22), undefined],
    [3, [], f16(1, 2, 3), undefined],
    [4, f16(1, 8, 0, 2, 2, 5), [0, 255, 51], undefined],
  ])("a vertex animation in format %i", (format, ranges, entry, normals) => {
    const layer = layerOf("manim", 1, i16(-1), 1, f32(2), format, f32(0.5), i16(1), ranges, i16(40, 1), entry, 0);
    const [frame] = layer.frames;
    expect([frame.time, ...frame.vertices, ...frame.positions]).toEqual([0.5, 40, ...near(1, 2, 3)]);
    expect(frame.normals && [...frame.normals]).toEqual(normals);
  });
});

describe("links, sound, terrain and code", () => {
  test.each([
    [[0, ref("", 0), i16(2), oak, i16(-1)], -1, { kind: "mesh", mesh: undefined, meshId: 2, material: OAK }],
    [[1, oak], -1, { kind: "ambience", resource: OAK }],
    [[2, oak, i16(3)], -1, { kind: "meshes", meshId: 3, mask: -1 }],
    [[3, i16(5), 2, oak, i16(3, 15)], 5, { kind: "meshes", meshId: 3, mask: 15 }],
    [[4, i16(6), 4, "key", val(1), "", oak], 6, { kind: "sprite", resource: OAK }],
  ])("render link %#", (fields, id, link) => {
    expect(layerOf("rlink", fields)).toMatchObject({ id, link });
  });

  test("a sprite link cannot refer to itself", () => {
    expect(() => layerOf("slink", 1, i16(0), text("t"), 0, i16(0, -1, 0))).toThrow(/before it is defined/);
  });

  test("a clip's volume has three forms, and its sound stays encoded", () => {
    const ogg = text("OggS");
    expect(layerOf("audio2", 1, "cl", ogg)).toMatchObject({ id: "cl", volume: 1, oggVorbis: ogg });
    expect(layerOf("audio2", 2, "cl", i16(250), ogg).volume).toBe(0.25);
    expect(layerOf("audio2", 3, "cl", "vol", val(float32(0.5)), "", ogg).volume).toBe(0.5);
    expect(layerOf("midi", text("MThd")).file).toEqual(text("MThd"));
  });

  test("the first of a tileset's scattered sprites gets half of all on top of its share", () => {
    const { scatter } = layerOf("tileset2", 1, i16(2, 10), oak, 1, ref("gfx/fern", 1), 3);
    expect(scatter.map(({ chance }) => chance)).toEqual([5 / 80, 3 / 80]);
    expect(layerOf("flavobj", 1, oak, list(float32(0.5)))).toMatchObject({ resource: OAK, args: [float32(0.5)] });
  });

  test("code entries come with arguments in two forms", () => {
    const listed = list(["ent", "mat", "Paint", [2]], ["use", OAK, "lib/x", 3], ["other"]);
    const { entries, libraries } = layerOf("codeentry", 3, "spr", "Tree", list(1), pack("", ""), 4, listed);
    expect(Object.fromEntries(entries)).toEqual({
      spr: { className: "Tree", args: [1] },
      mat: { className: "Paint", args: [2] },
    });
    expect(libraries).toEqual([OAK, new ResourceRef("lib/x", 3)]);
    expect(layerOf("deps", 1, oak, oak).resources).toEqual([OAK, OAK]);
  });
});
