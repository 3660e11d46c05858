import { lerp } from "../../base/geometry.ts";
import type { Random } from "../../base/random.ts";
import { TILE_SIZE } from "../../protocol/units.ts";
import { breaksSide } from "../../resources/tile-kinds.ts";
import { CUT_TILES, chanceAt, PATCH_SIDE, type Patch, patchIndex } from "./patch.ts";
import type { Style, TilePlans } from "./plan.ts";
import type { Rib, Strips } from "./strips.ts";
import { CORNERS, type Facets, type Place, placeOf } from "./surface.ts";

/** Bits for each corner: a cliff crosses the side that runs from it to the east, or to the south. */
export const Break = { east: 1, south: 2 } as const;

/** Facets from the foot of a cliff to its brink. */
const ROWS = 4;
/** As shares of a tile: how far a cliff strays from the middle of a side, leans back each way, and bulges. */
const [STRAY, LEAN, BULGE] = [0.14, 0.16, 0.13];

/** Where a cliff crosses one side of a square, from its foot to its brink. */
interface Crossing {
  readonly side: number;
  /** The side's first corner, going anticlockwise, is the lower one. */
  readonly rises: boolean;
  readonly places: readonly Place[];
}

/** The corners that lie between one crossing and the next, and so on one level. */
interface Ledge {
  readonly places: readonly Place[];
  readonly corners: readonly number[];
  /** Where it ends, in the midst of the square. */
  readonly hub: Place;
}

/** `Break` bits by `patchIndex`, or nothing if there is no cliff in or round the cut. */
export function findBreaks({ tiles, heights }: Patch, plans: TilePlans): Uint8Array | undefined {
  if (![...plans.values()].some(({ ridgeHeight }) => Number.isFinite(ridgeHeight))) return undefined;
  let breaks: Uint8Array | undefined;
  const limit = (at: number): number => plans.get(tiles[at]!)!.ridgeHeight;
  for (let y = -1; y <= CUT_TILES; y++) {
    for (let at = patchIndex(-1, y); at <= patchIndex(CUT_TILES, y); at++) {
      const east = breaksSide(heights[at + 1]! - heights[at]!, limit(at), limit(at - PATCH_SIDE));
      const south = breaksSide(heights[at + PATCH_SIDE]! - heights[at]!, limit(at), limit(at - 1));
      if (!east && !south) continue;
      breaks ??= new Uint8Array(tiles.length);
      breaks[at] = (east ? Break.east : 0) | (south ? Break.south : 0);
    }
  }
  return breaks;
}

/** One square that a cliff runs through. The cliff goes from each side that it crosses to the square's midst. */
export class BrokenSquare {
  readonly #crossings: readonly Crossing[];
  /** Ledge k follows crossing k. */
  readonly #ledges: readonly Ledge[];

  static at(patch: Patch, breaks: Uint8Array, at: number): BrokenSquare | undefined {
    if (!(breaks[at]! | (breaks[at + PATCH_SIDE]! & Break.east) | (breaks[at + 1]! & Break.south))) return undefined;
    const crossed = [
      breaks[at]! & Break.south,
      breaks[at + PATCH_SIDE]! & Break.east,
      breaks[at + 1]! & Break.south,
      breaks[at]! & Break.east,
    ];
    return new BrokenSquare(
      patch,
      at,
      [0, 1, 2, 3].filter((side) => crossed[side]),
    );
  }

  private constructor(
    private readonly patch: Patch,
    private readonly at: number,
    sides: readonly number[],
  ) {
    this.#crossings = sides.map((side) => this.#cross(side));
    this.#ledges = this.#crossings.map((from, index) =>
      this.#ledge(from, this.#crossings[(index + 1) % sides.length]!),
    );
  }

  get facets(): Facets {
    const facets = { places: [] as Place[], corners: [] as number[], indices: [] as number[] };
    for (const { places, corners, hub } of this.#ledges) {
      const first = facets.places.length;
      for (let index = 1; index < places.length; index++) facets.indices.push(first, first + index, first + index + 1);
      facets.places.push(hub, ...places);
      facets.corners.push(corners[0]!, corners[0]!, ...corners, corners.at(-1)!);
    }
    return facets;
  }

  /** Adds the faces, with a texture that repeats about every `repeat` world units, and the brinks' two ends. */
  addCliffs(strips: Strips, brinks: number[], repeat: number, style: Style): void {
    const rib = (real: readonly Place[], u: number): Rib => {
      const places = style.flatTerrain ? standingOnFlat(real, style.simpleCliffs) : real;
      return { places, u, v: Math.max(1, Math.round((places[ROWS]![2] - places[0]![2]) / repeat)) };
    };
    for (const [index, { rises, places }] of this.#crossings.entries()) {
      const before = (index || this.#ledges.length) - 1;
      const inner = rib(rises ? this.#hubs(before, index) : this.#hubs(index, before), 0.5);
      const [left, right] = rises ? [inner, rib(places, 1)] : [rib(places, 0), inner];
      strips.add(left, right);
      if (style.flatTerrain) strips.add(backOf(right), backOf(left));
      brinks.push(...left.places[ROWS]!, ...right.places[ROWS]!);
    }
  }

  /** It depends on the side alone, so the square beyond makes the same. */
  #cross(side: number): Crossing {
    const { heights } = this.patch;
    const [first, second] = [this.#corner(side), this.#corner(side + 1)];
    const rises = heights[first]! < heights[second]!;
    const [low, high] = rises ? [first, second] : [second, first];
    const [from, to] = [placeOf(low, heights[low]!), placeOf(high, heights[high]!)];
    const random = chanceAt(this.patch, Math.min(low, high), side & 1);
    const middle = 0.5 + random.between(-STRAY, STRAY);
    const places = Array.from({ length: ROWS + 1 }, (_, row): Place => {
      const along = middle + lerp(-LEAN, LEAN, row / ROWS) + bulge(random, row);
      return [lerp(from[0], to[0], along), lerp(from[1], to[1], along), lerp(from[2], to[2], row / ROWS)];
    });
    return { side, rises, places };
  }

  #ledge(from: Crossing, to: Crossing): Ledge {
    const count = (to.side - from.side + 4) % 4 || 4;
    const corners = Array.from({ length: count }, (_, index) => this.#corner(from.side + 1 + index));
    const [start, end] = [from.places[from.rises ? ROWS : 0]!, to.places[to.rises ? 0 : ROWS]!];
    const places = corners.map((corner) => placeOf(corner, this.patch.heights[corner]!));
    const [west, north] = placeOf(this.at, 0);
    const height = (start[2] + end[2]) / 2;
    // A cliff that passes through goes straight on. One that ends, or forks, does so in the very middle.
    const hub: Place =
      this.#crossings.length === 2
        ? [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2, height]
        : [west + TILE_SIZE / 2, north - TILE_SIZE / 2, height];
    return { places: [start, ...places, end], corners, hub };
  }

  /** From the hub of one ledge to that of another. */
  #hubs(lower: number, upper: number): Place[] {
    if (lower > upper) return this.#hubs(upper, lower).reverse();
    const [from, to] = [this.#ledges[lower]!.hub, this.#ledges[upper]!.hub];
    const random = chanceAt(this.patch, this.at, 2);
    return Array.from({ length: ROWS + 1 }, (_, row) => {
      const along = row / ROWS + bulge(random, row) / (2 * LEAN);
      return [lerp(from[0], to[0], along), lerp(from[1], to[1], along), lerp(from[2], to[2], row / ROWS)];
    });
  }

  #corner(index: number): number {
    return this.at + CORNERS[index % 4]!;
  }
}

function bulge(random: Random, row: number): number {
  return row % ROWS === 0 ? 0 : random.between(-BULGE, BULGE);
}

function standingOnFlat(places: readonly Place[], low: boolean): Place[] {
  const height = Math.abs(places[ROWS]![2] - places[0]![2]);
  return places.map(([x, y], row) => [x, y, ((low ? Math.min(height, TILE_SIZE) : height) * row) / ROWS]);
}

/** On flat ground nothing lies behind a cliff, so it has a second face that falls away from the brink. */
function backOf(rib: Rib): Rib {
  const [x, y] = rib.places[ROWS]!;
  return { ...rib, places: rib.places.map((place) => [2 * x - place[0], 2 * y - place[1], place[2]]) };
}
