import { deflateSync } from "node:zlib";
import { rgba } from "../../src/base/color.ts";
import {
  encodeGridRecord,
  encodeHeights,
  encodeMarker,
  encodeRecord,
  HMAP_SIGNATURE,
} from "../../src/protocol/hmap/index.ts";
import { GRID_CELLS } from "../../src/protocol/units.ts";

/** The id of the grid at a place of the tests' world. Half of them are negative, and none fits a double. */
export const gridId = (x, y) =>
  BigInt.asIntN(64, (BigInt(x + 5000) * 10_000n + BigInt(y + 5000)) * 0x9e3779b97f4a7c15n);

export const tilesetsOf = (...names) =>
  names.map((name, priority) => ({ name: `gfx/tiles/${name}`, version: 1, priority }));

export const plainTiling = (name) => ({ tilesets: tilesetsOf(name), tiles: new Uint8Array(GRID_CELLS), covers: [] });

const FLAT = encodeHeights(new Float32Array(GRID_CELLS));

/** The record of the world's grid at `x, y`, in a segment whose origin is at `origin`. */
export function gridRecord(x, y, { tile = "grass", origin = { x: 0, y: 0 }, ...fields } = {}) {
  const coord = { x: x - origin.x, y: y - origin.y };
  const grid = { id: gridId(x, y), segment: 77n, seen: 1_000_000, coord, tiling: plainTiling(tile), heights: FLAT };
  return encodeRecord("grid", encodeGridRecord({ ...grid, ...fields }));
}

export function markRecord(name, x, y, fields = { color: rgba(255, 0, 0) }) {
  return encodeRecord("mark", encodeMarker({ origin: 77n, tile: { x, y }, name, ...fields }));
}

export function hmapOf(...records) {
  return Buffer.concat([HMAP_SIGNATURE, deflateSync(Buffer.concat(records), { level: 1 })]);
}

/** As a browser hands over a file. */
export const picked = (bytes, name = "old.hmap") => new File([bytes], name);
