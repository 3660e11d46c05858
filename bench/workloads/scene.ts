import assert from "node:assert";
import { meshCut } from "../../src/scene/terrain/mesher.ts";
import { copyPatch } from "../../src/scene/terrain/patch.ts";
import { FULL_STYLE } from "../../src/scene/terrain/plan.ts";
import { mapOf, TILED } from "../../test/scene/patches.ts";
import { median } from "../measure.ts";

export const workloads = [
  {
    id: "M2",
    title: "build the mesh of one 25×25 cut",
    unit: "ms",
    baseline: 3.1,
    async run() {
      const map = mapOf({
        tileAt: (x, y) => (Math.floor(x / 7) + 2 * Math.floor(y / 5)) % 3,
        heightAt: (x, y) => 0.11 * (3 * x + 2 * y + ((31 * x * x + 17 * y * y + 7 * x * y) % 23)),
      });
      const plans = new Map([TILED, TILED, TILED].entries());
      // Clicks are held against the map's own heights, so there is no second mesh for them.
      const build = () => meshCut(copyPatch(map, { x: 1, y: 1 }), plans, FULL_STYLE);
      const quads = build().layers.reduce((sum, { shape }) => sum + shape.indices.length / 6, 0);
      assert.equal(quads, 625 + 223);
      return median(build, { warmUp: 50, repeats: 41 });
    },
  },
];
