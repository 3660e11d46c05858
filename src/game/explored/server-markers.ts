import { type Cancel, Owner } from "../../base/owner.ts";
import { MAX_ICON_DATA, type MarkerIcon } from "../../protocol/hmap/index.ts";
import { GRID_TILES, gridOfTile, tileOf } from "../../protocol/units.ts";
import type { Game } from "../game.ts";
import type { GameObject } from "../world/game-object.ts";
import type { ExploredMap } from "./explored-map.ts";
import type { Marker } from "./markers.ts";

/** A marker waits this long for its object and its ground, which travel apart from the message. */
const PATIENCE_MILLISECONDS = 30_000;
const RETRY_MILLISECONDS = 250;
/** A login brings a few dozen at most. */
const MAX_WAITING = 1000;

interface MarkRequest {
  readonly objectId: number;
  readonly name: string;
  /** `undefined` until the server has named its resource. */
  icon(): MarkerIcon | undefined;
  /** Without it, a marker that is there already is only brought up to date. */
  readonly adds: boolean;
  /** The name replaces the marker's own. */
  readonly renames: boolean;
}

/** Puts markers with icons where objects stand: at the server's word, or because an icon asks for one. */
export class ServerMarkers extends Owner {
  readonly #waiting = new Map<MarkRequest, number>();
  readonly #markers = new WeakMap<GameObject, Marker>();
  readonly #objectIds = new WeakMap<Marker, number>();
  #retry: Cancel | undefined;

  constructor(
    private readonly game: Game,
    private readonly map: () => ExploredMap,
  ) {
    super();
    this.own(() => this.#retry?.());
  }

  /** The marker that stands for an object, and is drawn in place of its icon. */
  markerOf(object: GameObject): Marker | undefined {
    const marker = this.#markers.get(object);
    return marker && this.map().markers.has(marker) ? marker : undefined;
  }

  objectOf(marker: Marker): GameObject | undefined {
    return this.game.world.objects.get(this.#objectIds.get(marker) ?? -1);
  }

  request(request: MarkRequest): void {
    if (this.#fulfil(request)) return;
    if (this.#waiting.size >= MAX_WAITING) throw new Error(`over ${MAX_WAITING} markers wait for their objects`);
    this.#waiting.set(request, this.map().context.clock.now() + PATIENCE_MILLISECONDS);
    this.#planRetry();
  }

  #planRetry(): void {
    const { clock, report } = this.map().context;
    if (this.#waiting.size === 0 || this.disposed) return;
    this.#retry ??= clock.after(RETRY_MILLISECONDS, () => {
      this.#retry = undefined;
      for (const [request, deadline] of [...this.#waiting]) {
        this.#waiting.delete(request);
        try {
          if (!this.#fulfil(request) && clock.now() < deadline) this.#waiting.set(request, deadline);
        } catch (error) {
          report("map-mark", error);
        }
      }
      this.#planRetry();
    });
  }

  #fulfil({ objectId, name, icon: iconOf, adds, renames }: MarkRequest): boolean {
    const { world } = this.game;
    const { markers, places, ready } = this.map();
    const object = world.objects.get(objectId);
    const icon = iconOf();
    const at = object && tileOf(object.anchor);
    const grid = at && world.map.grid(gridOfTile(at));
    if (!ready || !object || !icon || !at || !grid) return false;
    const origin = BigInt.asIntN(64, grid.id);
    if (!places.of(origin)) return false;
    if (icon.data.length > MAX_ICON_DATA) throw new Error(`an icon has over ${MAX_ICON_DATA} bytes of data`);
    const tile = { x: at.x - grid.coord.x * GRID_TILES, y: at.y - grid.coord.y * GRID_TILES };
    let marker = markers
      .on(origin)
      .find((old) => old.icon?.resource.name === icon.resource.name && old.tile.x === tile.x && old.tile.y === tile.y);
    if (!marker) marker = adds ? markers.add({ origin, tile, name, icon }) : undefined;
    else if ((renames && marker.name !== name) || String(marker.icon?.data) !== String(icon.data)) {
      const thing = icon.thing || marker.icon!.thing;
      markers.edit(marker, { icon: { ...icon, thing }, name: renames ? name : marker.name });
    }
    if (marker) {
      this.#markers.set(object, marker);
      this.#objectIds.set(marker, objectId);
    }
    return true;
  }
}
