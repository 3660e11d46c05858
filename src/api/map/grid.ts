import type { Point, Size } from "../../base/geometry.ts";
import type { Recorded } from "../../game/explored/journal.ts";
import { MAX_LEVEL, squareKey, squareOver } from "../../game/explored/overview.ts";
import type { Place } from "../../game/explored/places.ts";
import { GRID_TILES } from "../../protocol/units.ts";
import { optional, text, whole } from "../core/checks.ts";
import { Handle } from "../core/handle.ts";
import { SizeShape, snapshot } from "../core/shapes.ts";
import { declareVerbs } from "../core/verbs.ts";
import { Position } from "../game/world/position.ts";
import { CELL, type Cell, indexOfCell, mapOf } from "./atlas.ts";
import { Drawings, type MapImage } from "./drawings.ts";
import type { MapHandles } from "./handles.ts";
import { Masks } from "./masks.ts";
import type { Segment } from "./segments.ts";

export interface GridInfo {
  readonly id: string;
  readonly seg?: string;
  readonly sc?: Point;
  /** Its north-west corner, in the coordinates of the character on screen. */
  readonly pos?: Point;
  readonly live: boolean;
  readonly mtime?: number;
  /** Its ground has been read. */
  readonly loaded: boolean;
  /** Its picture will never come, since it has no ground that can be read. */
  readonly failed: boolean;
  readonly size: Size;
}

export interface RecordedTile {
  /** Of its tileset. */
  readonly name?: string;
  /** Among the tilesets of its grid, a higher one lies on top. */
  readonly prio: number;
}

/** 100 × 100 tiles, by the server's id. What it holds is read from disk: the first call starts that, and gives nil. */
export class Grid extends Handle {
  readonly #handles: MapHandles;
  readonly #id: bigint;

  constructor(handles: MapHandles, id: bigint) {
    super(handles.scope);
    this.#handles = handles;
    this.#id = id;
  }

  protected override get identity(): string {
    return String(this.#id);
  }

  /** The server's id, which is the same for every player. */
  id(): string {
    return String(this.#id);
  }

  /** Whether any character has it loaded now. */
  live(): boolean {
    return this.scope.client.sessions.some(({ game }) => isAmong(game.world.map.grids, this.#id));
  }

  /** Whether the explored map has it. */
  exists(): boolean {
    return this.#place !== undefined;
  }

  /** Its place in its segment, in grids. A merge changes it, so do not store it. */
  segmentCoord(): Point | undefined {
    const place = this.#place;
    return place && { x: place.x, y: place.y };
  }

  /** Its north-west corner. */
  position(): Position | undefined {
    return this.#place || this.live() ? new Position(this.scope, { gridId: this.id(), x: 0, y: 0 }) : undefined;
  }

  /** The stretch of explored ground that it is in. */
  segment(): Segment | undefined {
    const place = this.#place;
    return place && this.#handles.segment(place.segment);
  }

  /** The recorded tile at `x` and `y` from 0 to 99. */
  tile(cell: Cell): RecordedTile | undefined {
    const ground = this.#ground;
    const tileset = ground?.tilesets[ground.tiles[indexOfCell(cell)]!];
    return tileset && snapshot({ name: tileset.name || undefined, prio: tileset.priority });
  }

  /** The recorded height of that tile's north-west corner. */
  height(cell: Cell): number | undefined {
    return this.#ground?.heights[indexOfCell(cell)];
  }

  /** When it was last recorded, in milliseconds since 1970. */
  modified(): number | undefined {
    return this.#ground?.seen;
  }

  /** The claims and provinces that covered it. */
  mask(): Masks {
    return this.scope.intern(Masks, this, () => new Masks(this.scope, this));
  }

  /** 100 × 100 pixels of 2^level tiles each, shared by the grids under them. Nil until it is drawn, so ask each frame. */
  image(level = 0): MapImage | undefined {
    const map = mapOf(this.scope);
    const place = this.#place;
    if (!map || !place) return undefined;
    const square = squareOver(place, level);
    const tiling = map.grounds.tiling(square);
    const picture = tiling && this.scope.client.mapPictures.ground(tiling, map.resources);
    return this.scope.single(Drawings).get(squareKey(square), `map:${this.#id}@${level}`, picture);
  }

  /** The mask with that tag, in its own colour. */
  overlayImage(tag: string): MapImage | undefined {
    const map = mapOf(this.scope);
    const ground = this.#ground;
    const picture = map && ground && this.scope.client.mapPictures.cover(ground, tag, map.resources, false);
    const what = `overlay:${tag}@${this.#id}`;
    return picture && this.scope.single(Drawings).get(what, what, picture);
  }

  /** A snapshot. */
  info(): GridInfo {
    const corner = this.position();
    const [x, y] = [corner?.x(), corner?.y()];
    const ground = this.#ground;
    return snapshot({
      id: this.id(),
      seg: this.segment()?.id(),
      sc: this.segmentCoord(),
      pos: x === undefined || y === undefined ? undefined : { x, y },
      live: this.live(),
      mtime: ground?.seen,
      loaded: ground !== undefined,
      failed: mapOf(this.scope)?.grounds.lacks(this.#id) ?? false,
      size: new SizeShape({ w: GRID_TILES, h: GRID_TILES }),
    });
  }

  get #place(): Place | undefined {
    return mapOf(this.scope)?.places.of(this.#id);
  }

  get #ground(): Recorded | undefined {
    return mapOf(this.scope)?.grounds.of(this.#id);
  }
}

declareVerbs(Grid, "Grid", {
  tile: { args: [CELL] },
  height: { args: [CELL] },
  image: { args: [["level", optional(whole(0, MAX_LEVEL))]] },
  overlayImage: { args: [["tag", text]] },
});

export function isAmong(grids: Iterable<{ readonly id: bigint }>, id: bigint): boolean {
  return [...grids].some((grid) => BigInt.asUintN(64, grid.id - id) === 0n);
}
