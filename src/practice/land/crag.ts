import { lerp } from "../../base/geometry.ts";
import { ramp } from "../../base/ramp.ts";
import { beyond, type Disc } from "./plan.ts";

// The rock behind the stone ring, which is the same for every seed. Lengths are in tiles, and heights in world units.

export const CRAG: Disc = { x: -27, y: -13, radius: 13.5 };
const SUMMIT: Disc = { x: -30, y: -17, radius: 5.5 };
/** The south face is straight, for the mouth of the mine. */
export const SOUTH_FACE = -1.5;
/** A stream runs east from the summit, over the brink and into a pool. */
const STREAM = { fromX: -23, y: -14, halfWidth: 1.5 };
const POOL: Disc = { x: -10.5, y: -15, radius: 3.2 };
/** Well above the height at which the ground breaks. */
export const CLIFF_HEIGHT = 26;
/** The width of a step where it is gentle enough to walk up. */
const SLOPE_TILES = 7;

/** The share of a step's height that is reached `depth` tiles in. `sheer` is from 0, a slope, to 1, a cliff. */
export function scarp(depth: number, sheer: number): number {
  return ramp(depth, 0, lerp(SLOPE_TILES, 0.01, sheer));
}

function depthIn(disc: Disc, x: number, y: number): number {
  return 0.7 * Math.sin(x * 0.55) * Math.cos(y * 0.47) - beyond(disc, x, y);
}

/** Cliffs face the homestead, and the far side can be climbed. */
export function cragHeight(x: number, y: number): number {
  const tier = (disc: Disc, depth: number): number =>
    CLIFF_HEIGHT * scarp(depth, ramp((x - disc.x + y - disc.y) / disc.radius, -1.1, -0.5));
  return tier(CRAG, Math.min(depthIn(CRAG, x, y), SOUTH_FACE - y)) + tier(SUMMIT, depthIn(SUMMIT, x, y));
}

export function cragGround(x: number, y: number): "stream" | "rock" | "heath" | undefined {
  const inStream = x > STREAM.fromX && x < POOL.x && Math.abs(y - STREAM.y - 0.5) < STREAM.halfWidth;
  if (inStream || beyond(POOL, x, y) < 0) return "stream";
  if (depthIn(SUMMIT, x, y) > -1.2) return "rock";
  return depthIn(CRAG, x, y) > -1 && y < SOUTH_FACE + 1 ? "heath" : undefined;
}
