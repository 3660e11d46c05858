import type { VideoSettings } from "../../hud/world/views.ts";
import { TILE_SIZE } from "../../protocol/units.ts";

/** Pictures of a sheet to pick from. */
export type Choices = readonly { readonly picture: number; readonly weight: number }[];

/** A layer of ground that shows where smooth noise lies between `low` and `high`. */
export interface Variant {
  readonly low: number;
  readonly high: number;
  readonly seed: number;
}

/** What the mesher has to know of one type of tile, as plain data. Coat 0 is its base, and the variants follow. */
export interface TilePlan {
  readonly variants: readonly Variant[];
  /** One for each square. Without any, the coats' own textures run on over the squares. */
  readonly ground: Choices;
  /** For spreading over a neighbour, by the mask of sides, or of corners, at which this type lies. */
  readonly borders: readonly (Choices | undefined)[];
  readonly corners: readonly (Choices | undefined)[];
  /** World units of water over it. */
  readonly depth: number;
  /** As in `TileKind`. */
  readonly ridgeHeight: number;
  /** World units of a cliff's height to one repeat of its texture. */
  readonly cliffRepeat: number;
  /** It is solid rock, with walls round it. */
  readonly walled: boolean;
}

export const BARE_PLAN: TilePlan = {
  variants: [],
  ground: [],
  borders: [],
  corners: [],
  depth: 0,
  ridgeHeight: Number.POSITIVE_INFINITY,
  cliffRepeat: TILE_SIZE,
  walled: false,
};

/** The player's options that bear on a cut's mesh. */
export type Style = Pick<VideoSettings, "groundBlend" | "transitions" | "flatTerrain" | "simpleCliffs">;

export const FULL_STYLE: Style = { groundBlend: 12, transitions: true, flatTerrain: false, simpleCliffs: false };

export type TilePlans = ReadonlyMap<number, TilePlan>;

/** `chance` is in 0..1. */
export function pickPicture(choices: Choices, chance: number): number {
  let left = 0;
  for (let index = 0; index < choices.length; index++) left += chance * choices[index]!.weight;
  for (let index = 0; index < choices.length; index++) {
    left -= choices[index]!.weight;
    if (left < 0) return choices[index]!.picture;
  }
  return choices[0]!.picture;
}
