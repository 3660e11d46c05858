import { createNoise2D } from "simplex-noise";
import { MathUtils } from "three";
import { Random } from "../../base/random.ts";
import { TILE_SIZE } from "../../protocol/units.ts";
import { CUT_TILES, PATCH_SIDE, type Patch, patchIndex } from "./patch.ts";
import type { TilePlans, Variant } from "./plan.ts";

// Each function gives a value for every corner of a patch, by `patchIndex`, which is right at least within the cut.

const random = new Random(1);
const noise = createNoise2D(() => random.next());

/** In tiles. With the strength, they give the spread of values that tilesets' thresholds were chosen for. */
const NOISE_PERIODS = [90, 45, 22, 11];
const NOISE_STRENGTH = 0.3;
/** A variant fades in over twice this much noise, which is a few tiles. */
const VARIANT_FADE = 0.14;

/** Each takes in one more tile all round, so there can be no more than the patch's margin allows. */
const SMOOTHING_PASSES = 3;

/** How much a variant shows, 0..1. */
export function variantWeights({ origin }: Patch, { low, high, seed }: Variant): Float32Array {
  const weights = new Float32Array(PATCH_SIDE ** 2);
  for (let y = 0; y <= CUT_TILES; y++) {
    for (let x = 0; x <= CUT_TILES; x++) {
      let sum = 0;
      for (const period of NOISE_PERIODS)
        sum += noise((origin.x + x) / period + seed, (origin.y + y) / period + period);
      const inside = Math.min(sum * NOISE_STRENGTH - low, high - sum * NOISE_STRENGTH);
      weights[patchIndex(x, y)] = MathUtils.smoothstep(inside, -VARIANT_FADE, VARIANT_FADE);
    }
  }
  return weights;
}

/** How far the bed lies under the water. It is 0 wherever land touches, and rounds off the tiles' corners. */
export function waterDepths({ tiles }: Patch, plans: TilePlans): Float32Array {
  const ofTile = Float32Array.from(tiles, (tile) => plans.get(tile)!.depth);
  const round = (values: Float32Array, combine: (...four: number[]) => number): Float32Array =>
    values.map((own, at) =>
      combine(own, values[at - 1] ?? 0, values[at - PATCH_SIDE] ?? 0, values[at - PATCH_SIDE - 1] ?? 0),
    );
  const mean = (a: number, b: number, c: number, d: number): number => (a + b + c + d) / 4;
  const least = round(ofTile, Math.min);
  const wetness = smoothed(round(ofTile.map(Math.sign), mean));
  return smoothed(round(ofTile, mean)).map((depth, at) =>
    least[at]! > 0 ? depth * MathUtils.smoothstep(wetness[at]!, 0.58, 1) : 0,
  );
}

function smoothed(values: Float32Array): Float32Array {
  let result = values;
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    for (const step of [1, PATCH_SIDE]) {
      result = result.map((own, at, all) => ((all[at - step] ?? own) + 2 * own + (all[at + step] ?? own)) / 4);
    }
  }
  return result;
}

/** Three numbers to a corner, in scene space. */
export function surfaceNormals(heights: Float32Array): Float32Array {
  const normals = new Float32Array(heights.length * 3);
  for (let y = 0; y <= CUT_TILES; y++) {
    for (let at = patchIndex(0, y); at <= patchIndex(CUT_TILES, y); at++) {
      const westward = heights[at - 1]! - heights[at + 1]!;
      const southward = heights[at + PATCH_SIDE]! - heights[at - PATCH_SIDE]!;
      const length = Math.sqrt(westward ** 2 + southward ** 2 + (2 * TILE_SIZE) ** 2);
      normals[at * 3] = westward / length;
      normals[at * 3 + 1] = southward / length;
      normals[at * 3 + 2] = (2 * TILE_SIZE) / length;
    }
  }
  return normals;
}
