import type { Point } from "../../base/geometry.ts";
import type { ResourceKey } from "../values/index.ts";

/** Ground that a claim, a village or the like covers. */
export interface GroundOverlay {
  readonly resource: number;
  /** 1 for each covered cell. */
  readonly mask: Uint8Array;
}

/** What one grid message says. What is absent stays as it was. Arrays have a value for each cell. */
export interface GridUpdate {
  readonly coord: Point;
  /** Identifies the grid across sessions. */
  id?: bigint;
  /** Tile ids. They are shared by all the grids of a session. */
  tiles?: Uint16Array;
  /** The tile ids that this message defines. */
  readonly tilesets: Map<number, ResourceKey>;
  /** In world units, of each tile's corner with the lowest x and y. */
  heights?: Float32Array;
  overlays?: readonly GroundOverlay[];
}

export const GRID_VERSION = 1;
export const END_OF_TABLE_8 = 0xff;
export const END_OF_TABLE_16 = 0xffff;
/** On an overlay area: a bit for each of its cells follows. */
export const HAS_MASK = 1;

export enum HeightFormat {
  flat = 0,
  steps8 = 1,
  steps16 = 2,
  floats = 3,
}
