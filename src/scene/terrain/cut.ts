import { mat4 } from "gl-matrix";
import { Box3, Vector3 } from "three";
import { clamp, distance, type Point } from "../../base/geometry.ts";
import type { Disposable } from "../../base/owner.ts";
import { allOf, chain, Deferred, firstOf, mapPending, type Pending, Priority, ready } from "../../base/pending.ts";
import type { Piece } from "../drawing/piece.ts";
import type { Look } from "../materials/look.ts";
import { decorate, type Flavours } from "./flavour.ts";
import type { CutMesh } from "./mesher.ts";
import type { Meshers } from "./meshers.ts";
import { CUT_SIZE, type Patch } from "./patch.ts";
import type { Style } from "./plan.ts";
import type { Decoration } from "./served-flavours.ts";
import { MAX_VARIANTS, type Tiling } from "./tilers.ts";
import { WALL_HEIGHT } from "./walls.ts";

export interface TileType {
  readonly tiling: Pending<Tiling>;
  readonly flavours: Pending<Flavours>;
}

/** What all the cuts of one view share. */
export interface CutContext {
  readonly meshers: Meshers;
  readonly water: Look;
  typeOf(tile: number): TileType;
  built(cut: BuiltCut): void;
  failed(error: unknown): void;
}

export interface BuiltCut extends CutMesh {
  readonly pieces: readonly Piece[];
  /** Cliffs and walls, which cast shadows. */
  readonly rocks: readonly Piece[];
  readonly box: Box3;
  readonly patch: Patch;
  readonly types: ReadonlyMap<number, TileType>;
}

/** Room above the ground for walls and flavour objects. */
const HEADROOM = WALL_HEIGHT + 10;
const BARE = { pieces: [], sprays: [] };

/** One cut of ground. What it shows stays until a replacement is whole, and so also if that fails. */
export class Cut implements Disposable {
  readonly matrix: Float32Array;
  /** World units from the centre to its nearest point. */
  distance = 0;
  /** The map, or the way to draw it, has changed since it was last built. */
  stale = true;
  ground: BuiltCut | undefined;
  flavour: Required<Decoration> = BARE;
  /** The share of the flavour objects that are there; none until they have been scattered on this ground. */
  #density: number | undefined;
  #building: { readonly result: Pending<unknown>; readonly abandoned: Deferred<undefined> } | undefined;

  constructor(
    readonly coord: Point,
    private readonly context: CutContext,
  ) {
    this.matrix = new Float32Array(mat4.fromTranslation([], [coord.x * CUT_SIZE, -coord.y * CUT_SIZE, 0]));
  }

  /** Parks until the tilesets have loaded, and then has a worker build it. Without a patch it shows nothing. */
  rebuild(patch: Patch | undefined, style: Style): void {
    this.dispose();
    this.stale = false;
    if (!patch) {
      this.ground = undefined;
      this.flavour = BARE;
      return;
    }
    const types = new Map([...new Set(patch.tiles)].map((tile) => [tile, this.context.typeOf(tile)]));
    const abandoned = new Deferred<undefined>();
    const loaded = firstOf<unknown>([abandoned, allOf([...types.values()].map(({ tiling }) => tiling))]);
    const result = chain(loaded, (wanted) => (wanted ? this.#build(patch, types, style) : ready(undefined)));
    this.#building = { result, abandoned };
    this.hurry();
    result.whenSettled(() => {
      if (abandoned.state !== "waiting") return;
      if (!result.value) return this.context.failed(result.error);
      this.ground = result.value;
      this.#density = undefined;
      this.context.built(result.value);
    });
  }

  /** The nearer it is the sooner it is built, and the ground under the centre is urgent. */
  hurry(): void {
    this.#building?.result.boost(this.distance === 0 ? Priority.urgent : -Math.floor(this.distance / CUT_SIZE));
  }

  /** Makes the flavour objects, if they have loaded and are not there at this density already. Says whether it did. */
  scatter(density: number): boolean {
    if (!this.ground || density === this.#density) return false;
    if (![...this.ground.types.values()].every(({ flavours }) => flavours.value)) return false;
    this.#density = density;
    this.flavour = decorate(this.ground, density);
    return true;
  }

  dispose(): void {
    this.#building?.abandoned.resolve(undefined);
    this.#building = undefined;
  }

  #build(patch: Patch, types: ReadonlyMap<number, TileType>, style: Style): Pending<BuiltCut | undefined> {
    const tilingOf = (tile: number): Tiling => types.get(tile)!.tiling.value!;
    const plans = new Map([...types.keys()].map((tile) => [tile, tilingOf(tile).plan]));
    return mapPending(this.context.meshers.run({ patch, plans, style }, Priority.background), (mesh) => {
      const pieces = mesh.layers.map(({ tile, coat, edge, shape }) => ({
        shape,
        // The same in every cut, so that each material is set up once in a frame. Lower types lie on top.
        order: (Number(edge) - 2 * tile) * (MAX_VARIANTS + 1) + coat,
        look: tilingOf(tile).coats[coat]![edge ? "edge" : "own"],
      }));
      if (mesh.water) pieces.push({ shape: mesh.water, look: this.context.water, order: 0 });
      const rocks = mesh.faces.map(({ tile, shape }) => ({ shape, order: 0, look: tilingOf(tile).rock! }));
      // On flat ground a cliff may still stand as tall as the land once rose.
      const highest = Math.max(...patch.heights) - (style.flatTerrain ? Math.min(...patch.heights) : 0);
      const box = new Box3(
        new Vector3(0, -CUT_SIZE, Math.min(...mesh.bed)),
        new Vector3(CUT_SIZE, 0, highest + HEADROOM),
      );
      return { ...mesh, pieces, rocks, box: box.translate(new Vector3().fromArray(this.matrix, 12)), patch, types };
    });
  }
}

export function distanceToCut(position: Point, { x, y }: Point): number {
  const nearest = (along: number, cut: number): number => clamp(along, cut * CUT_SIZE, (cut + 1) * CUT_SIZE);
  return distance(position, { x: nearest(position.x, x), y: nearest(position.y, y) });
}
