import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_PARTS } from "../../src/game/world/apply-attribute.ts";
import { readFigure } from "../../src/game/world/figure.ts";
import { Change } from "../../src/game/world/game-object.ts";
import { EFFECT_SECONDS, REMEMBERED_REMOVALS } from "../../src/game/world/objects.ts";
import { AttributeType, DeltaFlag, encodeAttribute, encodeDeltas, NO_DATA } from "../../src/protocol/objects/index.ts";
import { Args, float32, ResourceRef } from "../../src/protocol/values/index.ts";
import { makeWorld } from "./support.ts";

const at = (x, y = 0, angle = 0) => ({ position: { x, y }, angle });
const SPRITE = { sprite: { resource: 3, data: NO_DATA } };
const EAST = { start: { x: 0, y: 0 }, velocity: { x: 11, y: 0 } };

describe("motion", () => {
  test("a line runs a little slow, waits half a second ahead of the server, and stops at its end", () => {
    const { world, send } = makeWorld();
    const object = send(1, { lineBegin: EAST });
    const secondsAlong = (elapsed) => {
      world.tick(elapsed);
      return object.position.x / 11;
    };
    expect(secondsAlong(0.5)).toBeCloseTo(0.45);
    expect(secondsAlong(5)).toBeCloseTo(0.5);
    send(1, { lineStep: { time: 0.25 } });
    expect(secondsAlong(0.1)).toBeCloseTo(0.5);
    send(1, { lineStep: { time: 1, end: 1.25 } });
    expect(secondsAlong(0.1)).toBeCloseTo(1.09);
    expect(secondsAlong(1)).toBeCloseTo(1.25);
    expect([object.anchor, object.speed, [...world.objects.moving]]).toEqual([{ x: 0, y: 0 }, 11, [object]]);
    send(1, { move: at(22), lineStep: {} });
    expect([object.position, object.speed, world.objects.moving.size]).toEqual([{ x: 22, y: 0 }, 0, 0]);
  });

  test("a chaser heads for its target, or for the last known place, and never passes it", () => {
    const { world, send } = makeWorld();
    const chaser = send(1, { homing: { chase: { target: 2, position: { x: 0, y: 110 }, speed: 11 } } });
    world.tick(1);
    expect(chaser.position).toEqual({ x: 0, y: expect.closeTo(9.9) });
    send(2, { move: at(22) });
    expect(chaser.position).toEqual({ x: expect.closeTo(9.9), y: 0 });
    world.tick(10);
    expect(chaser.position).toEqual({ x: 22, y: 0 });
    send(1, { move: at(11) });
    expect(chaser.position).toEqual({ x: 11, y: 0 });
  });

  test("a rider goes and faces as its mount does, and a ring of riders does not hang", () => {
    const { world, send } = makeWorld();
    const on = (target) => ({ following: { target, resource: 1, at: "back" } });
    const rider = send(1, { move: at(99), follow: on(2) });
    expect(rider.position.x).toBe(99);
    const mount = send(2, { move: at(0, 0, Math.PI), lineBegin: EAST });
    world.tick(0.25);
    expect([rider.position, rider.facing]).toEqual([mount.position, Math.PI]);
    send(2, { follow: on(1) });
    expect([0, 99]).toContain(rider.position.x);
  });
});

describe("events", () => {
  test("each delta gives one event, which says what changed", () => {
    const { world, send, sendDelta } = makeWorld();
    const events = [];
    world.objects.onAdd((object) => events.push(["add", world.nameOf(object)]));
    world.objects.onChange(({ changes }) => events.push(changes));
    world.objects.onRemove(({ id }) => events.push(["remove", id]));
    world.resources.bind(3, new ResourceRef("tree", 1));
    send(7, { move: at(1), sprite: SPRITE });
    send(7, { sprite: SPRITE });
    send(7, { lineBegin: EAST, health: { health: 0.5 } });
    send(7, { lineStep: { time: 1 } });
    send(7, { sprite: SPRITE }, DeltaFlag.full);
    sendDelta({ id: 7, removed: true });
    const life = [
      ["add", "tree"],
      ["remove", 7],
    ];
    expect(events).toEqual([life[0], Change.place | Change.health, life[1], ...life]);
    expect(world.objects.moving.size).toBe(0);
  });

  test("a bad attribute, a throwing listener and a delta cut short each cost only themselves", () => {
    const { world, faults } = makeWorld();
    world.objects.onAdd(({ id }) => {
      if (id === 1) throw new Error("oops");
    });
    const attributes = [
      { type: 13, payload: Uint8Array.of(1) },
      encodeAttribute({ type: AttributeType.models, models: [] }),
      encodeAttribute({ type: AttributeType.health, health: 1 }),
    ];
    const deltas = [1, 2, 3].map((id) => ({ flags: 0, id, frame: 1, attributes: attributes.slice(id === 1 ? 0 : 2) }));
    world.objects.receive(encodeDeltas(deltas).subarray(0, -1));
    expect([...world.objects].map(({ health }) => health)).toEqual([1, 1]);
    const sources = faults.map((fault) => fault.split(":")[0]);
    expect(sources).toEqual(["objects.attribute", "objects.models", "objects.listener", "objects"]);
  });

  test("no garbage makes the world throw, or puts an object nowhere", () => {
    const attribute = fc.record({ type: fc.nat(21), payload: fc.uint8Array({ maxLength: 24, size: "max" }) });
    const delta = fc.record({ flags: fc.nat(7), id: fc.nat(3), attributes: fc.array(attribute) });
    const survives = (deltas, noise) => {
      const { world, sendDelta } = makeWorld();
      for (const each of deltas) sendDelta(each);
      world.objects.receive(noise);
      world.tick(1);
      return [...world.objects].every(({ position }) => Number.isFinite(position.x + position.y));
    };
    expect(fc.check(fc.property(fc.array(delta), fc.uint8Array(), survives), { seed: 5 }).errorInstance).toBeNull();
  });
});

describe("what is kept", () => {
  const overlay = (id, persistent = false) => ({ overlay: { id, persistent, ...SPRITE } });

  test("an effect ends when it has been drawn, or else after a while, and takes its virtual object with it", () => {
    const { world, send } = makeWorld();
    const drawn = send(1, overlay(1), DeltaFlag.virtual);
    send(2, overlay(1), DeltaFlag.virtual);
    send(3, overlay(1, true), DeltaFlag.virtual);
    const ids = () => [...world.objects].map(({ id }) => id);
    world.objects.finishOverlay(drawn.overlays.get(1));
    world.tick(1);
    expect(ids()).toEqual([2, 3]);
    world.tick(EFFECT_SECONDS);
    expect(ids()).toEqual([3]);
  });

  test("an object's overlays have a limit", () => {
    const { world, send, faults } = makeWorld();
    for (let id = 0; id <= MAX_PARTS; id++) send(1, overlay(id, true));
    expect(world.objects.get(1).overlays.size).toBe(MAX_PARTS);
    expect(faults).toEqual([expect.stringMatching(/more than 512 overlays/)]);
  });

  test("the frames of removed objects are remembered for a while, and not for ever", () => {
    const { world, sendDelta } = makeWorld();
    const last = 2 * REMEMBERED_REMOVALS;
    for (let id = 0; id <= last; id++) {
      sendDelta({ id });
      sendDelta({ id, removed: true });
    }
    expect(world.objects.storedFrame(0)).toBeUndefined();
    expect(world.objects.storedFrame(last - REMEMBERED_REMOVALS)).toBeDefined();
  });
});

test("a figure is read from widget arguments, with or without data, poses and a resmap", () => {
  const data = Uint8Array.of(9);
  const offset = [1, 2, 3].map(float32);
  const parts = [
    1,
    [2, [3, data, 4], 5, []],
    [
      [0, "hand", 6, ...offset],
      [1, "head", 7, data, ...offset],
    ],
  ];
  const figure = {
    base: 1,
    models: [
      {
        resource: 2,
        materials: [
          { resource: 3, data },
          { resource: 4, data: NO_DATA },
        ],
      },
      { resource: 5, materials: [] },
    ],
    equipment: [
      { kind: 0, at: "hand", resource: 6, data: NO_DATA, offset: [1, 2, 3] },
      { kind: 1, at: "head", resource: 7, data, offset: [1, 2, 3] },
    ],
  };
  expect(readFigure(new Args(parts))).toEqual({ ...figure, poses: [] });
  expect(readFigure(new Args([...parts, [8, data]]), new Args([100, 9]))).toEqual({
    ...figure,
    poses: [{ resource: 8, data }],
    localIds: new Map([[100, 9]]),
  });
  expect(() => readFigure(new Args([1, [2], []]))).toThrow(/should be a list/);
});
