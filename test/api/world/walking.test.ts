import fc from "fast-check";
import { expect, test } from "vitest";
import { distance } from "../../../src/base/geometry.ts";
import { lastPassing } from "../../../src/base/ways.ts";
import { fromWirePosition } from "../../../src/protocol/units.ts";
import { onPlain, PLAYER, Tile } from "./support.ts";

/** Its server walks the character in straight lines, and stops it at the first place that `isSolid`. */
async function walker(isSolid = () => false, ground = {}) {
  const set = await onPlain({ permissions: ["player.move", "gob.click"] }, ground);
  const stops = [];
  let here = { x: 550, y: 550 };
  const hear = set.server.send.bind(set.server);
  set.server.send = (message) => {
    hear(message);
    const [, name, , wanted] = set.server.heard.pop() ?? [];
    if (name !== "click") return;
    const goal = fromWirePosition(wanted);
    const end = lastPassing(here, goal, (point) => !isSolid(point));
    stops.push({ ...end, bumped: end !== goal });
    here = end;
    set.clock.after(100, () => set.move(PLAYER, end.x, end.y));
  };
  async function walk(target) {
    set.lua(
      `result = nil s:player():walkTo(${target}, function(arrived) result = arrived end) assert(s:player():walking())`,
    );
    while (set.lua("return result") === undefined) await set.run(500);
    return set.lua("assert(not s:player():walking()) return result");
  }
  return { ...set, stops, walk, here: () => here, bumps: () => stops.filter(({ bumped }) => bumped).length };
}

const inBox = (x, y, w, h) => (point) => Math.abs(point.x - x) < w + 2 && Math.abs(point.y - y) < h + 2;

test("open ground is one click, and crops are walked over", async () => {
  const { walk, stops, put } = await walker();
  put(20, "gfx/terobjs/plants/flax", 580, 550);
  expect([await walk("at(620, 550)"), stops.length]).toEqual([true, 1]);
});

test("it goes round a wall without touching it", async () => {
  const { walk, put, bumps, here } = await walker(inBox(580, 550, 2.75, 44));
  put(20, "gfx/terobjs/wall", 580, 550);
  expect([await walk("at(620, 550)"), bumps()]).toEqual([true, 0]);
  expect(distance(here(), { x: 620, y: 550 })).toBeLessThan(1);
});

test.each([
  ["deep water", { tileAt: (x, y) => (x === 53 && y !== 58 ? Tile.deep : Tile.grass) }],
  ["a cliff", { tileAt: () => Tile.crag, heightAt: (x, y) => (x < 54 ? 0 : y === 58 || y === 59 ? 15 : 30) }],
])("it finds the one gap in %s", async (_, ground) => {
  const { walk, bumps } = await walker(({ x, y }) => Math.floor(x / 11) === 53 && Math.floor(y / 11) !== 58, ground);
  expect([await walk("at(640, 550)"), bumps()]).toEqual([true, 0]);
});

test.each([
  [0, false],
  [1, true],
])("a gate in state %i lets it out of a moat: %s", async (state, arrives) => {
  const isMoat = (x, y) => Math.max(Math.abs(x - 50), Math.abs(y - 50)) === 3 && !(x === 53 && y === 50);
  const { walk, put } = await walker(undefined, { tileAt: (x, y) => (isMoat(x, y) ? Tile.deep : Tile.grass) });
  put(20, "gfx/terobjs/arch/polegate", 588.5, 555.5, { state: [state] });
  expect(await walk("at(640, 550)")).toBe(arrives);
});

test("it learns of what it cannot see by bumping into it", async () => {
  const { walk, bumps } = await walker(inBox(580, 550, 2, 3));
  expect([await walk("at(620, 550)"), bumps() > 0]).toEqual([true, true]);
});

test("it walks up to an object, but does not set out for a place inside one", async () => {
  const { walk, put, here, stops } = await walker(inBox(620, 550, 5.5, 2.75));
  put(20, "gfx/terobjs/crate", 620, 550);
  expect([await walk("at(620, 550)"), stops.length]).toEqual([false, 0]);
  expect(await walk("world:gob():get(20)")).toBe(true);
  expect(distance(here(), { x: 620, y: 550 })).toBeLessThan(12);
});

test("a click by the player ends the walk", async () => {
  const { lua, put, run, click, pixelOf, stops } = await walker();
  put(20, "gfx/terobjs/wall", 580, 550);
  lua("s:player():walkTo(at(620, 550), note)");
  click(pixelOf(540, 540));
  await run(3000);
  expect([lua("return taken()"), stops.length]).toEqual([[false], 1]);
});

test("TypeScript awaits it", async () => {
  const { client, run } = await walker();
  const session = client.session().current();
  const walking = session.player().walkTo(session.world().position(600, 600));
  await run(1000);
  expect(await walking).toBe(true);
});

test("it crosses any scatter of crates without a bump", async () => {
  const crate = fc.record({ x: fc.integer({ min: 570, max: 700 }), y: fc.integer({ min: 500, max: 600 }) });
  const property = fc.asyncProperty(fc.array(crate, { minLength: 10, maxLength: 40 }), async (crates) => {
    const { walk, put, bumps } = await walker((point) => crates.some(({ x, y }) => inBox(x, y, 5.5, 2.75)(point)));
    for (const [index, { x, y }] of crates.entries()) put(20 + index, "gfx/terobjs/crate", x, y);
    expect([await walk("at(730, 550)"), bumps()]).toEqual([true, 0]);
  });
  await fc.assert(property, { seed: 7, numRuns: 8 });
});
