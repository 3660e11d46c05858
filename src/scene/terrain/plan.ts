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
}

export type TilePlans = ReadonlyMap<number, TilePlan>;

/** `chance` is in 0..1. */
export function pickPicture(choices: Choices, chance: number): number {
  let left = chance * choices.reduce((sum, { weight }) => sum + weight, 0);
  for (const { picture, weight } of choices) {
    left -= weight;
    if (left < 0) return picture;
  }
  return choices[0]!.picture;
}
