import fc from "fast-check";
import { encode } from "fast-png";
import { expect, test } from "vitest";
import { float32, ResourceRef } from "../../src/protocol/values/index.ts";
import { readContainer } from "../../src/resources/container.ts";
import { PLAY_MODES } from "../../src/resources/layers/skeletal-animation.ts";
import { parseResource } from "../../src/resources/resource.ts";
import * as write from "../../src/resources/write/index.ts";

const holds = (arbitrary, check) =>
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    { seed: 1, numRuns: 50 },
  );

/** The one layer that the reader finds in a file of `raw`. */
function readBack(raw) {
  const resource = parseResource("test", write.writeContainer({ version: 1, layers: [raw] }));
  expect(resource.failures).toEqual([]);
  return resource.layers[0];
}

function expectNear(found, wanted, tolerance) {
  expect(found.length).toBe(wanted.length);
  for (const [index, value] of wanted.entries()) expect(Math.abs(found[index] - value)).toBeLessThanOrEqual(tolerance);
}

const name = fc.stringMatching(/^[a-zåö/]{1,12}$/);
const id = fc.integer({ min: -1, max: 0x7fff });
const uint16 = fc.integer({ min: 0, max: 0xffff });
const real = fc.integer({ min: -1600, max: 1600 }).map((sixteenths) => sixteenths / 16);
const vector = fc.tuple(real, real, real);
const axis = vector
  .filter((parts) => Math.hypot(...parts) > 0)
  .map((parts) => parts.map((part) => part / Math.hypot(...parts)));
const angle = fc.integer({ min: 0, max: 628 }).map((hundredths) => hundredths / 100);
const ref = fc.tuple(name, uint16).map(([target, version]) => new ResourceRef(target, version));
const values = fc.array(fc.oneof(fc.integer(), name, ref, real.map(float32), fc.array(fc.integer())));
const png = encode({ width: 8, height: 4, data: new Uint8Array(8 * 4 * 4) });

test("a container keeps its version and its layers, in order", () => {
  holds(fc.record({ version: uint16, layers: fc.array(fc.record({ type: name, data: fc.uint8Array() })) }), (file) => {
    expect(readContainer(write.writeContainer(file))).toEqual(file);
  });
});

test("tooltips, properties and materials read back as written", () => {
  holds(fc.string({ unit: "grapheme" }), (text) => expect(readBack(write.tooltipLayer(text)).text).toBe(text));
  holds(fc.dictionary(name, values), (properties) => {
    expect(Object.fromEntries(readBack(write.propertiesLayer(properties)).properties)).toEqual(properties);
  });
  holds(fc.record({ id: uint16, parts: fc.array(fc.record({ name, args: values })) }), (material) => {
    expect(readBack(write.materialLayer(material))).toEqual({ type: "mat2", ...material });
  });
});

test("images, textures and tiles keep their picture and their settings", () => {
  const picture = { bytes: png, size: { w: 8, h: 4 } };
  expect(readBack(write.imageLayer(png, 2))).toMatchObject({ picture, drawnSize: { w: 4, h: 2 } });
  expect(readBack(write.textureLayer(3, png, "mipmapped"))).toMatchObject({
    id: 3,
    color: picture,
    size: picture.size,
    mipmap: "linear",
  });
  expect(readBack(write.textureLayer(3, png, "linear")).mipmap).toBeUndefined();
  holds(fc.record({ kind: fc.constantFrom("g", "b", "c"), mask: fc.nat(15), weight: uint16 }), (tile) => {
    expect(readBack(write.tileLayer(tile, png))).toMatchObject({ ...tile, picture });
  });
});

test("a tileset keeps its tiler, and scatters a sprite on one tile in `rarity`", () => {
  const entries = fc.array(fc.record({ resource: ref, weight: fc.integer({ min: 1, max: 255 }) }), { minLength: 1 });
  holds(
    fc.record({ tiler: name, args: values, scatter: fc.record({ rarity: fc.integer({ min: 1, max: 999 }), entries }) }),
    (tileset) => {
      const { tiler, args, scatter } = readBack(write.tilesetLayer(tileset));
      expect([tiler, args]).toEqual([tileset.tiler, tileset.args]);
      expect(scatter.map(({ resource }) => resource)).toEqual(tileset.scatter.entries.map(({ resource }) => resource));
      expect(scatter.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1 / tileset.scatter.rarity, 9);
    },
  );
});

test("a footprint reads back in world units", () => {
  holds(fc.record({ id: name, polygons: fc.array(fc.array(fc.record({ x: real, y: real }))) }), (footprint) => {
    const found = readBack(write.footprintLayer(footprint));
    const numbers = ({ polygons }) =>
      polygons.flatMap((points) => [points.length, ...points.flatMap(({ x, y }) => [x, y])]);
    expect(found.id).toBe(footprint.id);
    expectNear(numbers(found), numbers(footprint), 0.1);
  });
});

test("vertices keep their attributes, and each its own bones", () => {
  const vertex = fc.record({
    at: vector,
    uv: fc.tuple(real, real),
    bones: fc.subarray(["a", "b", "c", "d"], { minLength: 1 }),
  });
  holds(fc.array(vertex, { minLength: 1, size: "medium" }), (vertices) => {
    const attributes = { pos: vertices.flatMap(({ at }) => at), tex: vertices.flatMap(({ uv }) => uv) };
    const skin = new Map();
    // Backwards, since a bone's vertices may come in any order.
    for (const [index, { bones }] of [...vertices.entries()].reverse()) {
      for (const bone of bones) skin.set(bone, (skin.get(bone) ?? new Map()).set(index, 1 / bones.length));
    }
    const found = readBack(write.verticesLayer({ id: 2, count: vertices.length, attributes, skin }));
    expect([found.id, [...found.attributes.pos], [...found.attributes.tex]]).toEqual([
      2,
      attributes.pos,
      attributes.tex,
    ]);
    for (const [index, { bones }] of vertices.entries()) {
      const used = [...found.skin.indices.subarray(index * 4, index * 4 + 4)].filter((bone) => bone >= 0);
      expect(used.map((bone) => found.skin.bones[bone]).sort()).toEqual(bones);
      expect(found.skin.weights[index * 4]).toBeCloseTo(1 / bones.length, 6);
    }
  });
});

test("a mesh keeps its ids and its triangles", () => {
  const indices = fc.array(fc.tuple(uint16, uint16, uint16)).map((triangles) => triangles.flat());
  holds(fc.record({ id, verticesId: id, materialId: id, indices }), (mesh) => {
    expect(readBack(write.meshLayer(mesh))).toMatchObject({ ...mesh, indices: Uint16Array.from(mesh.indices) });
  });
});

test("a skeleton keeps each bone's parent, place and turn", () => {
  holds(fc.array(fc.record({ position: vector, axis, angle, up: fc.nat() })), (loose) => {
    const bones = loose.map(({ up, ...bone }, index) => ({
      ...bone,
      name: `bone${index}`,
      parent: (up % (index + 1)) - 1,
    }));
    const found = readBack(write.skeletonLayer(bones));
    expect(found.bones.length).toBe(bones.length);
    for (const bone of bones) {
      const twin = found.bones[found.boneIndex.get(bone.name)];
      expect([found.bones[twin.parent]?.name, twin.position]).toEqual([bones[bone.parent]?.name, bone.position]);
      expectNear([twin.angle, ...twin.axis], [bone.angle, ...bone.axis], 2e-4);
    }
  });
});

test("an animation keeps its timing and its keys", () => {
  const key = fc.record({ time: fc.nat(8).map((quarters) => quarters / 4), translation: vector, axis, angle });
  const tracks = fc.array(fc.record({ bone: name, keys: fc.array(key) }), { maxLength: 3 });
  const timing = fc.record({
    id,
    mode: fc.constantFrom(...PLAY_MODES),
    length: fc.constant(2),
    nominalSpeed: fc.constantFrom(undefined, 16.5),
  });
  holds(fc.tuple(timing, tracks), ([header, written]) => {
    const found = readBack(write.skeletalAnimationLayer({ ...header, tracks: written }));
    expect(found).toMatchObject({ ...header, tracks: written.map(({ bone }) => ({ bone })) });
    for (const [index, { keys }] of written.entries()) {
      const { times, translations, rotations } = found.tracks[index];
      expectNear(
        times,
        keys.map(({ time }) => time),
        1e-4,
      );
      expect([...translations]).toEqual(keys.flatMap(({ translation }) => translation));
      expectNear(
        rotations,
        keys.flatMap((turn) => [...turn.axis.map((part) => part * Math.sin(turn.angle / 2)), Math.cos(turn.angle / 2)]),
        3e-4,
      );
    }
  });
});

test("an attachment point keeps its steps, and a turn about no axis is no turn", () => {
  const steps = [
    { kind: "translate", by: [1, 2, 3] },
    { kind: "rotate", angle: Math.PI, axis: [0, 1, 0] },
  ];
  expect(readBack(write.boneOffsetLayer("hand", steps))).toEqual({ type: "boneoff", id: "hand", steps });
  expect(readBack(write.boneOffsetLayer("hand", [{ kind: "rotate", angle: 1, axis: [0, 0, 0] }])).steps[0].angle).toBe(
    0,
  );
});

test("what does not fit its field is refused, not wrapped", () => {
  expect(() => write.writeContainer({ version: 65536, layers: [] })).toThrow(/version must be .* to 65535/);
  expect(() => write.meshLayer({ id: 0, verticesId: 0, materialId: 0, indices: [0, 1, 65536] })).toThrow(/index/);
  expect(() => write.meshLayer({ id: 0, verticesId: 0, materialId: 0, indices: [0, 1] })).toThrow(/triangles/);
  expect(() => write.verticesLayer({ id: 0, count: 2, attributes: { pos: [0, 0, 0] } })).toThrow(/3 numbers, not 6/);
});
