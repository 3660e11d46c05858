import type { Point } from "../../base/geometry.ts";
import type { GroundOverlay } from "../../protocol/map/index.ts";

/**
 * 100 × 100 tiles. It is replaced when the server sends it again, and the arrays that were not sent keep their
 * identity. The cell of a tile is `x + 100 * y`.
 */
export interface Grid {
  /** Means something only within this session. */
  readonly coord: Point;
  /** The same in every session. */
  readonly id: bigint;
  /** Higher than that of every earlier grid of this map. */
  readonly revision: number;
  /** Tile ids: see `WorldMap.tileset`. */
  readonly tiles: Uint16Array;
  /** In world units, of each tile's corner with the lowest x and y. */
  readonly heights: Float32Array;
  readonly overlays: readonly GroundOverlay[];
}

export function gridKey({ x, y }: Point): string {
  return `${x},${y}`;
}
