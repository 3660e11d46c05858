import type { Rgba } from "../../../base/color.ts";
import { clamp, FULL_TURN, lerp } from "../../../base/geometry.ts";
import type { RawLayer } from "../../../resources/container.ts";
import { tileLayer } from "../../../resources/write/index.ts";
import { Picture } from "../kit/index.ts";

export const TILE_PIXELS = 32;

/** The corners that a mask touches, from the north-west and clockwise. A border touches the two at its ends. */
function cornersOf(kind: "b" | "c", mask: number): number[] {
  const touched = kind === "c" ? mask : mask | (mask >> 1) | ((mask & 1) << 3);
  return [0, 1, 2, 3].map((corner) => (touched >> corner) & 1);
}

/**
 * The border and corner tiles by which a ground spreads over its neighbours. Coverage is a blend of the touched
 * corners, so a staircase of tiles gets a smooth outline. `reach` is how far it spreads, and `softness` how wide the
 * fade is, both in tiles.
 */
export function edgeTiles(colorAt: (x: number, y: number) => Rgba, reach: number, softness: number): RawLayer[] {
  // The ripple repeats with the tile, so that edges meet whichever tiles lie side by side.
  const ripples = Float32Array.from({ length: TILE_PIXELS ** 2 }, (_, index) => {
    const across = ((index % TILE_PIXELS) / TILE_PIXELS) * FULL_TURN;
    const down = (Math.floor(index / TILE_PIXELS) / TILE_PIXELS) * FULL_TURN;
    return 0.025 * (Math.sin(across * 2 + down + 1) + Math.sin(down * 3 - across * 2) * Math.cos(across * 3 + down));
  });
  return (["b", "c"] as const).flatMap((kind) =>
    Array.from({ length: 15 }, (_, index) => {
      const mask = index + 1;
      const [northWest, northEast, southEast, southWest] = cornersOf(kind, mask);
      const picture = new Picture(TILE_PIXELS, (x, y) => {
        const east = (x + 0.5) / TILE_PIXELS;
        const cover = lerp(
          lerp(northWest!, northEast!, east),
          lerp(southWest!, southEast!, east),
          (y + 0.5) / TILE_PIXELS,
        );
        const depth = cover + ripples[y * TILE_PIXELS + x]! - (1 - reach);
        const { r, g, b } = colorAt(x, y);
        return { r, g, b, a: 255 * clamp(0.5 + depth / softness, 0, 1) };
      });
      return tileLayer({ kind, mask, weight: 1 }, picture.png());
    }),
  );
}
