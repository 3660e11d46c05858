import { hexColor, type Rgba, rgba } from "../../../base/color.ts";
import { clamp, FULL_TURN, type Point } from "../../../base/geometry.ts";
import { Random } from "../../../base/random.ts";
import { Picture } from "../kit/index.ts";
import { TILE_PIXELS } from "./edges.ts";

/** The `trn` tiler stretches a texture over 6.25 tiles. */
const TEXTURE_PIXELS = 128;

/** Faint clouds and fine flecks, too small and even for the eye to find where the texture repeats. */
export function speckled(color: number, ...flecks: number[]): Picture {
  const base = hexColor(color);
  const picture = new Picture(TEXTURE_PIXELS, () => base);
  const random = new Random(color);
  const sprinkle = (count: number, pixels: number, ink: Rgba): void => {
    const radius = (): number => pixels * random.between(0.65, 1.35);
    for (let dab = 0; dab < count; dab++) {
      picture.dab(random.next() * TEXTURE_PIXELS, random.next() * TEXTURE_PIXELS, radius(), radius(), ink);
    }
  };
  for (const tone of [0.92, 1.08]) sprinkle(70, 6.5, { ...scaled(base, tone), a: 64 });
  for (const fleck of flecks) sprinkle(220, 1.25, hexColor(fleck, 105));
  return picture;
}

/** Beds of rock, lying level, with a dark seam under each and a few cracks across. */
export function strata(color: number, ...flecks: number[]): Picture {
  const BEDS = 7;
  const random = new Random(color);
  const beds = Array.from({ length: BEDS }, () => ({ tone: random.between(0.86, 1.1), crack: random.next() }));
  const base = hexColor(color);
  const picture = new Picture(TEXTURE_PIXELS, (x, y) => {
    const [across, up] = [x / TEXTURE_PIXELS, y / TEXTURE_PIXELS];
    const level = BEDS * (1 + up) + 0.3 * Math.sin(FULL_TURN * 2 * up) + 0.13 * Math.sin(FULL_TURN * (across + 3 * up));
    const { tone, crack } = beds[Math.floor(level) % BEDS]!;
    const fromCrack = Math.abs(((across - crack + 1.5 + 0.06 * (level % 1)) % 1) - 0.5);
    return scaled(base, tone * (0.72 + 0.22 * Math.min(1, 7 * (level % 1), 45 * fromCrack) + 0.12 * (level % 1)));
  });
  for (const fleck of flecks) {
    for (let dab = 0; dab < 26; dab++) {
      const [x, y] = [random.next() * TEXTURE_PIXELS, random.next() * TEXTURE_PIXELS];
      picture.dab(x, y, random.between(4, 12), random.between(1.5, 3), hexColor(fleck, 150));
    }
  }
  return picture;
}

function scaled({ r, g, b }: Rgba, factor: number): Rgba {
  return rgba(r * factor, g * factor, b * factor);
}

/**
 * Irregular flat stones: each pixel belongs to the nearest of some scattered points. `across` is how many fit along a
 * side, a power of two, and `crack` is how dark the gaps are, 0..1.
 */
export function slabs(color: number, across: number, crack: number): Picture {
  const cell = TEXTURE_PIXELS / across;
  const random = new Random(color);
  const stones: (Point & { tone: number })[] = Array.from({ length: across ** 2 }, () => ({
    x: random.between(0.15, 0.85),
    y: random.between(0.15, 0.85),
    tone: random.between(0.9, 1.08),
  }));
  const base = hexColor(color);
  return new Picture(TEXTURE_PIXELS, (x, y) => {
    let [nearest, second, tone] = [across, across, 1];
    for (let neighbour = 0; neighbour < 9; neighbour++) {
      const column = Math.floor(x / cell) + (neighbour % 3) - 1;
      const row = Math.floor(y / cell) + Math.floor(neighbour / 3) - 1;
      const stone = stones[(row & (across - 1)) * across + (column & (across - 1))]!;
      const away = Math.sqrt((column + stone.x - x / cell) ** 2 + (row + stone.y - y / cell) ** 2);
      second = Math.min(second, Math.max(away, nearest));
      if (away >= nearest) continue;
      nearest = away;
      tone = stone.tone;
    }
    return scaled(base, tone * (1 - crack * clamp(1 - ((second - nearest) * cell) / 2.4, 0, 1)));
  });
}

/** One tile of ploughed earth, with two furrows from west to east. */
export function furrows(color: number): (x: number, y: number) => Rgba {
  const random = new Random(color);
  const base = hexColor(color);
  const grain = Array.from({ length: TILE_PIXELS ** 2 }, () => random.between(-0.035, 0.035));
  return (x, y) => scaled(base, 1 - 0.13 * Math.cos((2 * FULL_TURN * y) / TILE_PIXELS) + grain[y * TILE_PIXELS + x]!);
}
