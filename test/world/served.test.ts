import { describe, expect, test } from "vitest";
import { ResourceTable } from "../../src/game/resource-table.ts";
import { readFloatingNumber } from "../../src/game/world/floating-number.ts";
import { loadFootprint, placeRings } from "../../src/game/world/footprint.ts";
import { placementConstraintOf } from "../../src/game/world/placement-constraints.ts";
import { servedAttributesOf } from "../../src/game/world/served-attributes.ts";
import { NO_DATA } from "../../src/protocol/objects/index.ts";
import { ResourceRef } from "../../src/protocol/values/index.ts";
import { ResourcePool } from "../../src/resources/pool.ts";
import { f8, f16, f32, file, i16, i32, pack, ref } from "../resources/bytes.ts";
import { makeWorld } from "./support.ts";

const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });
const sprite = (name, ...data) => ({ resource: new ResourceRef(name, 1), data: pack(data) });

describe("served attributes", () => {
  test.each([
    ["ui/obj/buddy", [1, i32(70_000)], { kinId: 70_000 }],
    ["ui/obj/buddy", [0], {}],
    ["ui/obj/buddy-n", ["Åse", 3, 1], { label: { text: "Åse", group: 3 } }],
    ["ui/obj/buddy-n", [""], {}],
    ["ui/obj/buddy-v", [1], { villageMate: true }],
    [
      "lib/vmat",
      [i16(7), 2, i16(9), -1],
      {
        materials: [
          { resource: 7, id: 2 },
          { resource: 9, id: -1 },
        ],
      },
    ],
    ["lib/svaj", [0, f8(2, 1)], { sway: { trunk: 2, branches: 1 } }],
    ["gfx/fx/msradius", [f16(9)], { supportRadius: 99 }],
    ["ui/croster", [i32(-1, -1)], { animalId: 2n ** 64n - 1n }],
    ["ui/obj/buddy", [1, 5], {}],
    ["lib/unheard-of", [1, 2, 3], {}],
  ])("%s is read once it has a name, and keeps its bytes (%#)", (name, fields, expected) => {
    const { world, send } = makeWorld();
    const object = send(1, { resourceAttribute: { resource: 4, data: pack(fields) } });
    expect(servedAttributesOf(object, world.resources)).toEqual({});
    world.resources.bind(4, new ResourceRef(name, 1));
    expect(servedAttributesOf(object, world.resources)).toEqual(expected);
    expect(object.resourceAttributes.get(4)).toEqual(pack(fields));
  });
});

describe("footprints", () => {
  const triangle = (id) => ["obst", 2, id, 1, 3, f16(0, 0, 1, 0, 0, 2)];
  const box = ["neg", i16(0, 0, -2, -3, 4, 5, 0, 0), 0];
  const borrowing = (name) => ["rlink", 3, i16(-1), 4, ref(name, 1)];
  const FILES = {
    wall: file(1, triangle("build"), triangle(""), box),
    log: file(1, triangle("build"), box),
    gate: file(1, borrowing("wall")),
    ring: file(1, borrowing("ring")),
    "gfx/terobjs/consobj": file(1),
  };
  const resources = new ResourceTable(new ResourcePool({ fetch: async (name) => FILES[name] }, () => {}));
  const footprint = (...args) => loadFootprint(resources, sprite(...args)).promise;
  const TRIANGLE = [near(0, 0), near(11, 0), near(0, 22)];

  test("collision shapes come before a click box, and a model may borrow them", async () => {
    expect(await footprint("wall")).toEqual({ rings: [TRIANGLE], blocks: true });
    expect(await footprint("gate")).toEqual({ rings: [TRIANGLE], blocks: true });
    expect(await footprint("log")).toEqual({
      rings: [[near(-2, -3), near(4, -3), near(4, 5), near(-2, 5)]],
      blocks: false,
    });
    expect((await footprint("ring")).rings).toEqual([]);
  });

  test("a building site has the shape in its data, in any form", async () => {
    const rings = async (...data) => (await footprint("gfx/terobjs/consobj", data)).rings;
    const corners = [0, 0, 127, 0, 0, -127];
    const sent = [[near(0, 0), near(22, 0), near(0, -22)]];
    expect([await rings(0x01, 1, 3, corners), await rings(0x21, 3, corners), await rings(0x10)]).toEqual([
      sent,
      sent,
      [],
    ]);
    expect(await rings(0x30, -127, 0, 127, 127)).toEqual([[near(-11, 0), near(11, 0), near(11, 11), near(-11, 11)]]);
    await expect(rings(0x21, 3, 0)).rejects.toThrow(/bytes wanted/);
    await expect(rings(0x90)).rejects.toThrow(/footprint/);
  });

  test("rings turn with their object, from east towards south", () => {
    expect(placeRings([[{ x: 2, y: 1 }]], { x: 10, y: 20 }, Math.PI / 2)).toEqual([[near(9, 22)]]);
  });
});

describe("placement constraints", () => {
  const constraint = (...sprites) => placementConstraintOf(new ResourceTable(), sprites);

  test("one fixes the angle and snaps to tiles, unless the player asks it not to", () => {
    const place = constraint(sprite("house"), sprite("ui/plob-fdir", 45));
    expect(place({ x: 13, y: -1 }, false)).toEqual({ position: near(16.5, -5.5), angle: expect.closeTo(Math.PI / 2) });
    expect(place({ x: 13, y: -1 }, true).position).toEqual({ x: 13, y: -1 });
    expect(constraint(sprite("house"))).toBeUndefined();
  });

  test("the other fixes the place, and takes the allowed direction that is nearest to the pointer", () => {
    const place = constraint(sprite("ui/plob-dir", i32(1024, 2048), 0b0101));
    expect(place({ x: 100, y: 30 }, false)).toEqual({ position: near(11, 22), angle: expect.closeTo(Math.PI / 2) });
    expect(place({ x: 100, y: 0 }, false).angle).toBeCloseTo(-Math.PI / 2);
  });
});

test.each([
  [i32(-12), 1, "-12"],
  [i32(12), 1, "+12"],
  [i32(125), 2, "12.5"],
  [i32(125), 4, "02:05"],
  [f32(0.25), 6, "0.3"],
  [f32(0.02), 7, "+0.02"],
  [f32(41.6), 6, "42"],
])("a floating number is spelt as its flags say (%#)", (value, flags, text) => {
  expect(readFloatingNumber(pack(value, flags, i16(0xf80f)))).toEqual({
    text,
    color: { r: 255, g: 136, b: 0, a: 255 },
  });
});

test("a figure is in its one-off poses while they play, and then in its standing ones again", () => {
  const { world, send } = makeWorld();
  const pose = (resource) => [{ resource, data: NO_DATA }];
  const poses = { sequence: 1, blend: false, standing: pose(5), once: { poses: pose(6), seconds: 3 } };
  const object = send(1, { composite: { base: 1 }, poses });
  const after = (seconds) => world.tick(seconds) ?? world.objects.posesOf(object);
  expect([after(2), after(2)]).toEqual([[6], [5]]);
});
