import { decode } from "fast-png";
import { expect, test } from "vitest";
import { ANIMALS, ITEMS, OUTFITS, person, stateOf, THINGS, TILES } from "../../src/practice/art/catalogue/index.ts";
import { createArt } from "../../src/practice/art/index.ts";
import { ResourceRef } from "../../src/protocol/values/index.ts";
import { parseResource } from "../../src/resources/resource.ts";

const art = createArt();
const load = (name) => parseResource(name, art.get(name).bytes);

function referencesOf(resource) {
  const args = [
    ...resource.all("mat2").flatMap(({ parts }) => parts.map((part) => part.args)),
    ...resource.all("action").map(({ parent }) => parent),
    ...resource.all("codeentry").map(({ libraries }) => libraries),
    ...resource.all("tileset2").map((tileset) => [tileset.args, tileset.scatter.map((entry) => entry.resource)]),
  ];
  return args.flat(Number.POSITIVE_INFINITY).filter((value) => value instanceof ResourceRef);
}

/** The ids of the meshes that the default sprite shows for that state. */
function shown(resource, state) {
  const mask = state.length ? state.reduce((bits, byte, index) => bits | (byte << (8 * index)), 0) : 0xffff0000;
  return resource.all("mesh").flatMap(({ id }, index) => (id < 0 || (mask >> id) & 1 ? index : []));
}

test("every file parses whole, under the version that it is served with", () => {
  for (const name of art.names) {
    const resource = load(name);
    expect(resource.failures, name).toEqual([]);
    expect(resource.layers.length, name).toBe(resource.entries.length);
    expect(resource.version, name).toBe(art.get(name).version);
    expect(resource.version, name).toBeGreaterThan(0);
  }
});

test("every reference names a file that exists, at its version", () => {
  const references = art.names.flatMap((name) => referencesOf(load(name)));
  expect(references.length).toBeGreaterThan(50);
  for (const { name, version } of references) expect(art.get(name)?.version, name).toBe(version);
});

test("the files are the same whatever order they are asked for in, and are made once", () => {
  const other = createArt();
  for (const name of art.names.toReversed()) {
    expect(Buffer.compare(other.get(name).bytes, art.get(name).bytes), name).toBe(0);
    expect(other.get(name)).toBe(other.get(name));
  }
});

test("any other name has no file", () => {
  for (const name of ["", "gfx/tiles", "constructor", "../gfx/tiles/grass"]) expect(art.get(name)).toBeUndefined();
});

test("every mesh has its material, and finite vertices with normals of unit length", () => {
  for (const resource of art.names.map(load)) {
    for (const mesh of resource.all("mesh")) {
      expect(resource.find("mat2", mesh.materialId), resource.name).toBeDefined();
      const { pos, nrm, tex } = resource.require("vbuf2", mesh.verticesId).attributes;
      expect([...pos, ...tex].every(Number.isFinite), resource.name).toBe(true);
      const unit = (_, at) => at % 3 > 0 || Math.abs(Math.hypot(nrm[at], nrm[at + 1], nrm[at + 2]) - 1) < 1e-3;
      expect(nrm.every(unit), resource.name).toBe(true);
    }
  }
});

test("every tile has a tileset and a colour for the minimap, and between them they use three tilers", () => {
  for (const name of TILES) expect(load(name).first("image"), name).toBeDefined();
  expect(new Set(TILES.map((name) => load(name).require("tileset2").tiler))).toEqual(
    new Set(["trn", "trn-r", "gnd", "water", "cave"]),
  );
});

test("an edge tile covers the side that its mask names, and leaves the opposite side clear", () => {
  const tiles = load("gfx/tiles/edges").all("tile");
  const alphaAt = (kind, mask, [x, y]) => {
    const { width, data } = decode(tiles.find((tile) => tile.kind === kind && tile.mask === mask).picture.bytes);
    return data[(Math.round(y * (width - 1)) * width + Math.round(x * (width - 1))) * 4 + 3];
  };
  const places = {
    b: [
      [0, 0.5],
      [0.5, 0],
      [1, 0.5],
      [0.5, 1],
    ],
    c: [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
    ],
  };
  expect(tiles.length).toBe(30);
  for (const [kind, points] of Object.entries(places)) {
    for (const [bit, point] of points.entries()) {
      expect([alphaAt(kind, 1 << bit, point), alphaAt(kind, 1 << bit, points[(bit + 2) % 4])]).toEqual([255, 0]);
    }
  }
});

test("a thing's state picks one of its shapes, and picking takes only its fruit away", () => {
  for (const { name, title, shapes = 1, harvest } of Object.values(THINGS).filter(({ library }) => !library)) {
    const resource = load(name);
    const looks = Array.from({ length: shapes }, (_, shape) => shown(resource, stateOf(shape)));
    expect(resource.first("tooltip").text).toBe(title);
    expect(new Set(looks.map(String).filter(Boolean)).size, name).toBe(shapes);
    expect(shown(resource, []), name).toEqual(looks[0]);
    expect(looks[0].length - shown(resource, stateOf(0, "bare")).length, name).toBe(harvest?.leaves === "bare" ? 1 : 0);
  }
});

test("every figure's models and poses fit its skeleton, and it has a portrait camera", () => {
  for (const { base, models, poses } of [...OUTFITS.map((_, look) => person(look)), ...Object.values(ANIMALS)]) {
    const bones = [...load(base).require("skel").boneIndex.keys()];
    expect(load(base).find("boneoff", "avacam"), base).toBeDefined();
    for (const model of models) {
      const { skin } = load(model).require("vbuf2");
      expect(bones, model).toEqual(expect.arrayContaining(skin.bones));
      expect(
        skin.weights.every((weight, at) => at % 4 > 0 || weight > 0),
        model,
      ).toBe(true);
    }
    for (const pose of Object.values(poses)) {
      expect(bones, pose).toEqual(
        expect.arrayContaining(
          load(pose)
            .require("skan")
            .tracks.map(({ bone }) => bone),
        ),
      );
    }
    expect(load(poses.walking).require("skan").nominalSpeed).toBeGreaterThan(0);
  }
});

test("the first 32 people all look different", () => {
  expect(new Set(Array.from({ length: 32 }, (_, look) => person(look).models.join())).size).toBe(32);
});

test("every item has a tooltip, and an icon that fills its cells and is neither blank nor solid", () => {
  for (const { name, title, cells: { w, h } = { w: 1, h: 1 } } of Object.values(ITEMS)) {
    const resource = load(name);
    const { drawnSize, picture } = resource.require("image");
    const alphas = decode(picture.bytes).data.filter((_, at) => at % 4 === 3);
    const covered = alphas.filter((alpha) => alpha > 0).length / alphas.length;
    expect([resource.first("tooltip").text, drawnSize]).toEqual([title, { w: 32 * w, h: 32 * h }]);
    expect(covered, name).toBeGreaterThan(0.15);
    expect(covered, name).toBeLessThan(0.8);
  }
});
