import { Emitter } from "../../base/emitter.ts";
import type { Report } from "../../base/errors.ts";
import { distance, lerp, ORIGIN, type Point } from "../../base/geometry.ts";
import { Owner } from "../../base/owner.ts";
import { decodeGrid, GridAssembler, type GridUpdate } from "../../protocol/map/index.ts";
import type { MapChange } from "../../protocol/session/index.ts";
import { cellOfTile, GRID_CELLS, GRID_SIZE, gridOfTile, TILE_SIZE, tileOf } from "../../protocol/units.ts";
import { type ResourceKey, WireError } from "../../protocol/values/index.ts";
import { type Grid, gridKey } from "./grid.ts";
import { GridRequests } from "./grid-requests.ts";
import { Markings } from "./markings.ts";

/** World units round the centre that are asked for: always 3 × 3 grids, so the next one is there before it shows. */
const WANTED_REACH = GRID_SIZE;
/** World units round the centre that a view shows. */
export const VIEW_REACH = 75 * TILE_SIZE;
/** The server trims the map as the player travels. If it does not, the farthest grids go past this, which is 30 MB. */
export const MAX_GRIDS = 512;

/** So many tile ids are remembered while a grid is checked, which spares a look-up at each change of ground. */
const CHECKED_TILES = 16;

export interface MapContext {
  /** Sends one MAPREQ. */
  requestGrid(grid: Point): void;
  readonly report: Report;
  /** For a replay, whose grids come whether or not they were asked for. */
  readonly acceptEveryGrid?: boolean;
}

/** The ground that this session has been sent. Positions are in world units. */
export class WorldMap extends Owner {
  readonly #failed = (error: unknown): void => this.context.report("map.listener", error);
  readonly #arrived = this.own(new Emitter<Grid>(this.#failed));
  readonly #dropped = this.own(new Emitter<Grid>(this.#failed));
  /** A grid has come, for the first time or again. */
  readonly onGrid = this.#arrived.event;
  readonly onDrop = this.#dropped.event;
  readonly markings = new Markings();

  readonly #grids = new Map<string, Grid>();
  readonly #tilesets = new Map<number, ResourceKey>();
  readonly #requests = new GridRequests((grid) => this.context.requestGrid(grid));
  readonly #assembler = new GridAssembler();
  /** Look-ups come in runs on one grid. */
  #lastFound: Grid | undefined;
  #centreGrid = ORIGIN;
  #revision = 0;
  #now = 0;

  constructor(private readonly context: MapContext) {
    super();
  }

  get grids(): Iterable<Grid> {
    return this.#grids.values();
  }

  /** Those that have been given a tileset. */
  get tileIds(): Iterable<number> {
    return this.#tilesets.keys();
  }

  grid(coord: Point): Grid | undefined {
    const last = this.#lastFound;
    if (last?.coord.x !== coord.x || last.coord.y !== coord.y) this.#lastFound = this.#grids.get(gridKey(coord));
    return this.#lastFound;
  }

  /** Asks for the grids near `centre` that are missing. Call it every tick: a request that gets no answer lapses. */
  want(centre: Point): void {
    this.#centreGrid = gridOfTile(tileOf(centre));
    const missing = gridsAround(centre, WANTED_REACH).filter((coord) => !this.grid(coord));
    for (const coord of missing.sort(this.#nearestFirst)) this.#requests.open(coord, this.#now);
  }

  /** Whether all the ground within `VIEW_REACH` has come. */
  readyAround(centre: Point): boolean {
    return gridsAround(centre, VIEW_REACH).every((coord) => this.grid(coord));
  }

  /** The tile id at tile coordinates. */
  tile(tile: Point): number | undefined {
    return this.grid(gridOfTile(tile))?.tiles[cellOfTile(tile)];
  }

  /** Every id in a grid has one. */
  tileset(tileId: number): ResourceKey | undefined {
    return this.#tilesets.get(tileId);
  }

  /** The height of a tile's corner with the lowest x and y. */
  cornerHeight(tile: Point): number | undefined {
    return this.grid(gridOfTile(tile))?.heights[cellOfTile(tile)];
  }

  /** `undefined` until all four corners of the tile have come. */
  heightAt(position: Point): number | undefined {
    const { x, y } = tileOf(position);
    const corner = (right: number, down: number): number =>
      this.cornerHeight({ x: x + right, y: y + down }) ?? Number.NaN;
    const across = position.x / TILE_SIZE - x;
    const upper = lerp(corner(0, 0), corner(1, 0), across);
    const height = lerp(upper, lerp(corner(0, 1), corner(1, 1), across), position.y / TILE_SIZE - y);
    return Number.isNaN(height) ? undefined : height;
  }

  /** The resources of the overlays that cover a tile. */
  overlaysAt(tile: Point): number[] {
    const cell = cellOfTile(tile);
    return this.grid(gridOfTile(tile))?.overlays.flatMap(({ resource, mask }) => (mask[cell] ? resource : [])) ?? [];
  }

  /** Takes the body of a MAPDATA datagram. */
  receive(body: Uint8Array): void {
    try {
      const message = this.#assembler.add(body, this.#now);
      if (message) this.#accept(decodeGrid(message));
    } catch (error) {
      this.context.report("map", error);
    }
  }

  invalidate(change: MapChange): void {
    if (change.action === "refresh") this.#requests.open(change.grid, this.#now);
    else if (change.action === "clear") this.#keepOnly(() => false);
    else if (change.action === "keep") {
      const { min, max } = change;
      this.#keepOnly(({ x, y }) => x >= min.x && x <= max.x && y >= min.y && y <= max.y);
    }
  }

  tick(seconds: number): void {
    this.#now += seconds;
    this.#requests.resend(this.#now);
    this.#assembler.expire(this.#now);
    this.markings.tick(seconds);
  }

  readonly #nearestFirst = (a: Point, b: Point): number =>
    distance(a, this.#centreGrid) - distance(b, this.#centreGrid);

  #accept(update: GridUpdate): void {
    const { coord } = update;
    if (!this.context.acceptEveryGrid && !this.#requests.has(coord)) return;
    for (const [tile, tileset] of update.tilesets) this.#tilesets.set(tile, tileset);
    if (update.tiles) this.#checkTiles(update.tiles);
    const before = this.grid(coord);
    const grid: Grid = {
      coord: { x: coord.x, y: coord.y },
      id: update.id ?? before?.id ?? 0n,
      revision: ++this.#revision,
      tiles: update.tiles ?? before?.tiles ?? new Uint16Array(GRID_CELLS),
      heights: update.heights ?? before?.heights ?? new Float32Array(GRID_CELLS),
      overlays: update.overlays ?? before?.overlays ?? [],
    };
    this.#requests.close(coord);
    this.#grids.set(gridKey(coord), grid);
    this.#lastFound = grid;
    this.#arrived.emit(grid);
    if (this.#grids.size > MAX_GRIDS) {
      this.#drop([...this.grids].reduce((a, b) => (this.#nearestFirst(a.coord, b.coord) >= 0 ? a : b)));
    }
  }

  #checkTiles(tiles: Uint16Array): void {
    const checked = new Int32Array(CHECKED_TILES).fill(-1);
    for (let cell = 0; cell < GRID_CELLS; cell++) {
      const tile = tiles[cell]!;
      if (checked[tile % CHECKED_TILES] === tile) continue;
      checked[tile % CHECKED_TILES] = tile;
      if (!this.#tilesets.has(tile)) throw new WireError("format", `a grid uses the undefined tile ${tile}`);
    }
  }

  #keepOnly(keep: (coord: Point) => boolean): void {
    this.#requests.keepOnly(keep);
    for (const grid of this.#grids.values()) if (!keep(grid.coord)) this.#drop(grid);
  }

  #drop(grid: Grid): void {
    this.#grids.delete(gridKey(grid.coord));
    this.#lastFound = undefined;
    this.#dropped.emit(grid);
  }
}

function gridsAround(centre: Point, reach: number): Point[] {
  const first = gridOfTile(tileOf({ x: centre.x - reach, y: centre.y - reach }));
  const last = gridOfTile(tileOf({ x: centre.x + reach, y: centre.y + reach }));
  const grids: Point[] = [];
  for (let y = first.y; y <= last.y; y++) for (let x = first.x; x <= last.x; x++) grids.push({ x, y });
  return grids;
}
