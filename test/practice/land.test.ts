import { describe, expect, test } from "vitest";
import { distance, FULL_TURN, lerp } from "../../src/base/geometry.ts";
import { isWater, THINGS, TILES } from "../../src/practice/art/catalogue/index.ts";
import { flatLand } from "../../src/practice/land/flat.ts";
import { homesteadLand } from "../../src/practice/land/homestead.ts";
import { clearance } from "../../src/practice/land/land.ts";
import { centreOfTile, GRID_TILES, TILE_SIZE, tileOf } from "../../src/protocol/units.ts";

const SEEDS = [0, 1, 2, 7, 2027, -5];

const solid = ({ kind }) => !THINGS[kind].passable;
const extentOf = ({ kind }) => THINGS[kind].radius + (THINGS[kind].reach ?? 0);

function circle({ x, y }, radius) {
  return Array.from({ length: 12 }, (_, step) => ({
    x: x + radius * Math.cos((step / 12) * FULL_TURN),
    y: y + radius * Math.sin((step / 12) * FULL_TURN),
  }));
}

/** Points along the line that a footprint lies round. */
function spineOf({ kind, position, angle }) {
  const { reach = 0 } = THINGS[kind];
  return [-1, -0.5, 0, 0.5, 1].map((share) => ({
    x: position.x + share * reach * Math.cos(angle),
    y: position.y + share * reach * Math.sin(angle),
  }));
}

function* tilesOf({ grids }) {
  for (let y = grids.y * GRID_TILES; y < (grids.y + grids.h) * GRID_TILES; y++) {
    for (let x = grids.x * GRID_TILES; x < (grids.x + grids.w) * GRID_TILES; x++) yield [x, y];
  }
}

describe.each(SEEDS)("the homestead of seed %i", (seed) => {
  const land = homesteadLand(seed);
  const near = (point, radius) =>
    land.things.filter((thing) => distance(thing.position, point) < radius + extentOf(thing));

  const isDry = (point) => land.walkable(point) && !isWater(land.tileAt(tileOf(point).x, tileOf(point).y));

  test("is an island in a level sea, with a grid of that all round, and with its mine has every kind of ground", () => {
    const kinds = new Set();
    const faults = [];
    for (const [x, y] of tilesOf(land)) {
      const tile = land.tileAt(x, y);
      kinds.add(tile);
      if (Math.max(Math.abs(x), Math.abs(y)) < GRID_TILES || land.mine.holds(centreOfTile({ x, y }))) continue;
      if (!isWater(tile) || land.heightAt(x, y) !== 0) faults.push([x, y]);
    }
    expect(faults).toEqual([]);
    expect(kinds).toEqual(new Set(TILES));
  });

  test("lets one walk to the mine, and round the crag's cliffs to its top", () => {
    const reached = new Set(["0,0"]);
    for (const key of reached) {
      const [x, y] = key.split(",").map(Number);
      for (const tile of [
        { x: x + 1, y },
        { x: x - 1, y },
        { x, y: y + 1 },
        { x, y: y - 1 },
      ])
        if (Math.hypot(tile.x, tile.y) < 60 && land.walkable(centreOfTile(tile))) reached.add(`${tile.x},${tile.y}`);
    }
    const mouth = tileOf(land.mine.passages[0].from);
    const [foot, cliff, top] = [0, 1, 3].map((north) => reached.has(`${mouth.x},${mouth.y - north}`));
    expect({ foot, cliff, top }).toEqual({ foot: true, cliff: false, top: true });
    expect(land.heightAt(mouth.x, mouth.y - 3) - land.heightAt(mouth.x, mouth.y)).toBeGreaterThan(20);
  });

  test("starts a player on open ground, in sight of the house, the stones, trees and the boat", () => {
    expect(circle(land.spawn, 2 * TILE_SIZE).every(land.walkable)).toBe(true);
    expect(near(land.spawn, 2 * TILE_SIZE)).toEqual([]);
    const kinds = near(land.spawn, 14 * TILE_SIZE).map(({ kind }) => kind);
    expect(kinds).toEqual(expect.arrayContaining(["longhouse", "standingStone", "spruce", "boat"]));
  });

  test("has berry bushes a few steps from the spawn, with nothing in between", () => {
    const close = near(land.spawn, 5 * TILE_SIZE);
    const reachable = close.filter((bush) => {
      const way = Array.from({ length: 20 }, (_, step) => ({
        x: lerp(land.spawn.x, bush.position.x, step / 20),
        y: lerp(land.spawn.y, bush.position.y, step / 20),
      }));
      return (
        bush.kind.endsWith("Bush") &&
        close.every((other) => other === bush || way.every((point) => clearance(other, point) > 2))
      );
    });
    expect(reachable.length).toBeGreaterThanOrEqual(2);
  });

  test("has 1,000 to 2,000 things, of which only the jetty and the boat are in water", () => {
    expect(land.things.length).toBeGreaterThan(1000);
    expect(land.things.length).toBeLessThan(2000);
    const outlineOf = (thing) => spineOf(thing).flatMap((point) => circle(point, THINGS[thing.kind].radius));
    const wet = land.things.filter((thing) => thing.kind !== "jetty" && !outlineOf(thing).every(isDry));
    expect(wet.map(({ kind }) => kind)).toEqual(["boat"]);
    expect(outlineOf(wet[0]).some(isDry)).toBe(false);
  });

  test("has nothing inside something else", () => {
    const clashes = land.things.flatMap((thing) =>
      near(thing.position, extentOf(thing))
        .filter(
          (other) =>
            other !== thing && spineOf(thing).some((point) => clearance(other, point) < THINGS[thing.kind].radius),
        )
        .map((other) => `${thing.kind} in ${other.kind}`),
    );
    expect(clashes).toEqual([]);
  });

  test("gives villagers and every kind of animal dry, open ground to roam", () => {
    expect(new Set(land.haunts.map(({ who }) => who))).toEqual(new Set(["villager", "sheep", "hen", "deer", "hare"]));
    for (const { who, center, radius } of land.haunts) {
      expect(circle(center, radius).every(land.walkable), who).toBe(true);
      expect(
        land.things.filter((thing) => solid(thing) && clearance(thing, center) < radius),
        who,
      ).toEqual([]);
    }
  });
});

test("a seed always gives the same land, and another seed another", () => {
  expect(homesteadLand(1).things).toEqual(homesteadLand(1).things);
  expect(homesteadLand(1).things).not.toEqual(homesteadLand(2).things);
  expect(homesteadLand(1).heightAt(-20, 50)).not.toBe(homesteadLand(2).heightAt(-20, 50));
});

test("flat land is level grass with a bound, and holds only what it is given", () => {
  const things = [{ kind: "well", position: { x: 40, y: 0 }, angle: 0, shape: 0 }];
  const land = flatLand({ things });
  expect([land.tileAt(150, -3), land.heightAt(150, -3), land.things, land.haunts]).toEqual([
    "gfx/tiles/grass",
    0,
    things,
    [],
  ]);
  expect([land.walkable(land.spawn), land.walkable({ x: 150 * TILE_SIZE, y: 0 })]).toEqual([true, false]);
});

test("a long thing's footprint turns with it", () => {
  const fence = { kind: "fence", position: { x: 0, y: 0 }, angle: FULL_TURN / 4, shape: 0 };
  expect(clearance(fence, { x: 0, y: 8 })).toBeLessThan(0);
  expect(clearance(fence, { x: 8, y: 0 })).toBeCloseTo(7);
});
