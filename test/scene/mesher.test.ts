import { expect, test } from "vitest";
import { meshCut } from "../../src/scene/terrain/mesher.ts";
import { CUT_TILES, patchIndex } from "../../src/scene/terrain/patch.ts";
import { patchOf, TILED } from "./patches.ts";

const PLAIN = { ...TILED, ground: [], borders: [], corners: [] };
const squaresOf = ({ shape }) => shape.indices.length / 6;

/** The picture of each square of a layer, by the square's place. */
function pictures({ shape: { attributes } }) {
  const count = attributes.cell.length / 12;
  const entry = (_, square) => {
    const [x, y] = attributes.position.subarray(square * 12);
    return `${x / 11},${Math.abs(y) / 11}: ${attributes.cell[square * 12 + 2]}`;
  };
  return Array.from({ length: count }, entry);
}

test("a lower type spreads over its neighbours, with the pictures for the sides and corners at which it lies", () => {
  const patch = patchOf({ tileAt: (x, y) => (x === 5 && y === 5 ? 0 : 1) });
  const { layers } = meshCut(patch, new Map([0, 1].map((tile) => [tile, TILED])));
  expect(layers.map((layer) => [layer.tile, layer.edge, squaresOf(layer)])).toEqual([
    [1, false, 624],
    [0, false, 1],
    [0, true, 8],
  ]);
  expect(pictures(layers[2])).toEqual([
    "4,4: 204",
    "5,4: 108",
    "6,4: 208",
    "4,5: 104",
    "6,5: 101",
    "4,6: 202",
    "5,6: 102",
    "6,6: 201",
  ]);
});

test("a corner does not count beside a side of the same type", () => {
  const { layers } = meshCut(patchOf({ tileAt: (x) => (x < 0 ? 0 : 1) }), new Map([0, 1].map((tile) => [tile, TILED])));
  expect(pictures(layers[1])).toEqual(Array.from({ length: CUT_TILES }, (_, y) => `0,${y}: 101`));
});

test("neighbouring cuts agree on the height, slope and variants along their seam", () => {
  const land = { tileAt: (x, y) => (x + y > 33 ? 1 : 0), heightAt: (x, y) => 9 * Math.sin(x / 3) + y };
  const varied = { ...PLAIN, variants: [{ low: 0, high: 9, seed: 3 }] };
  const plans = new Map([varied, { ...varied, depth: 5 }].entries());
  const seam = (cut, x) => {
    const points = new Map();
    for (const { coat, shape } of meshCut(patchOf(land, cut), plans).layers) {
      const { position, normal, opacity } = shape.attributes;
      for (let at = 0; at < position.length; at += 3) {
        if (position[at] === x)
          points.set(`${coat} ${position[at + 1]}`, [position[at + 2], normal[at], opacity?.[at / 3]]);
      }
    }
    return points;
  };
  const [left, right] = [seam({ x: 0, y: 0 }, CUT_TILES * 11), seam({ x: 1, y: 0 }, 0)];
  const shared = [...left.keys()].filter((key) => right.has(key));
  expect(shared.length).toBeGreaterThan(CUT_TILES);
  expect(shared.map((key) => left.get(key))).toEqual(shared.map((key) => right.get(key)));
});

test("a bed sinks to its depth away from the shore, and even a narrow river has one", () => {
  const patch = patchOf({ tileAt: (x) => (x === 2 || x === 3 || x >= 12 ? 1 : 0) });
  const { bed, water } = meshCut(patch, new Map([PLAIN, { ...PLAIN, depth: 6 }].entries()));
  expect([2, 4, 12, 20].map((x) => bed[patchIndex(x, 9)])).toEqual([0, 0, 0, -6]);
  expect(bed[patchIndex(3, 9)]).toBeLessThan(-3);
  expect(squaresOf({ shape: water })).toBe(15 * CUT_TILES);
});
