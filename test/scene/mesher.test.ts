import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isBroken } from "../../src/resources/tile-kinds.ts";
import { meshCut as mesh } from "../../src/scene/terrain/mesher.ts";
import { CUT_TILES, patchIndex } from "../../src/scene/terrain/patch.ts";
import { FULL_STYLE } from "../../src/scene/terrain/plan.ts";
import { patchOf, TILED } from "./patches.ts";

const meshCut = (patch, plans, style = {}) => mesh(patch, plans, { ...FULL_STYLE, ...style });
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

test("the options leave out edges and variants", () => {
  const patch = patchOf({ tileAt: (x) => (x < 9 ? 0 : 1) });
  const plans = new Map([0, 1].map((tile) => [tile, { ...TILED, variants: [{ low: 0, high: 9, seed: 3 }] }]));
  const kinds = (style) => new Set(meshCut(patch, plans, style).layers.map(({ coat, edge }) => (edge ? "edge" : coat)));
  expect([{}, { transitions: false }, { groundBlend: 0 }].map(kinds)).toEqual([
    new Set([0, 1, "edge"]),
    new Set([0, 1]),
    new Set([0, "edge"]),
  ]);
});

describe("rock", () => {
  const RIDGED = { ...PLAIN, ridgeHeight: 20 };
  const column = ({ attributes }, name, axis) => [...attributes[name]].filter((_, at) => at % 3 === axis);
  const step = (height, tileAt = () => 0) => patchOf({ tileAt, heightAt: (x) => 100 + (x > 5 ? height : 0) });
  const plans = new Map([RIDGED, PLAIN].entries());

  test("a step above the threshold is a cliff that faces the low side, with level ground on both sides", () => {
    const { faces, layers, surface } = meshCut(step(30), plans);
    expect(surface.broken.size).toBe(CUT_TILES);
    expect(new Set(column(layers[0].shape, "position", 2))).toEqual(new Set([100, 130]));
    expect(Math.min(...column(layers[0].shape, "normal", 2))).toBe(1);
    expect(Math.max(...column(faces[0].shape, "normal", 0))).toBeLessThan(-0.5);
  });

  test("a step of just the threshold is a slope, and so is one beside ground without ridges", () => {
    expect(meshCut(step(20), plans).faces).toEqual([]);
    expect(
      meshCut(
        step(30, (_, y) => y & 1),
        plans,
      ).faces,
    ).toEqual([]);
  });

  test("on flat terrain a cliff stands on the plane, at its own height or at one tile's", () => {
    const extents = [{ flatTerrain: true }, { flatTerrain: true, simpleCliffs: true }].map((style) => {
      const { faces, layers } = meshCut(step(30), plans, style);
      return [layers[0], faces[0]].map(({ shape }) => Math.max(...column(shape, "position", 2).map(Math.abs)));
    });
    expect(extents).toEqual([
      [0, 30],
      [0, 11],
    ]);
  });

  test("any heights give a surface without holes, broken just where walking is", () => {
    const heights = fc.array(fc.constantFrom(0, 12, 25, 40, 70), { minLength: 36, maxLength: 36 });
    const check = (values) => {
      // The rough ground lies across the seam of two cuts.
      const heightAt = (x, y) => (x >= 22 && x < 28 && y >= 2 && y < 8 ? values[x - 22 + 6 * (y - 2)] : 0);
      const cuts = [0, 1].map((x) => meshCut(patchOf({ tileAt: () => 0, heightAt }, { x, y: 0 }), plans));
      const open = new Map();
      for (const [cut, { layers, faces }] of cuts.entries()) {
        for (const { attributes, indices } of [...layers, ...faces].map(({ shape }) => shape)) {
          const place = (index) =>
            [...attributes.position.subarray(indices[index] * 3, indices[index] * 3 + 3)].map((value, axis) =>
              Math.round((value + (axis === 0 ? cut * 275 : 0)) * 20 + 0.13),
            );
          for (let index = 0; index < indices.length; index++) {
            const [from, to] = [place(index), place(index % 3 === 2 ? index - 2 : index + 1)];
            // Upright edges in a square's midst are shared piecewise, and those round the two cuts with nobody.
            if (from[0] === to[0] && (from[1] === to[1] || from[0] % 11_000 === 0)) continue;
            if (from[1] === to[1] && from[1] % 5500 === 0) continue;
            const forward = String(from) < String(to);
            const key = forward ? `${from} ${to}` : `${to} ${from}`;
            open.set(key, (open.get(key) ?? 0) + (forward ? 1 : -1));
          }
        }
      }
      expect([...open].filter(([, count]) => count !== 0)).toEqual([]);
      for (let y = 0; y < 10; y++) {
        for (let x = 20; x < 25; x++)
          expect(cuts[0].surface.broken.has(patchIndex(x, y))).toBe(isBroken(() => 20, heightAt, x, y));
      }
    };
    fc.assert(fc.property(heights, check), { seed: 7, numRuns: 12 });
  });

  test("walls face open ground of a higher type, and no other rock", () => {
    const tileAt = (x, y) => (x === 5 && y === 5 ? 3 : x === 9 && y === 9 ? 0 : 1 + (x & 1));
    const rock = { ...PLAIN, walled: true };
    const { faces } = meshCut(patchOf({ tileAt }), new Map([PLAIN, rock, rock, PLAIN].entries()));
    const inward = faces.flatMap(({ shape }) => {
      const [xs, ys] = [0, 1].map((axis) => column(shape, "position", axis));
      const [east, north] = [0, 1].map((axis) => column(shape, "normal", axis));
      return xs.map((x, at) => (60.5 - x) * east[at] + (-60.5 - ys[at]) * north[at] > 0);
    });
    expect(inward).toEqual(Array(4 * 3 * 4).fill(true));
  });
});
