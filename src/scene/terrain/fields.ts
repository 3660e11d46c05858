import { createNoise2D } from "simplex-noise";
import { ramp } from "../../base/ramp.ts";
import { Random } from "../../base/random.ts";
import { TILE_SIZE } from "../../protocol/units.ts";
import { CUT_TILES, PATCH_SIDE, type Patch, patchIndex } from "./patch.ts";
import type { TilePlans, Variant } from "./plan.ts";
import { Break } from "./ridges.ts";

// Each function gives a value for every corner of a patch, by `patchIndex`, which is right at least within the cut.

const random = new Random(1);
const noise = createNoise2D(() => random.next());

/** In tiles. With the strength, they give the spread of values that tilesets' thresholds were chosen for. */
const NOISE_PERIODS = [90, 45, 22, 11];
const NOISE_STRENGTH = 0.3;
/** A variant fades in over twice this much noise for each step of softness. At the softest that is a few tiles. */
const VARIANT_FADE = 0.012;

/** Each takes in one more tile all round, and they are made twice over. The patch's margin must allow for that. */
const SPREAD_PASSES = 2;
/** The share of water round a point of the shoreline. It is above the share at the tips of a staircase of land. */
const SHORE_WETNESS = 0.6;

/** How much a variant shows, 0..1. */
export function variantWeights({ origin }: Patch, { low, high, seed }: Variant, softness: number): Float32Array {
  const weights = new Float32Array(PATCH_SIDE ** 2);
  for (let y = 0; y <= CUT_TILES; y++) {
    for (let x = 0; x <= CUT_TILES; x++) {
      let sum = 0;
      for (const period of NOISE_PERIODS)
        sum += noise((origin.x + x) / period + seed, (origin.y + y) / period + period);
      const inside = Math.min(sum * NOISE_STRENGTH - low, high - sum * NOISE_STRENGTH);
      weights[patchIndex(x, y)] = ramp(inside, -VARIANT_FADE * softness, VARIANT_FADE * softness);
    }
  }
  return weights;
}

/**
 * How far the bed lies under the water. It passes through 0 at a shoreline that rounds off the tiles' corners, and is
 * never above 0 where land touches.
 */
export function waterDepths({ tiles }: Patch, plans: TilePlans): Float32Array {
  const ofTile = Float32Array.from(tiles, (tile) => plans.get(tile)!.depth);
  const least = atCorners(ofTile, Math.min);
  const wetness = spread(atCorners(ofTile.map(Math.sign), mean), blur);
  // Against the wettest place near by, so that a narrow river keeps its water.
  const wettest = spread(wetness, Math.max);
  return spread(atCorners(ofTile, mean), blur).map((depth, at) => {
    if (wetness[at] === 0) return -1;
    const inshore = (wetness[at]! / wettest[at]! - SHORE_WETNESS) / (1 - SHORE_WETNESS);
    return (depth / wetness[at]!) * (least[at]! > 0 ? inshore : Math.min(0, inshore));
  });
}

const mean = (a: number, b: number): number => (a + b) / 2;
const blur = (before: number, own: number, after: number): number => (before + 2 * own + after) / 4;

/** Combines the four tiles that meet at each corner. */
function atCorners(ofTile: Float32Array, combine: (a: number, b: number) => number): Float32Array {
  const across = ofTile.map((own, at) => combine(own, ofTile[at - 1] ?? own));
  return across.map((own, at) => combine(own, across[at - PATCH_SIDE] ?? own));
}

/** Combines each corner with its neighbours, along each axis in turn. */
function spread(values: Float32Array, combine: (before: number, own: number, after: number) => number): Float32Array {
  let result = values;
  for (let pass = 0; pass < SPREAD_PASSES; pass++) {
    for (const step of [1, PATCH_SIDE]) {
      result = result.map((own, at, all) => combine(all[at - step] ?? own, own, all[at + step] ?? own));
    }
  }
  return result;
}

/** Three numbers to a corner, in scene space. A cliff does not tilt the ground beside it. */
export function surfaceNormals(heights: Float32Array, breaks: Uint8Array | undefined): Float32Array {
  const rise = (from: number, step: number, side: number): number =>
    breaks && breaks[from]! & side ? 0 : heights[from + step]! - heights[from]!;
  const normals = new Float32Array(heights.length * 3);
  for (let y = 0; y <= CUT_TILES; y++) {
    for (let at = patchIndex(0, y); at <= patchIndex(CUT_TILES, y); at++) {
      const westward = -rise(at - 1, 1, Break.east) - rise(at, 1, Break.east);
      const southward = rise(at - PATCH_SIDE, PATCH_SIDE, Break.south) + rise(at, PATCH_SIDE, Break.south);
      const length = Math.sqrt(westward * westward + southward * southward + (2 * TILE_SIZE) ** 2);
      normals[at * 3] = westward / length;
      normals[at * 3 + 1] = southward / length;
      normals[at * 3 + 2] = (2 * TILE_SIZE) / length;
    }
  }
  return normals;
}
