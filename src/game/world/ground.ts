import type { Point } from "../../base/geometry.ts";
import { allOf, Deferred, type Pending } from "../../base/pending.ts";
import type { ResourceKey } from "../../protocol/values/index.ts";
import { isBroken, PLAIN_LAND, type TileKind, tileKindOf } from "../../resources/tile-kinds.ts";
import type { ResourceTable } from "../resource-table.ts";
import type { WorldMap } from "./map.ts";

type Obstacle = "deep" | "wall" | "ridge";

/** What the map's tiles mean for walking. A tileset is loaded when it is first asked about. */
export class Ground {
  /** By tile id, each with the tileset that the id stood for. */
  readonly #kinds = new Map<number, { readonly tileset: ResourceKey; readonly kind: Pending<TileKind> }>();

  constructor(
    private readonly map: WorldMap,
    private readonly resources: ResourceTable,
  ) {}

  /** Ready once `obstacleAt` knows every type of tile that the map has now. It never fails. */
  loaded(): Pending<unknown> {
    return allOf(Array.from(this.map.tileIds, (tile) => this.#kindOf(tile)));
  }

  /** At tile coordinates. Ground that has not come, or whose tileset has not, counts as plain land. */
  kindAt(tile: Point): TileKind {
    const id = this.map.tile(tile);
    return (id === undefined ? undefined : this.#kindOf(id).value) ?? PLAIN_LAND;
  }

  obstacleAt(tile: Point): Obstacle | undefined {
    const { surface } = this.kindAt(tile);
    if (surface === "deep" || surface === "wall") return surface;
    return isBroken(this.#ridgeHeightAt, this.#heightAt, tile.x, tile.y) ? "ridge" : undefined;
  }

  readonly #ridgeHeightAt = (x: number, y: number): number => this.kindAt({ x, y }).ridgeHeight;
  readonly #heightAt = (x: number, y: number): number => this.map.cornerHeight({ x, y }) ?? Number.NaN;

  #kindOf(tile: number): Pending<TileKind> {
    const tileset = this.map.tileset(tile);
    const known = this.#kinds.get(tile);
    if (known && known.tileset === tileset) return known.kind;
    const kind = new Deferred<TileKind>();
    if (tileset === undefined) return kind;
    const loading = this.resources.load(tileset);
    loading.whenSettled(() => kind.resolve(loading.value ? tileKindOf(loading.value) : PLAIN_LAND));
    this.#kinds.set(tile, { tileset, kind });
    return kind;
  }
}
