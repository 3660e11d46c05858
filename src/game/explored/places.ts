import { add, ORIGIN, type Point, subtract } from "../../base/geometry.ts";
import { Reader, Writer } from "../../protocol/values/index.ts";

/** A grid's id, and where it lies among others that were seen with it. */
export interface Sighting extends Point {
  readonly id: bigint;
}

/** Where a grid lies on the explored map. It is replaced when the grid moves. */
export interface Place extends Sighting {
  readonly segment: number;
}

/** Each is an int64 id, and int32s for the segment, x and y. */
export function encodePlaces(places: Iterable<Place>): Uint8Array {
  const writer = new Writer();
  for (const place of places) writer.int64(place.id).int32(place.segment).coord(place);
  return writer.finish();
}

export function* decodePlaces(bytes: Uint8Array): Generator<Place> {
  for (const reader = new Reader(bytes); !reader.atEnd; ) {
    yield { id: reader.int64(), segment: reader.int32(), x: reader.int32(), y: reader.int32() };
  }
}

/** One number for a grid's coordinates, which must be within 2^25 of the origin. */
export function spotOf({ x, y }: Point): number {
  return x * 2 ** 26 + y;
}

/** How grids that were seen together lie in a segment: at their own coordinates plus `offset`. */
export interface Frame {
  readonly segment: number;
  readonly offset: Point;
}

export function frameOf(place: Place, seenAt: Point): Frame {
  return { segment: place.segment, offset: subtract(place, seenAt) };
}

/** The index of the explored map. A segment is a stretch of grids whose places are known relative to one another. */
export class Places {
  readonly #byId = new Map<bigint, Place>();
  readonly #segments = new Map<number, Map<number, Place>>();

  /** `changed` hears of each grid that is added, moved or removed, and whether it had a place before. */
  constructor(private readonly changed: (id: bigint, wasPlaced: boolean) => void) {}

  get size(): number {
    return this.#byId.size;
  }

  get segments(): number[] {
    return [...this.#segments.keys()];
  }

  of(id: bigint): Place | undefined {
    return this.#byId.get(id);
  }

  at(segment: number, coord: Point): Place | undefined {
    return this.#segments.get(segment)?.get(spotOf(coord));
  }

  in(segment: number): Iterable<Place> {
    return this.#segments.get(segment)?.values() ?? [];
  }

  sizeOf(segment: number): number {
    return this.#segments.get(segment)?.size ?? 0;
  }

  /** Takes a place from the store, which is no change. */
  restore(place: Place): void {
    this.#byId.set(place.id, place);
    const spots = this.#segments.get(place.segment) ?? new Map<number, Place>();
    this.#segments.set(place.segment, spots.set(spotOf(place), place));
  }

  /**
   * Puts grids that were seen together into one segment, merging all that hold any of them into the largest. A grid
   * whose spot is another's gets a segment of its own; with `fresh`, it is the other that has to go.
   */
  join(sightings: readonly Sighting[], fresh: boolean): Frame | undefined {
    let frame: Frame | undefined;
    const met = new Map<number, Frame>();
    for (const sighting of sightings) {
      const place = this.of(sighting.id);
      if (!place || met.has(place.segment)) continue;
      met.set(place.segment, frameOf(place, sighting));
      if (!frame || this.sizeOf(place.segment) > this.sizeOf(frame.segment)) frame = met.get(place.segment);
    }
    if (sightings.length === 0) return undefined;
    frame ??= { segment: this.#unusedSegment(), offset: ORIGIN };
    const inSight = new Set(fresh && met.size > 1 ? sightings.map(({ id }) => id) : []);
    for (const other of met.values()) {
      if (other === frame) continue;
      const shift = subtract(frame.offset, other.offset);
      for (const place of [...this.in(other.segment)]) {
        this.#settle(place.id, frame.segment, add(place, shift), inSight.has(place.id));
      }
    }
    for (const sighting of sightings) {
      if (!this.of(sighting.id)) this.#settle(sighting.id, frame.segment, add(sighting, frame.offset), fresh);
    }
    return frame;
  }

  remove(id: bigint): void {
    if (this.#lift(id)) this.changed(id, true);
  }

  #settle(id: bigint, segment: number, coord: Point, displaces: boolean): void {
    const other = this.at(segment, coord);
    if (other) this.#put(displaces ? other.id : id, this.#unusedSegment(), ORIGIN);
    if (!other || displaces) this.#put(id, segment, coord);
  }

  #put(id: bigint, segment: number, { x, y }: Point): void {
    const wasPlaced = this.#lift(id);
    this.restore({ id, segment, x, y });
    this.changed(id, wasPlaced);
  }

  #lift(id: bigint): boolean {
    const place = this.of(id);
    if (!place) return false;
    const spots = this.#segments.get(place.segment);
    spots?.delete(spotOf(place));
    if (spots?.size === 0) this.#segments.delete(place.segment);
    return this.#byId.delete(id);
  }

  /** At random, so that a client that only reads the store does not pick the number that its writer will. */
  #unusedSegment(): number {
    for (;;) {
      const segment = 1 + Math.floor(Math.random() * 0x7ffffffe);
      if (!this.#segments.has(segment)) return segment;
    }
  }
}
