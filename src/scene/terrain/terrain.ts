import type { Point } from "../../base/geometry.ts";
import { Owner } from "../../base/owner.ts";
import { fromPromise } from "../../base/pending.ts";
import { type Grid, gridKey } from "../../game/world/grid.ts";
import { VIEW_REACH, type WorldMap } from "../../game/world/map.ts";
import { GRID_TILES } from "../../protocol/units.ts";
import { ResourceRef } from "../../protocol/values/index.ts";
import { type PieceSink, UNCLICKABLE } from "../drawing/piece.ts";
import type { ViewVolume } from "../drawing/view-volume.ts";
import type { Library } from "../library.ts";
import type { Settings } from "../quality.ts";
import { Cut, type CutContext, distanceToCut, type TileType } from "./cut.ts";
import { loadFlavours } from "./flavour.ts";
import { CUT_SIZE, CUT_TILES, copyPatch } from "./patch.ts";
import { Relief } from "./relief.ts";
import { Tilers } from "./tilers.ts";

/** The main thread's share of building, which is copying the map and scattering flavour objects, stops after this. */
const FRAME_BUDGET_MILLISECONDS = 4;

/** A cut is kept this far beyond sight, so that walking to and fro does not build it again and again. */
const KEEP_REACH = VIEW_REACH + CUT_SIZE;

/** The ground round the centre, built nearest first. */
export class Terrain extends Owner {
  readonly relief: Relief;
  readonly #cuts = new Map<string, Cut>();
  /** By tile id, each with the tileset that the id stood for. */
  readonly #types = new Map<number, TileType & { readonly key: string }>();
  readonly #tilers: Tilers;
  readonly #context: CutContext;
  #flavourReach = 0;

  constructor(
    private readonly map: WorldMap,
    private readonly library: Library,
    { meshers, water }: Pick<CutContext, "meshers" | "water">,
  ) {
    super();
    this.relief = this.own(new Relief(map, () => 0));
    this.#tilers = new Tilers(library);
    this.#context = {
      meshers,
      water,
      typeOf: (tile) => this.#typeOf(tile),
      failed: (error) => library.report("terrain", error),
    };
    for (const event of [map.onGrid, map.onDrop]) this.own(event((grid) => this.#markStale(grid)));
    this.own(() => {
      for (const cut of this.#cuts.values()) cut.dispose();
      this.#cuts.clear();
    });
  }

  isBuiltAt(position: Point): boolean {
    return this.#cuts.get(gridKey(cutOf(position.x, position.y)))?.ground !== undefined;
  }

  update(centre: Point, { flavourReach, flavor }: Settings): void {
    const deadline = performance.now() + FRAME_BUDGET_MILLISECONDS;
    this.#flavourReach = flavourReach;
    for (const cut of this.#cutsAround(centre)) {
      if (cut.stale) cut.rebuild(copyPatch(this.map, cut.coord));
      else cut.hurry();
      if (cut.distance < flavourReach) cut.scatter(flavor / 100);
      if (performance.now() > deadline) break;
    }
  }

  emit(sink: PieceSink, volume: ViewVolume, what: "all" | "flavour"): void {
    for (const { ground, flavour, matrix, distance } of this.#cuts.values()) {
      if (!ground || distance > VIEW_REACH || !volume.holdsBox(ground.box)) continue;
      if (what === "all") for (const piece of ground.pieces) sink.add(piece, matrix, UNCLICKABLE);
      if (distance < this.#flavourReach) for (const piece of flavour) sink.add(piece, matrix, UNCLICKABLE);
    }
  }

  /** Opens the cuts that have come into sight, drops those far behind, and gives the ones in sight, nearest first. */
  #cutsAround(centre: Point): Cut[] {
    const first = cutOf(centre.x - VIEW_REACH, centre.y - VIEW_REACH);
    const last = cutOf(centre.x + VIEW_REACH, centre.y + VIEW_REACH);
    for (let y = first.y; y <= last.y; y++) {
      for (let x = first.x; x <= last.x; x++) {
        const coord = { x, y };
        if (this.#cuts.has(gridKey(coord)) || distanceToCut(centre, coord) > VIEW_REACH) continue;
        this.#cuts.set(gridKey(coord), new Cut(coord, this.#context));
      }
    }
    for (const [key, cut] of this.#cuts) {
      cut.distance = distanceToCut(centre, cut.coord);
      if (cut.distance <= KEEP_REACH) continue;
      cut.dispose();
      this.#cuts.delete(key);
    }
    return [...this.#cuts.values()].filter((cut) => cut.distance <= VIEW_REACH).sort((a, b) => a.distance - b.distance);
  }

  /** The grid's own cuts, and the ring round them whose margins reach into it. */
  #markStale({ coord }: Grid): void {
    const side = GRID_TILES / CUT_TILES;
    const touches = (cut: number, grid: number): boolean => cut >= grid * side - 1 && cut <= (grid + 1) * side;
    for (const cut of this.#cuts.values()) cut.stale ||= touches(cut.coord.x, coord.x) && touches(cut.coord.y, coord.y);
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
}

function cutOf(x: number, y: number): Point {
  return { x: Math.floor(x / CUT_SIZE), y: Math.floor(y / CUT_SIZE) };
}
