import { type Ray, Vector3 } from "three";
import type { WorldMap } from "../../game/world/map.ts";

/** World units between the points at which the ray is held against the ground: under half a tile. */
const STEP = 4;
/** Halvings of the last step, which bring it far below the finest position that the server knows. */
const REFINEMENTS = 14;

/** Where a ray first meets the ground or the water on it, in scene space. */
export function pickGround(ray: Ray, map: Pick<WorldMap, "heightAt">, reach: number): Vector3 | undefined {
  const point = new Vector3();
  const isUnder = (along: number): boolean => {
    const { x, y, z } = ray.at(along, point);
    return z <= (map.heightAt({ x, y: -y }) ?? Number.NEGATIVE_INFINITY);
  };
  for (let under = STEP; under <= reach; under += STEP) {
    if (!isUnder(under)) continue;
    for (let step = STEP / 2, left = REFINEMENTS; left > 0; step /= 2, left--) if (isUnder(under - step)) under -= step;
    return ray.at(under, point);
  }
  return undefined;
}
