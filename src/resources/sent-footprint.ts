import type { Point } from "../base/geometry.ts";
import { TILE_SIZE } from "../protocol/units.ts";
import type { Reader } from "../protocol/values/index.ts";
import { repeat, unknown } from "./layers/fields.ts";

/** The corners of a closed outline on the ground, in world units. */
export type Ring = readonly Point[];

const Form = { rings: 0, none: 1, ring: 2, box: 3 } as const;

export function boxRing(from: Point, to: Point): Ring {
  return [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }];
}

/** The counterpart of `lib/obst`: a footprint at the start of a sprite's data. */
export function readSentFootprint(reader: Reader): Ring[] {
  const head = reader.uint8();
  const extent = TILE_SIZE * 2 ** (head & 15);
  const readPoint = (): Point => ({ x: reader.snorm(8) * extent, y: reader.snorm(8) * extent });
  switch (head >> 4) {
    case Form.rings:
      return Array.from(reader.bytes(reader.uint8()), (count) => repeat(count, readPoint));
    case Form.none:
      return [];
    case Form.ring:
      return [repeat(reader.uint8(), readPoint)];
    case Form.box:
      return [boxRing(readPoint(), readPoint())];
    default:
      throw unknown("form of footprint", head >> 4);
  }
}
