import { allOf, mapPending, type Pending, Priority } from "../../base/pending.ts";
import {
  COVER_BYTES,
  cover,
  type Ground,
  HEIGHT_STEP,
  MAX_COVERS,
  MAX_RESOURCE_NAME,
  narrowed,
  type Tileset,
} from "../../protocol/hmap/index.ts";
import { GRID_CELLS } from "../../protocol/units.ts";
import { ResourceRef } from "../../protocol/values/index.ts";
import type { ResourcePool } from "../../resources/pool.ts";
import type { Grid } from "../world/grid.ts";
import type { World } from "../world/world.ts";

/** A tileset with this tag is a passing state of the ground, such as snow. The map keeps what lay under it. */
const PASSING_TAG = "norepl";

function fitted({ name, version }: ResourceRef): ResourceRef {
  return new ResourceRef(name.slice(0, MAX_RESOURCE_NAME), version);
}

/** A grid as the map records it, once the server has named its resources. */
export function groundOf({ map, resources }: World, grid: Grid): Pending<Ground> {
  const used = new Set<number>();
  for (let cell = 0, last = -1; cell < GRID_CELLS; cell++) {
    if (grid.tiles[cell] === last) continue;
    last = grid.tiles[cell]!;
    used.add(last);
  }
  // A higher id lies on top.
  const ids = [...used].sort((a, b) => a - b);
  const overlays = grid.overlays.slice(0, MAX_COVERS);
  const keys = [
    ...ids.map((id) => map.tileset(id) ?? new ResourceRef("", 0)),
    ...overlays.map((each) => each.resource),
  ];
  return mapPending(allOf(keys.map((key) => resources.ref(key))), (refs) => {
    const indexOf = new Uint16Array(ids.at(-1)! + 1);
    for (const [index, id] of ids.entries()) indexOf[id] = index;
    const tiles = new Uint16Array(GRID_CELLS);
    for (let cell = 0; cell < GRID_CELLS; cell++) tiles[cell] = indexOf[grid.tiles[cell]!]!;
    const covers = overlays.map(({ mask }, index) => {
      const bits = new Uint8Array(COVER_BYTES);
      for (let cell = 0; cell < GRID_CELLS; cell++) if (mask[cell]) cover(bits, cell);
      return { resource: fitted(refs[ids.length + index]!), bits };
    });
    return {
      tilesets: ids.map((_, index) => ({ ...fitted(refs[index]!), priority: Math.min(255, index) })),
      tiles: narrowed(tiles, ids.length),
      covers: covers.filter(({ resource }) => resource.name !== ""),
      heights: grid.heights,
    };
  });
}

/** For each of one grid's tilesets, its index in another, or -1. */
function matchTilesets(of: Ground, among: Ground): number[] {
  const indexByName = new Map(among.tilesets.map(({ name }, index) => [name, index]));
  return of.tilesets.map(({ name }) => indexByName.get(name) ?? -1);
}

/** The tilesets of `now` that lie where `before` has another. */
function newcomers(now: Ground, before: Ground): Set<number> {
  const matches = matchTilesets(now, before);
  const found = new Set<number>();
  for (let cell = 0; cell < GRID_CELLS; cell++) {
    if (matches[now.tiles[cell]!] !== before.tiles[cell]) found.add(now.tiles[cell]!);
  }
  return found;
}

export function isSameGround(now: Ground, before: Ground): boolean {
  const sameCovers =
    now.covers.length === before.covers.length &&
    now.covers.every(({ resource, bits }, index) => {
      const other = before.covers[index]!;
      return resource.name === other.resource.name && bits.every((byte, at) => byte === other.bits[at]);
    });
  for (let cell = 0; cell < GRID_CELLS; cell++) {
    if (Math.abs(now.heights[cell]! - before.heights[cell]!) > HEIGHT_STEP) return false;
  }
  return sameCovers && newcomers(now, before).size === 0;
}

/** `now`, with the tiles of `before` where its own are passing. Only the tilesets of changed tiles are loaded. */
export async function underPassingTiles(now: Ground, before: Ground, pool: ResourcePool): Promise<Ground> {
  const passing = new Set<number>();
  await Promise.allSettled(
    [...newcomers(now, before)].map(async (index) => {
      const { name, version } = now.tilesets[index]!;
      const resource = await pool.load(name, version, Priority.background).promise;
      if (resource.first("tileset2")?.tags.includes(PASSING_TAG)) passing.add(index);
    }),
  );
  if (passing.size === 0) return now;
  const tilesets: Tileset[] = [...now.tilesets];
  const matches = matchTilesets(before, now);
  const tiles = Uint16Array.from(now.tiles, (tile, cell) => {
    if (!passing.has(tile)) return tile;
    const under = before.tiles[cell]!;
    if (matches[under]! < 0) matches[under] = tilesets.push(before.tilesets[under]!) - 1;
    return matches[under]!;
  });
  return { ...now, tilesets, tiles: narrowed(tiles, tilesets.length) };
}
