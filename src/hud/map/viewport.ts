import type { Point, Rect, Size } from "../../base/geometry.ts";
import type { Location } from "../../game/explored/markers.ts";
import { MAX_LEVEL, type Square } from "../../game/explored/overview.ts";
import { GRID_TILES } from "../../protocol/units.ts";

/** A tile is 2^zoom pixels across. */
export const MIN_ZOOM = -MAX_LEVEL;
export const MAX_ZOOM = 3;

/** The part of a segment that a widget shows. */
export class Viewport {
  readonly segment: number;
  /** Pixels to a tile. */
  readonly scale: number;
  /** Of the squares that it is drawn from. */
  readonly level: number;
  /** The pixel of the segment's origin. It is whole, so that pictures are copied and not resampled. */
  readonly origin: Point;

  constructor(
    centre: Location,
    zoom: number,
    private readonly size: Size,
  ) {
    this.segment = centre.segment;
    this.scale = 2 ** zoom;
    this.level = Math.max(0, -zoom);
    this.origin = {
      x: (size.w >> 1) - Math.round(centre.x * this.scale),
      y: (size.h >> 1) - Math.round(centre.y * this.scale),
    };
  }

  pixelOf({ x, y }: Point): Point {
    return { x: this.origin.x + Math.round(x * this.scale), y: this.origin.y + Math.round(y * this.scale) };
  }

  locationAt({ x, y }: Point): Location {
    return { segment: this.segment, x: (x - this.origin.x) / this.scale, y: (y - this.origin.y) / this.scale };
  }

  /** Whether a pixel is inside, or within `margin` of it. */
  shows({ x, y }: Point, margin: number): boolean {
    return x > -margin && y > -margin && x < this.size.w + margin && y < this.size.h + margin;
  }

  boxOf({ level, x, y }: Square): Rect {
    const side = GRID_TILES * 2 ** level * this.scale;
    return { x: this.origin.x + x * side, y: this.origin.y + y * side, w: side, h: side };
  }

  squareAt(pixel: Point): Square {
    const { segment, level } = this;
    const { x, y } = this.locationAt(pixel);
    const tiles = GRID_TILES << level;
    return { segment, level, x: Math.floor(x / tiles), y: Math.floor(y / tiles) };
  }

  /** Those in the middle come first. */
  squares(): Square[] {
    const first = this.squareAt({ x: 0, y: 0 });
    const last = this.squareAt({ x: this.size.w - 1, y: this.size.h - 1 });
    const squares: Square[] = [];
    for (let y = first.y; y <= last.y; y++) for (let x = first.x; x <= last.x; x++) squares.push({ ...first, x, y });
    const reach = ({ x, y }: Square): number => Math.hypot(2 * x - first.x - last.x, 2 * y - first.y - last.y);
    return squares.sort((a, b) => reach(a) - reach(b));
  }
}
