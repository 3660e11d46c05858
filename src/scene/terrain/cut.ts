import { mat4 } from "gl-matrix";
import { Box3, Vector3 } from "three";
import { clamp, distance, type Point } from "../../base/geometry.ts";
import type { Disposable } from "../../base/owner.ts";
import { allOf, chain, Deferred, firstOf, mapPending, type Pending, Priority, ready } from "../../base/pending.ts";
import type { Piece } from "../drawing/piece.ts";
import type { Look } from "../materials/look.ts";
import { type Flavour, scatterFlavours } from "./flavour.ts";
import type { Meshers } from "./meshers.ts";
import { CUT_SIZE, type Patch } from "./patch.ts";
import type { Tiling } from "./tilers.ts";

export interface TileType {
  readonly tiling: Pending<Tiling>;
  readonly flavours: Pending<Flavour[]>;
}

/** What all the cuts of one view share. */
export interface CutContext {
  readonly meshers: Meshers;
  readonly water: Look;
  typeOf(tile: number): TileType;
  failed(error: unknown): void;
}

interface Ground {
  readonly pieces: readonly Piece[];
  readonly box: Box3;
  readonly patch: Patch;
  readonly bed: Float32Array;
  readonly types: ReadonlyMap<number, TileType>;
}

/** Room above the ground for flavour objects. */
const HEADROOM = 25;

/** One cut of ground. What it shows stays until a replacement is whole, and so also if that fails. */
export class Cut implements Disposable {
  readonly matrix: Float32Array;
  /** World units from the centre to its nearest point. */
  distance = 0;
  /** The map has changed here since it was last built. */
  stale = true;
  ground: Ground | undefined;
  flavour: readonly Piece[] = [];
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
  rebuild(patch: Patch | undefined): void {
    this.dispose();
    this.stale = false;
    if (!patch) {
      this.ground = undefined;
      return;
    }
    const types = new Map([...new Set(patch.tiles)].map((tile) => [tile, this.context.typeOf(tile)]));
    const abandoned = new Deferred<undefined>();
    const loaded = firstOf<unknown>([abandoned, allOf([...types.values()].map(({ tiling }) => tiling))]);
    const result = chain(loaded, (wanted) => (wanted ? this.#build(patch, types) : ready(undefined)));
    this.#building = { result, abandoned };
    this.hurry();
    result.whenSettled(() => {
      if (abandoned.state !== "waiting") return;
      if (!result.value) return this.context.failed(result.error);
      this.ground = result.value;
      this.#density = undefined;
    });
  }

  /** The nearer it is the sooner it is built, and the ground under the centre is urgent. */
  hurry(): void {
    this.#building?.result.boost(this.distance === 0 ? Priority.urgent : -Math.floor(this.distance / CUT_SIZE));
  }

  /** Makes the flavour objects, if they have loaded and are not there at this density already. */
  scatter(density: number): void {
    if (!this.ground || density === this.#density) return;
    const { patch, bed, types } = this.ground;
    if (![...types.values()].every(({ flavours }) => flavours.value)) return;
    this.#density = density;
    this.flavour = scatterFlavours(patch, bed, density, (tile) => types.get(tile)!.flavours.value!);
  }

  dispose(): void {
    this.#building?.abandoned.resolve(undefined);
    this.#building = undefined;
  }

  #build(patch: Patch, types: ReadonlyMap<number, TileType>): Pending<Ground | undefined> {
    const tilingOf = (tile: number): Tiling => types.get(tile)!.tiling.value!;
    const plans = new Map([...types.keys()].map((tile) => [tile, tilingOf(tile).plan]));
    return mapPending(this.context.meshers.run({ patch, plans }, Priority.background), ({ layers, water, bed }) => {
      const pieces = layers.map(({ tile, coat, edge, shape }, order) => ({
        shape,
        order,
        look: tilingOf(tile).coats[coat]![edge ? "edge" : "own"],
      }));
      if (water) pieces.push({ shape: water, look: this.context.water, order: 0 });
      const top = new Vector3(CUT_SIZE, 0, Math.max(...patch.heights) + HEADROOM);
      const box = new Box3(new Vector3(0, -CUT_SIZE, Math.min(...bed)), top);
      return { pieces, box: box.translate(new Vector3().fromArray(this.matrix, 12)), patch, bed, types };
    });
  }
}

export function distanceToCut(position: Point, { x, y }: Point): number {
  const nearest = (along: number, cut: number): number => clamp(along, cut * CUT_SIZE, (cut + 1) * CUT_SIZE);
  return distance(position, { x: nearest(position.x, x), y: nearest(position.y, y) });
}
