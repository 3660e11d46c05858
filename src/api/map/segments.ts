import type { Point, Rect } from "../../base/geometry.ts";
import { fields, whole } from "../core/checks.ts";
import { Collection, type Filter, filterParameter } from "../core/collection.ts";
import { ApiError, Handle } from "../core/handle.ts";
import { declareVerbs } from "../core/verbs.ts";
import { decimalId, explorerOf, mapOf } from "./atlas.ts";
import type { Grid } from "./grid.ts";
import type { MapHandles } from "./handles.ts";
import type { Marker } from "./markers.ts";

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

/** The grids of one segment, by their places in it. There are too many to list. */
export class SegmentGrids extends Handle {
  readonly #handles: MapHandles;
  readonly #segment: number;

  constructor(handles: MapHandles, segment: number) {
    super(handles.scope);
    this.#handles = handles;
    this.#segment = segment;
  }

  /** The one at `x` and `y`. */
  get(coord: Point): Grid | undefined {
    const place = mapOf(this.scope)?.places.at(this.#segment, coord);
    return place && this.#handles.grid(place.id);
  }

  /** Those in a box of at most 1,024 places, row by row. */
  list(area: Rect): Grid[] {
    if (area.w * area.h > MAX_AREA) throw new ApiError(`SegmentGrids.list: an area has at most ${MAX_AREA} places.`);
    const places = mapOf(this.scope)?.places;
    const found: Grid[] = [];
    for (let y = area.y; y < area.y + area.h; y++) {
      for (let x = area.x; x < area.x + area.w; x++) {
        const place = places?.at(this.#segment, { x, y });
        if (place) found.push(this.#handles.grid(place.id));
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
  readonly #handles: MapHandles;
  readonly #id: number;
  readonly #grids: SegmentGrids;

  constructor(handles: MapHandles, id: number) {
    super(handles.scope);
    this.#handles = handles;
    this.#id = id;
    this.#grids = new SegmentGrids(handles, id);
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
      (mapOf(this.scope)?.markers.in(this.#id) ?? []).map(({ marker }) => this.#handles.marker(marker));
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
  readonly #handles: MapHandles;
  constructor(handles: MapHandles) {
    const { scope } = handles;
    super(scope, () => (mapOf(scope)?.places.segments ?? []).sort((a, b) => a - b).map((id) => handles.segment(id)));
    this.#handles = handles;
  }

  /** The one that the character on screen stands in. */
  current(): Segment | undefined {
    const frame = explorerOf(this.scope)?.frame;
    return frame && this.#handles.segment(frame.segment);
  }

  /** By its id. */
  get(id: string): Segment | undefined {
    return mapOf(this.scope)?.places.sizeOf(Number(id)) ? this.#handles.segment(Number(id)) : undefined;
  }
}

declareVerbs(Segments, "Segments", { get: { args: [["id", decimalId]] } });
