import { DataTexture, RepeatWrapping } from "three";
import { FULL_TURN } from "../../base/geometry.ts";
import { Random } from "../../base/random.ts";
import { BY_ALPHA, type Look, PLAIN, Stage } from "../materials/look.ts";
import { filtered, SMOOTH } from "../materials/textures.ts";
import type { Quality } from "../quality.ts";

const SIDE = 64;
const WAVES = 14;
/** The most wavelengths that fit the texture, along either axis. */
const MAX_FREQUENCY = 6;

export function waterLook(quality: Quality): Look {
  const ripples = new DataTexture(ripplePixels(), SIDE, SIDE);
  ripples.wrapS = ripples.wrapT = RepeatWrapping;
  const paint = { color: filtered(ripples, SMOOTH, quality), translucent: false };
  return {
    ...PLAIN,
    stage: Stage.water,
    special: "water",
    paint,
    blend: BY_ALPHA,
    writesDepth: false,
    castsShadow: false,
  };
}

/** A sum of waves that fit the texture a whole number of times: its slopes in red and green, its height in blue. */
function ripplePixels(): Uint8Array {
  const random = new Random(7);
  const sums = new Float32Array(SIDE * SIDE * 4);
  for (let wave = 0; wave < WAVES; wave++) {
    const across = 1 + random.below(MAX_FREQUENCY);
    const down = random.below(2 * MAX_FREQUENCY + 1) - MAX_FREQUENCY;
    const length = Math.hypot(across, down);
    const start = random.next();
    for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
      const phase = FULL_TURN * (start + (across * (pixel % SIDE) + down * Math.floor(pixel / SIDE)) / SIDE);
      const slope = Math.cos(phase) / length;
      sums[pixel * 4]! += slope * across;
      sums[pixel * 4 + 1]! += slope * down;
      sums[pixel * 4 + 2]! += Math.sin(phase);
    }
  }
  return new Uint8Array(Uint8ClampedArray.from(sums, (sum) => 128 + (sum * 220) / WAVES).buffer);
}
