import { GRID_CELLS, GRID_TILES } from "../../src/protocol/units.ts";
import { copyPatch } from "../../src/scene/terrain/patch.ts";
import { BARE_PLAN } from "../../src/scene/terrain/plan.ts";

const byMask = (first) =>
  Array.from({ length: 16 }, (_, mask) => (mask ? [{ picture: first + mask, weight: 1 }] : undefined));

/** The plain ground tiler with four pictures. A border's picture is 100 plus its mask, and a corner's 200 plus. */
export const TILED = {
  ...BARE_PLAN,
  ground: [0, 1, 2, 3].map((picture) => ({ picture, weight: 1 })),
  borders: byMask(100),
  corners: byMask(200),
};

/** A map that has every grid. */
export function mapOf({ tileAt, heightAt = () => 0 }) {
  const grids = [];
  const make = (coord) => {
    const fill = (Cells, read) =>
      Cells.from({ length: GRID_CELLS }, (_, cell) =>
        read(coord.x * GRID_TILES + (cell % GRID_TILES), coord.y * GRID_TILES + Math.floor(cell / GRID_TILES)),
      );
    grids.push({ coord, id: 1n, tiles: fill(Uint16Array, tileAt), heights: fill(Float32Array, heightAt) });
    return grids.at(-1);
  };
  return { grid: (wanted) => grids.find(({ coord }) => coord.x === wanted.x && coord.y === wanted.y) ?? make(wanted) };
}

export function patchOf(land, cut = { x: 0, y: 0 }) {
  return copyPatch(mapOf(land), cut);
}
