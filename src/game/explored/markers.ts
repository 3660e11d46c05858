import { appendTo } from "../../base/collections.ts";
import { rgba } from "../../base/color.ts";
import { formatNumber } from "../../base/format.ts";
import { type Point, subtract } from "../../base/geometry.ts";
import { MAX_MARKER_NAME, type MarkerRecord } from "../../protocol/hmap/index.ts";
import { GRID_TILES, gridOfTile } from "../../protocol/units.ts";
import type { Place, Places } from "./places.ts";
import { MAX_MARKERS } from "./store.ts";

/** It hangs on a grid, by the grid's id, so no merging of segments can move it off its ground. */
export interface Marker extends MarkerRecord {
  readonly id: number;
  readonly removed: boolean;
}

/** A point of a segment, in tiles. */
export interface Location extends Point {
  readonly segment: number;
}

/** A point by a grid's id, and tiles from that grid's corner. */
export type Anchored = Pick<MarkerRecord, "origin" | "tile">;

export type MarkerLook = Omit<MarkerRecord, keyof Anchored>;

/** A marker, and the tile that it is on. */
export interface PlacedMarker extends Location {
  readonly marker: Marker;
}

export const NEW_MARKER_COLOR = rgba(255, 215, 0);

export function cornerOf({ segment, x, y }: Place): Location {
  return { segment, x: x * GRID_TILES, y: y * GRID_TILES };
}

/** A record cannot hold a zero byte. */
function fitName(name: string): string {
  return name.replaceAll("\0", "").slice(0, MAX_MARKER_NAME);
}

/** The markers of one map: the player's own, and the server's. */
export class Markers implements Iterable<Marker> {
  readonly #all = new Set<Marker>();
  readonly #byGrid = new Map<bigint, Set<Marker>>();
  /** Made when first asked for after a change. */
  #bySegment: Map<number, PlacedMarker[]> | undefined;
  #lastId = 0;
  /** Rises whenever one is added, changed or removed. */
  revision = 0;

  constructor(
    private readonly places: Places,
    private readonly changed: (marker: Marker) => void,
  ) {}

  get size(): number {
    return this.#all.size;
  }

  [Symbol.iterator](): IterableIterator<Marker> {
    return this.#all.values();
  }

  has(marker: Marker): boolean {
    return this.#all.has(marker);
  }

  /** Those that hang on a grid. */
  on(grid: bigint): Marker[] {
    return [...(this.#byGrid.get(grid) ?? [])];
  }

  in(segment: number): readonly PlacedMarker[] {
    if (!this.#bySegment) {
      this.#bySegment = new Map();
      for (const marker of this.#all) {
        const location = this.locate(marker);
        if (location) appendTo(this.#bySegment, location.segment, { ...location, marker });
      }
    }
    return this.#bySegment.get(segment) ?? [];
  }

  locate({ origin, tile }: Anchored): Location | undefined {
    const place = this.places.of(origin);
    if (!place) return undefined;
    const { segment, x, y } = cornerOf(place);
    return { segment, x: x + tile.x, y: y + tile.y };
  }

  /** Takes a marker from the store, which is no change. */
  restore(id: number, record: MarkerRecord): Marker {
    const marker = { ...record, id, removed: false };
    this.#lastId = Math.max(this.#lastId, id);
    this.#all.add(marker);
    this.revision++;
    this.#byGrid.set(marker.origin, (this.#byGrid.get(marker.origin) ?? new Set<Marker>()).add(marker));
    this.#bySegment = undefined;
    return marker;
  }

  add(record: MarkerRecord): Marker {
    if (this.size >= MAX_MARKERS) throw new Error(`A map holds at most ${formatNumber(MAX_MARKERS)} markers.`);
    const marker = this.restore(this.#lastId + 1, { ...record, name: fitName(record.name) });
    this.changed(marker);
    return marker;
  }

  /** Beyond the explored ground, it hangs on any grid of the segment. `undefined` if there is no such segment. */
  anchor({ segment, x, y }: Location): Anchored | undefined {
    const [any] = this.places.in(segment);
    const place = this.places.at(segment, gridOfTile({ x, y })) ?? any;
    return place && { origin: place.id, tile: subtract({ x, y }, cornerOf(place)) };
  }

  /** On the tile that holds a location. */
  addAt({ segment, x, y }: Location, look: MarkerLook): Marker | undefined {
    const anchored = this.anchor({ segment, x: Math.floor(x), y: Math.floor(y) });
    return anchored && this.add({ ...look, ...anchored });
  }

  edit(marker: Marker, changes: Partial<MarkerLook>): void {
    if (!this.#all.has(marker)) return;
    Object.assign(marker, changes, { name: fitName(changes.name ?? marker.name) });
    this.revision++;
    this.changed(marker);
  }

  remove(marker: Marker): void {
    if (!this.#all.delete(marker)) return;
    const others = this.#byGrid.get(marker.origin);
    others?.delete(marker);
    if (others?.size === 0) this.#byGrid.delete(marker.origin);
    this.#bySegment = undefined;
    this.revision++;
    this.changed(Object.assign(marker, { removed: true }));
  }

  /** Answers whether any marker has moved with it. */
  gridMoved(grid: bigint): boolean {
    const carries = this.#byGrid.has(grid);
    if (carries) this.#bySegment = undefined;
    return carries;
  }
}
