import { rgba } from "../../../base/color.ts";

/**
 * A tile's index here is its id on the map. The order matters: an earlier tile spreads over the edge of a later one,
 * and rock has walls only towards a later one.
 */
export const TILES = [
  "gfx/tiles/rocks/malachite",
  "gfx/tiles/rocks/gneiss",
  "gfx/tiles/mine",
  "gfx/tiles/paving/stone",
  "gfx/tiles/field",
  "gfx/tiles/dirt",
  "gfx/tiles/mountain",
  "gfx/tiles/wald",
  "gfx/tiles/heath",
  "gfx/tiles/grass",
  "gfx/tiles/beach",
  "gfx/tiles/water",
  "gfx/tiles/deep",
] as const;

export type TileName = (typeof TILES)[number];

export function isWater(tile: TileName): boolean {
  return tile === "gfx/tiles/water" || tile === "gfx/tiles/deep";
}

/** Whether one can walk or wade there. */
export function isPassable(tile: TileName): boolean {
  return tile !== "gfx/tiles/deep" && !tile.startsWith("gfx/tiles/rocks/");
}

const RIDGED: ReadonlySet<string> = new Set(
  ["dirt", "mountain", "wald", "heath", "grass"].map((name) => `gfx/tiles/${name}`),
);

/** The step, in world units, above which this ground breaks into a cliff. */
export function ridgeHeightOf(tile: string): number {
  return RIDGED.has(tile) ? 20 : Number.POSITIVE_INFINITY;
}

export const OVERLAYS = {
  claim: "gfx/tiles/overlay/cplot",
  village: "gfx/tiles/overlay/vlg",
  province: "gfx/tiles/overlay/prov",
  realm: "gfx/tiles/overlay/realm",
};

export const MINE_FIXTURES = {
  mouth: "gfx/terobjs/minemouth",
  ladder: "gfx/terobjs/ladder",
  torch: "gfx/terobjs/torchpost",
};

/** By title. The real game serves code in them, and here the client brings its own. */
export const SKY_EFFECTS = { Clouds: "gfx/fx/clouds", Rain: "gfx/fx/rain", Snow: "gfx/fx/snow", Damp: "gfx/fx/wet" };

/** The `light` global that the palette was chosen under: a summer afternoon. Angles are in radians. */
export const DAYLIGHT = {
  ambient: rgba(236, 240, 255),
  diffuse: rgba(178, 165, 135),
  specular: rgba(255, 244, 214),
  azimuth: -1.75,
  elevation: 0.85,
} as const;
