import { createHash } from "node:crypto";
import { contains, type Point } from "../../../base/geometry.ts";
import {
  compressedLayer,
  encodeGrid,
  heightLayer,
  idLayer,
  overlayLayers,
  splitGrid,
  tileLayer,
} from "../../../protocol/map/index.ts";
import { GRID_CELLS, GRID_TILES } from "../../../protocol/units.ts";
import { TILES } from "../../art/catalogue/index.ts";
import type { Land } from "../../land/land.ts";
import { HEIGHT_STEP } from "../../land/terrain.ts";
import type { IdOf, ResourceIds } from "../resource-ids.ts";

/** The land as MAPDATA. A grid is encoded when it is first asked for. */
export class Grids {
  /** By transfer id. A grid never changes, so it keeps its id, and two lossy attempts complete each other. */
  readonly #pieces = new Map<number, readonly Uint8Array[]>();

  constructor(
    private readonly land: Land,
    private readonly resources: ResourceIds,
  ) {}

  /** None for a grid outside the world. `bind` tells the client of the overlays that it may meet. */
  pieces(coord: Point, bind: IdOf): readonly Uint8Array[] {
    const { grids, overlays = [] } = this.land;
    if (!contains(grids, coord)) return [];
    for (const { name } of overlays) bind(name);
    const transfer = coord.x - grids.x + (coord.y - grids.y) * grids.w;
    if (!this.#pieces.has(transfer)) this.#pieces.set(transfer, splitGrid(transfer, this.#encode(coord)));
    return this.#pieces.get(transfer)!;
  }

  #encode(coord: Point): Uint8Array {
    const tiles = new Uint16Array(GRID_CELLS);
    const heights = new Float32Array(GRID_CELLS);
    const overlays = (this.land.overlays ?? []).map((overlay) => ({ ...overlay, mask: new Uint8Array(GRID_CELLS) }));
    for (let cell = 0; cell < GRID_CELLS; cell++) {
      const x = coord.x * GRID_TILES + (cell % GRID_TILES);
      const y = coord.y * GRID_TILES + Math.floor(cell / GRID_TILES);
      tiles[cell] = TILES.indexOf(this.land.tileAt(x, y));
      heights[cell] = this.land.heightAt(x, y);
      for (const { mask, covers } of overlays) mask[cell] = Number(covers(x, y));
    }
    const covered = overlays.flatMap(({ name, mask }) =>
      mask.includes(1) ? { resource: this.resources.id(name), mask } : [],
    );
    const tilesets = new Map([...new Set(tiles)].map((tile) => [tile, this.resources.ref(TILES[tile]!)]));
    // Clients file their explored maps by grid id, so the same ground has the same id in every run.
    const digest = createHash("sha256").update(`${coord.x},${coord.y}`).update(tiles).update(heights).digest();
    const layers = [idLayer(digest.readBigInt64LE()), tileLayer(tiles, tilesets), heightLayer(heights, HEIGHT_STEP)];
    // The official client crashes on a grid that has never had its overlays set, even to none.
    return encodeGrid(coord, [compressedLayer([...layers, ...overlayLayers(covered)])]);
  }
}
