import { createArt } from "../../src/practice/art/index.ts";
import { homesteadLand } from "../../src/practice/land/homestead.ts";
import { GRID_TILES } from "../../src/protocol/units.ts";
import { median } from "../measure.ts";

const FEW = { repeats: 7, warmUp: 1 };

function makeAllArt() {
  const art = createArt();
  for (const name of art.names) art.get(name);
}

function makeIsland() {
  const land = homesteadLand(1);
  for (let y = -GRID_TILES; y < GRID_TILES; y++) {
    for (let x = -GRID_TILES; x < GRID_TILES; x++) {
      land.tileAt(x, y);
      land.heightAt(x, y);
    }
  }
}

export const workloads = [
  {
    id: "practice-art",
    title: "Generate all of the practice world's resource files",
    unit: "ms",
    run: () => median(makeAllArt, FEW),
  },
  {
    id: "practice-land",
    title: "Generate the practice island's objects and its four grids",
    unit: "ms",
    run: () => median(makeIsland, FEW),
  },
];
