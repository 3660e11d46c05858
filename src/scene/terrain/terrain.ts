import { mat4 } from "gl-matrix";
import { Box3, Vector3 } from "three";
import { clamp, distance, type Point } from "../../base/geometry.ts";
import { Owner } from "../../base/owner.ts";
import { fromPromise, type Pending } from "../../base/pending.ts";
import { type Grid, gridKey } from "../../game/world/grid.ts";
import { VIEW_REACH, type WorldMap } from "../../game/world/map.ts";
import { GRID_TILES } from "../../protocol/units.ts";
import { ResourceRef } from "../../protocol/values/index.ts";
import { type Piece, type PieceSink, UNCLICKABLE } from "../drawing/piece.ts";
import type { ViewVolume } from "../drawing/view-volume.ts";
import type { Library } from "../library.ts";
import type { Look } from "../materials/look.ts";
import { type Flavour, loadFlavours, scatterFlavours } from "./flavour.ts";
import { meshCut } from "./mesher.ts";
import { CUT_SIZE, CUT_TILES, copyPatch, type Patch } from "./patch.ts";
import { Tilers, type Tiling } from "./tilers.ts";
import { waterLook } from "./water.ts";

/** Building stops for the frame once it has taken this share of the time since the last one, within these limits. */
const BUILD_SHARE = 0.25;
const BUILD_MILLISECONDS = [4, 50] as const;

/** A cut is kept this far beyond sight, so that walking to and fro does not build it again and again. */
const KEEP_REACH = VIEW_REACH + CUT_SIZE;

/** Room above the ground for flavour objects. */
const HEADROOM = 25;

interface TileType {
  readonly key: string;
  readonly tiling: Pending<Tiling>;
  readonly flavours: Pending<Flavour[]>;
}

interface Cut {
  readonly coord: Point;
  readonly matrix: Float32Array;
  /** World units from the centre to its nearest point. */
  distance: number;
  /** The map has changed here since the patch was copied. */
  stale: boolean;
  /** The ground that is to be built, once its tilesets have loaded. */
  waiting?: { readonly patch: Patch; readonly types: ReadonlyMap<number, TileType> };
  built?: { readonly pieces: readonly Piece[]; readonly box: Box3 };
  /** Makes the flavour objects, or gives `undefined` while they load. */
  scatter?: () => Piece[] | undefined;
  flavour?: readonly Piece[];
}

/** The ground round the centre, built a little each frame, nearest first. */
export class Terrain extends Owner {
  readonly #cuts = new Map<string, Cut>();
  readonly #types = new Map<number, TileType>();
  readonly #tilers: Tilers;
  readonly #water: Look;

  constructor(
    private readonly map: WorldMap,
    private readonly library: Library,
  ) {
    super();
    this.#tilers = new Tilers(library);
    this.#water = waterLook(library.quality);
    for (const event of [map.onGrid, map.onDrop]) this.own(event((grid) => this.#markStale(grid)));
    this.own(() => this.#cuts.clear());
  }

  isBuiltAt(position: Point): boolean {
    return this.#cuts.get(gridKey(cutOf(position.x, position.y)))?.built !== undefined;
  }

  update(centre: Point, seconds: number): void {
    const deadline = performance.now() + clamp(seconds * 1000 * BUILD_SHARE, ...BUILD_MILLISECONDS);
    const { flavourReach } = this.library.quality;
    const cuts = this.#cutsAround(centre).filter(
      (cut) => cut.stale || cut.waiting || (cut.scatter && cut.distance < flavourReach),
    );
    for (const cut of cuts.sort((a, b) => a.distance - b.distance)) {
      if (cut.stale) this.#copy(cut);
      this.#build(cut);
      if (cut.distance < flavourReach) this.#scatter(cut);
      if (performance.now() > deadline) break;
    }
  }

  emit(sink: PieceSink, volume: ViewVolume, what: "all" | "flavour"): void {
    for (const { built, flavour = [], matrix, distance } of this.#cuts.values()) {
      if (!built || distance > VIEW_REACH || !volume.holdsBox(built.box)) continue;
      if (what === "all") for (const piece of built.pieces) sink.add(piece, matrix, UNCLICKABLE);
      if (distance < this.library.quality.flavourReach)
        for (const piece of flavour) sink.add(piece, matrix, UNCLICKABLE);
    }
  }

  /** Opens the cuts that have come into sight, drops those far behind, and gives the ones in sight. */
  #cutsAround(centre: Point): Cut[] {
    const first = cutOf(centre.x - VIEW_REACH, centre.y - VIEW_REACH);
    const last = cutOf(centre.x + VIEW_REACH, centre.y + VIEW_REACH);
    for (let y = first.y; y <= last.y; y++) {
      for (let x = first.x; x <= last.x; x++) {
        const coord = { x, y };
        if (this.#cuts.has(gridKey(coord)) || distanceToCut(centre, coord) > VIEW_REACH) continue;
        const matrix = new Float32Array(mat4.fromTranslation([], [x * CUT_SIZE, -y * CUT_SIZE, 0]));
        this.#cuts.set(gridKey(coord), { coord, matrix, distance: 0, stale: true });
      }
    }
    for (const [key, cut] of this.#cuts) {
      cut.distance = distanceToCut(centre, cut.coord);
      if (cut.distance > KEEP_REACH) this.#cuts.delete(key);
    }
    return [...this.#cuts.values()].filter((cut) => cut.distance <= VIEW_REACH);
  }

  /** The grid's own cuts, and the ring round them whose margins reach into it. */
  #markStale({ coord }: Grid): void {
    const side = GRID_TILES / CUT_TILES;
    const touches = (cut: number, grid: number): boolean => cut >= grid * side - 1 && cut <= (grid + 1) * side;
    for (const cut of this.#cuts.values()) cut.stale ||= touches(cut.coord.x, coord.x) && touches(cut.coord.y, coord.y);
  }

  /** What was built before stays in view until its replacement is ready, unless its grid is gone. */
  #copy(cut: Cut): void {
    const patch = copyPatch(this.map, cut.coord);
    cut.stale = false;
    cut.waiting = patch && {
      patch,
      types: new Map([...new Set(patch.tiles)].map((tile) => [tile, this.#typeOf(tile)])),
    };
    if (!patch) cut.built = cut.scatter = cut.flavour = undefined;
  }

  #typeOf(tile: number): TileType {
    // A grid that came without tiles has the id 0 everywhere, which need not stand for anything.
    const tileset = this.map.tileset(tile) ?? new ResourceRef("", 0);
    const key = JSON.stringify(tileset);
    const known = this.#types.get(tile);
    if (known?.key === key) return known;
    const tiling = this.#tilers.load(tileset);
    const flavours = tiling.then(({ resource }) => (resource ? loadFlavours(this.library, resource) : []));
    const type = { key, tiling: fromPromise(tiling), flavours: fromPromise(flavours) };
    this.#types.set(tile, type);
    return type;
  }

  #build(cut: Cut): void {
    if (!cut.waiting || ![...cut.waiting.types.values()].every(({ tiling }) => tiling.value)) return;
    const { patch, types } = cut.waiting;
    const tilingOf = (tile: number): Tiling => types.get(tile)!.tiling.value!;
    const { layers, water, bed } = meshCut(
      patch,
      new Map([...types.keys()].map((tile) => [tile, tilingOf(tile).plan])),
    );
    const pieces = layers.map(({ tile, coat, edge, shape }, order) => ({
      shape,
      order,
      look: tilingOf(tile).coats[coat]![edge ? "edge" : "own"],
    }));
    if (water) pieces.push({ shape: water, look: this.#water, order: 0 });
    const box = new Box3(
      new Vector3(0, -CUT_SIZE, Math.min(...bed)),
      new Vector3(CUT_SIZE, 0, Math.max(...patch.heights) + HEADROOM),
    );
    cut.waiting = undefined;
    cut.built = { pieces, box: box.translate(new Vector3().fromArray(cut.matrix, 12)) };
    cut.scatter = () =>
      [...types.values()].every(({ flavours }) => flavours.value)
        ? scatterFlavours(patch, bed, (tile) => types.get(tile)!.flavours.value!)
        : undefined;
  }

  #scatter(cut: Cut): void {
    const flavour = cut.scatter?.();
    if (!flavour) return;
    cut.flavour = flavour;
    cut.scatter = undefined;
  }
}

function cutOf(x: number, y: number): Point {
  return { x: Math.floor(x / CUT_SIZE), y: Math.floor(y / CUT_SIZE) };
}

function distanceToCut(position: Point, { x, y }: Point): number {
  const nearest = (along: number, cut: number): number => clamp(along, cut * CUT_SIZE, (cut + 1) * CUT_SIZE);
  return distance(position, { x: nearest(position.x, x), y: nearest(position.y, y) });
}
