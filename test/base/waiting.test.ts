import { expect, test, vi } from "vitest";
import { allOf, chain, Deferred, firstOf, mapPending, ready } from "../../src/base/pending.ts";
import { ResourceTable } from "../../src/game/resource-table.ts";
import { World } from "../../src/game/world/world.ts";
import { encodeGrid, splitGrid, tileLayer } from "../../src/protocol/map/index.ts";
import { ResourceRef } from "../../src/protocol/values/index.ts";
import { ResourcePool } from "../../src/resources/pool.ts";
import { file } from "../resources/bytes.ts";

function setUp() {
  const fetch = vi.fn(async () => file(1));
  return { fetch, resources: new ResourceTable(new ResourcePool({ fetch }, () => {})) };
}

test("work parks until what it needs has come, and runs once however many ask", async () => {
  const { fetch, resources } = setUp();
  const work = vi.fn(({ name }) => name);
  const parked = mapPending(resources.load(7), work);
  const others = [parked.promise, parked.promise, resources.load(7).promise];
  await new Promise(setImmediate);
  expect([work.mock.calls.length, fetch.mock.calls.length]).toEqual([0, 0]);
  resources.bind(7, new ResourceRef("oak", 1));
  await Promise.all(others);
  expect([parked.value, work.mock.calls.length, fetch.mock.calls.length]).toEqual(["oak", 1, 1]);
});

test("what arrives between the check and the wait still wakes the waiter", () => {
  const thing = new Deferred();
  expect(thing.state).toBe("waiting");
  thing.resolve(1);
  expect([mapPending(thing, String).value, firstOf([thing]).value, allOf([thing]).value]).toEqual(["1", 1, [1]]);
});

test("work can wait for the first of several things, and then leaves the others alone", () => {
  const boosted = vi.fn();
  const [slow, quick] = [new Deferred(boosted), new Deferred()];
  const first = firstOf([slow, quick]);
  quick.resolve("quick");
  first.boost(5);
  slow.reject(new Error("late"));
  expect([first.value, boosted.mock.calls]).toEqual(["quick", []]);
});

test("work can wait for all of several things, and fails with the first that fails", () => {
  const [a, b] = [new Deferred(), new Deferred()];
  const [both, doomed] = [allOf([a, ready(2)]), allOf([a, b])];
  b.reject("no");
  expect([both.state, doomed.error]).toEqual(["waiting", "no"]);
  a.resolve(1);
  expect([both.value, allOf([]).value]).toEqual([[1, 2], []]);
});

test("a boost passes through every wrapper, also to a step that begins later", () => {
  const boosts = [];
  const step = (name) => new Deferred((priority) => boosts.push(`${name} ${priority}`));
  const [load, other] = [step("load"), step("other")];
  const wrapped = firstOf([allOf([mapPending(load, String)]), other]);
  chain(wrapped, () => step("task")).boost(7);
  load.resolve(1);
  expect(boosts).toEqual(["load 7", "other 7", "task 7"]);
});

test("importing the client loads no resource", async () => {
  const load = vi.spyOn(ResourcePool.prototype, "load");
  await Promise.all([import("../../src/client/application.ts"), import("../../src/scene/index.ts")]);
  expect(load).not.toHaveBeenCalled();
  load.mockRestore();
});

test("asking what kind of ground a tile is loads nothing", () => {
  const { fetch, resources } = setUp();
  const world = new World({ resources, report() {}, requestGrid() {}, acceptEveryGrid: true });
  const tiles = tileLayer(new Uint16Array(10_000), new Map([[0, new ResourceRef("gfx/tiles/grass", 1)]]));
  for (const piece of splitGrid(1, encodeGrid({ x: 0, y: 0 }, [tiles]))) world.map.receive(piece);
  expect([world.groundAt({ x: 5, y: 5 }), fetch.mock.calls]).toEqual(["gfx/tiles/grass", []]);
});
