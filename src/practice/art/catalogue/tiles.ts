import { rgba } from "../../../base/color.ts";

/** A tile's index here is its id on the map. The order matters: an earlier tile spreads over the edge of a later one. */
export const TILES = [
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

/** The `light` global that the palette was chosen under: a summer afternoon. Angles are in radians. */
export const DAYLIGHT = {
  ambient: rgba(236, 240, 255),
  diffuse: rgba(178, 165, 135),
  specular: rgba(255, 244, 214),
  azimuth: -1.75,
  elevation: 0.85,
} as const;
