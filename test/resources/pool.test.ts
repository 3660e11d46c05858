import { expect, test } from "vitest";
import { Priority } from "../../src/base/pending.ts";
import { ResourcePool } from "../../src/resources/pool.ts";
import { file } from "./bytes.ts";

function setUp() {
  const asked = [];
  const reports = [];
  const fetch = (name, version) => new Promise((resolve, reject) => asked.push({ name, version, resolve, reject }));
  return { asked, reports, pool: new ResourcePool({ fetch }, (where) => reports.push(where)) };
}

test("all who ask for a name share one request, and afterwards get it at once", async () => {
  const { pool, asked } = setUp();
  const loads = [pool.load("a", 3), pool.load("a", 3), pool.load("a"), pool.load("a", -1)];
  asked[0].resolve(file(3));
  const resources = await Promise.all(loads.map(({ promise }) => promise));
  expect(new Set([...resources, pool.load("a", 3).value]).size).toBe(1);
  expect(asked).toHaveLength(1);
});

test("few requests are in flight, and the rest go by priority, boosts included", async () => {
  const { pool, asked } = setUp();
  for (let index = 0; index < 6; index++) pool.load(`busy${index}`);
  pool.load("late", 1, Priority.background);
  const boosted = pool.load("boosted", 1, Priority.background);
  pool.load("asked again", 1, Priority.background);
  pool.load("first");
  pool.load("second");
  boosted.boost(Priority.urgent);
  pool.load("asked again", 1, Priority.urgent);
  expect(asked).toHaveLength(6);
  for (const request of asked) request.resolve(file(1));
  await expect
    .poll(() => asked.slice(6).map(({ name }) => name))
    .toEqual(["boosted", "asked again", "first", "second", "late"]);
});

test("a newer version replaces the one in memory, and an older one is then an error", async () => {
  const { pool, asked } = setUp();
  const any = pool.load("a");
  const newer = pool.load("a", 2);
  asked[0].resolve(file(1));
  expect((await any.promise).version).toBe(1);
  expect(asked[1].version).toBe(2);
  asked[1].resolve(file(2));
  expect(await newer.promise).toBe(pool.load("a").value);
  expect(pool.load("a", 1).error.message).toBe("a is at version 2, but 1 is wanted");
});

test("a version that the source does not have fails after one request", async () => {
  const { pool, asked } = setUp();
  const load = pool.load("a", 5);
  asked[0].resolve(file(4));
  await expect(load.promise).rejects.toThrow("a is at version 4, but 5 is wanted");
  expect(asked).toHaveLength(1);
});

test("a load that failed is tried again when asked for", async () => {
  const { pool, asked } = setUp();
  const first = pool.load("a", 1);
  asked[0].reject(new Error("no route"));
  await expect(first.promise).rejects.toThrow("no route");
  const second = pool.load("a", 1);
  asked[1].resolve(file(1));
  expect((await second.promise).name).toBe("a");
});

test("a bad layer and a throwing listener are reported, and the load succeeds", async () => {
  const { pool, asked, reports } = setUp();
  const load = pool.load("a");
  load.whenSettled(() => {
    throw new Error("careless");
  });
  asked[0].resolve(file(1, ["font", 9]));
  await load.promise;
  expect(reports).toEqual(["resource a, layer 0 (font)", "resource a"]);
});

test("a closed pool asks for nothing more", () => {
  const { pool, asked } = setUp();
  pool.dispose();
  expect([pool.load("a").state, asked.length]).toEqual(["failed", 0]);
});
