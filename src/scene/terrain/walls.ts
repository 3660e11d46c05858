import { chanceAt, type Patch } from "./patch.ts";
import type { TilePlans } from "./plan.ts";
import type { Rib, Strips } from "./strips.ts";
import { CORNERS, NEIGHBOURS_BY_SIDE, type Place, placeOf } from "./surface.ts";

/** World units: a little more than a person. */
export const WALL_HEIGHT = 16;
const ROWS = 3;
/** World units by which the rock strays from a plain wall. */
const ROUGHNESS = 1.5;

/**
 * The walls of one square of rock, towards each open square of a higher type. They have no top and no back, so the near
 * side of a tunnel never hides who is in it.
 */
export function addWalls(strips: Strips, patch: Patch, plans: TilePlans, heights: Float32Array, at: number): void {
  const rib = (corner: number, u: number): Rib => {
    const random = chanceAt(patch, corner, 3);
    const [x, y, z] = placeOf(corner, heights[corner]!);
    const places = Array.from({ length: ROWS + 1 }, (_, row): Place => {
      const rough = (): number => (row === 0 ? 0 : random.between(-ROUGHNESS, ROUGHNESS));
      return [x + rough(), y + rough(), z + (WALL_HEIGHT * row) / ROWS + rough()];
    });
    return { places, u, v: 1 };
  };
  for (let side = 0; side < 4; side++) {
    const beyond = patch.tiles[at + NEIGHBOURS_BY_SIDE[side]!]!;
    if (beyond > patch.tiles[at]! && !plans.get(beyond)!.walled)
      strips.add(rib(at + CORNERS[side]!, 0), rib(at + CORNERS[(side + 1) % 4]!, 1));
  }
}
