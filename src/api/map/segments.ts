import type { Point, Rect } from "../../base/geometry.ts";
import { fields, whole } from "../core/checks.ts";
import { Collection, type Filter, filterParameter } from "../core/collection.ts";
import { ApiError, Handle } from "../core/handle.ts";
import type { Scope } from "../core/scope.ts";
import { WeakValues } from "../core/singles.ts";
import { declareVerbs } from "../core/verbs.ts";
import { decimalId, explorerOf, mapOf } from "./atlas.ts";
import { Grid } from "./grid.ts";
import { Marker } from "./markers.ts";

/** Of one call. */
const MAX_AREA = 1024;
const COORDINATE = whole(-(2 ** 24), 2 ** 24);

export interface SegmentInfo {
  readonly id: string;
  /** The character on screen stands in it. */
  readonly current: boolean;
  /** How many it has. */
  readonly markers: number;
}

class SegmentHandles {
  readonly byId: WeakValues<number, Segment>;

  constructor(scope: Scope) {
    this.byId = new WeakValues((id) => new Segment(scope, id));
  }
}

/** The grids of one segment, by their places in it. There are too many to list. */
export class SegmentGrids extends Handle {
  readonly #segment: number;

  constructor(scope: Scope, segment: number) {
    super(scope);
    this.#segment = segment;
  }

  /** The one at `x` and `y`. */
  get(coord: Point): Grid | undefined {
    const place = mapOf(this.scope)?.places.at(this.#segment, coord);
    return place && Grid.of(this.scope, place.id);
  }

  /** Those in a box of at most 1,024 places, row by row. */
  list(area: Rect): Grid[] {
    if (area.w * area.h > MAX_AREA) throw new ApiError(`SegmentGrids.list: an area has at most ${MAX_AREA} places.`);
    const places = mapOf(this.scope)?.places;
    const found: Grid[] = [];
    for (let y = area.y; y < area.y + area.h; y++) {
      for (let x = area.x; x < area.x + area.w; x++) {
        const place = places?.at(this.#segment, { x, y });
        if (place) found.push(Grid.of(this.scope, place.id));
      }
    }
    return found;
  }
}

const SIDE = whole(0, MAX_AREA);

declareVerbs(SegmentGrids, "SegmentGrids", {
  get: { args: [["coord", fields<Point>({ x: COORDINATE, y: COORDINATE })]] },
  list: { args: [["area", fields<Rect>({ x: COORDINATE, y: COORDINATE, w: SIDE, h: SIDE })]] },
});

/** One connected stretch of explored ground. When two meet, the smaller becomes part of the larger. */
export class Segment extends Handle {
  readonly #id: number;
  readonly #grids: SegmentGrids;

  constructor(scope: Scope, id: number) {
    super(scope);
    this.#id = id;
    this.#grids = new SegmentGrids(scope, id);
  }

  static of(scope: Scope, id: number): Segment {
    return scope.single(SegmentHandles).byId.get(id);
  }

  protected override get identity(): number {
    return this.#id;
  }

  /** This client's number for it, as a decimal string. Store a Position instead. */
  id(): string {
    return String(this.#id);
  }

  /** False once it has been merged into another, or deleted. */
  exists(): boolean {
    return Boolean(mapOf(this.scope)?.places.sizeOf(this.#id));
  }

  /** Its grids. */
  grid(): SegmentGrids {
    return this.#grids;
  }

  /** Its markers that pass the filter. */
  markers(filter?: Filter<Marker>): Marker[] {
    const members = (): Marker[] =>
      (mapOf(this.scope)?.markers.in(this.#id) ?? []).map(({ marker }) => Marker.of(this.scope, marker));
    return new Collection(this.scope, members, (marker) => marker.name()).list(filter);
  }

  /** A snapshot. */
  info(): SegmentInfo {
    const markers = mapOf(this.scope)?.markers.in(this.#id).length ?? 0;
    return { id: this.id(), current: explorerOf(this.scope)?.frame?.segment === this.#id, markers };
  }
}

declareVerbs(Segment, "Segment", { markers: { args: [filterParameter()] } });

/** The segments of the explored map, in the order of their ids. */
export class Segments extends Collection<Segment> {
  constructor(scope: Scope) {
    super(scope, () => (mapOf(scope)?.places.segments ?? []).sort((a, b) => a - b).map((id) => Segment.of(scope, id)));
  }

  /** The one that the character on screen stands in. */
  current(): Segment | undefined {
    const frame = explorerOf(this.scope)?.frame;
    return frame && Segment.of(this.scope, frame.segment);
  }

  /** By its id. */
  get(id: string): Segment | undefined {
    return mapOf(this.scope)?.places.sizeOf(Number(id)) ? Segment.of(this.scope, Number(id)) : undefined;
  }
}

declareVerbs(Segments, "Segments", { get: { args: [["id", decimalId]] } });
