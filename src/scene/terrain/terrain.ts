import type { Point } from "../../base/geometry.ts";
import { Owner } from "../../base/owner.ts";
import { fromPromise } from "../../base/pending.ts";
import { type Grid, gridKey } from "../../game/world/grid.ts";
import { VIEW_REACH, type WorldMap } from "../../game/world/map.ts";
import { GRID_TILES, TILE_SIZE } from "../../protocol/units.ts";
import { ResourceRef } from "../../protocol/values/index.ts";
import { type Piece, type PieceSink, UNCLICKABLE } from "../drawing/piece.ts";
import type { ViewVolume } from "../drawing/view-volume.ts";
import type { Library } from "../library.ts";
import type { Settings } from "../quality.ts";
import type { Studio } from "../studio.ts";
import { type BuiltCut, Cut, type CutContext, distanceToCut, type TileType } from "./cut.ts";
import { loadFlavours } from "./flavour.ts";
import { GroundMarkings } from "./markings.ts";
import { CUT_SIZE, CUT_TILES, copyPatch, sample } from "./patch.ts";
import { FULL_STYLE } from "./plan.ts";
import { Relief } from "./relief.ts";
import type { Place } from "./surface.ts";
import { Tilers } from "./tilers.ts";

/** The main thread's share of building, which is copying the map and scattering flavour objects, stops after this. */
const FRAME_BUDGET_MILLISECONDS = 3;

/** A cut is kept this far beyond sight, so that walking to and fro does not build it again and again. */
const KEEP_REACH = VIEW_REACH + CUT_SIZE;

/** The ground round the centre, built nearest first. */
export class Terrain extends Owner {
  readonly relief: Relief;
  /** Rises whenever a cut is built or decorated. */
  revision = 0;
  readonly #cuts = new Map<string, Cut>();
  /** By tile id, each with the tileset that the id stood for. */
  readonly #types = new Map<number, TileType & { readonly key: string }>();
  readonly #tilers: Tilers;
  readonly #context: CutContext;
  readonly #markings: GroundMarkings;
  #settings: Settings;
  #style = FULL_STYLE;

  constructor(
    private readonly map: WorldMap,
    private readonly library: Library,
    { meshers, water, settings }: Pick<Studio, "meshers" | "water" | "settings">,
  ) {
    super();
    this.relief = this.own(new Relief(map, (position) => this.#depthAt(position)));
    this.#markings = new GroundMarkings(map, library);
    this.#settings = settings;
    this.#adopt(settings);
    this.#tilers = new Tilers(library);
    this.#context = {
      meshers,
      water,
      typeOf: (tile) => this.#typeOf(tile),
      built: (cut) => {
        this.revision++;
        if (cut.water) this.relief.deepened();
      },
      failed: (error) => library.report("terrain", error),
    };
    for (const event of [map.onGrid, map.onDrop]) this.own(event((grid) => this.#markStale(grid)));
    this.own(() => {
      for (const cut of this.#cuts.values()) cut.dispose();
      this.#cuts.clear();
    });
  }

  isBuiltAt(position: Point): boolean {
    return this.#builtAt(position) !== undefined;
  }

  /** Where mist rises, in scene space. */
  get sprays(): Place[] {
    return [...this.#cuts.values()].flatMap(({ flavour, matrix }) =>
      flavour.sprays.map(([x, y, z]): Place => [x + matrix[12]!, y + matrix[13]!, z]),
    );
  }

  update(centre: Point, settings: Settings): void {
    const deadline = performance.now() + FRAME_BUDGET_MILLISECONDS;
    if (settings !== this.#settings) this.#adopt(settings);
    for (const cut of this.#cutsAround(centre)) {
      if (cut.stale) cut.rebuild(copyPatch(this.map, cut.coord), this.#style);
      else cut.hurry();
      if (cut.distance < settings.flavourReach && cut.scatter(settings.flavor / 100)) this.revision++;
      if (performance.now() > deadline) break;
    }
  }

  /** `rocks` are the cliffs and walls, and `casters` has the flavour objects too. */
  emit(sink: PieceSink, volume: ViewVolume, what: "all" | "casters" | "rocks"): void {
    const { flavourReach, showGrid } = this.#settings;
    for (const { ground, flavour, matrix, distance } of this.#cuts.values()) {
      if (!ground || distance > VIEW_REACH || !volume.holdsBox(ground.box)) continue;
      const add = (pieces: readonly Piece[]): void => {
        for (const piece of pieces) sink.add(piece, matrix, UNCLICKABLE);
      };
      add(ground.rocks);
      if (what !== "rocks" && distance < flavourReach) add(flavour.pieces);
      if (what !== "all") continue;
      add(ground.pieces);
      add(this.#markings.of(ground, showGrid));
    }
  }

  #adopt(settings: Settings): void {
    const { groundBlend, transitions, flatTerrain, simpleCliffs } = settings;
    const style = { groundBlend, transitions, flatTerrain, simpleCliffs: simpleCliffs && flatTerrain };
    if (JSON.stringify(style) !== JSON.stringify(this.#style)) for (const cut of this.#cuts.values()) cut.stale = true;
    this.#settings = settings;
    this.#style = style;
  }

  #builtAt({ x, y }: Point): BuiltCut | undefined {
    return this.#cuts.get(gridKey(cutOf(x, y)))?.ground;
  }

  #depthAt(position: Point): number {
    const cut = this.#builtAt(position);
    if (!cut?.water) return 0;
    const [x, y] = [position.x / TILE_SIZE - cut.patch.origin.x, position.y / TILE_SIZE - cut.patch.origin.y];
    return sample(cut.surface.heights, x, y) - sample(cut.bed, x, y);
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
    const flavours = tiling.then((loaded) => loadFlavours(this.library, loaded));
    const type = { key, tiling: fromPromise(tiling), flavours: fromPromise(flavours) };
    this.#types.set(tile, type);
    return type;
  }
}

function cutOf(x: number, y: number): Point {
  return { x: Math.floor(x / CUT_SIZE), y: Math.floor(y / CUT_SIZE) };
}
