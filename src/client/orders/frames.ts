import type { Point } from "../../base/geometry.ts";
import type { WorldMap } from "../../game/world/map.ts";
import { GRID_SIZE } from "../../protocol/units.ts";

/** A grid that came without an id has this one. */
const NO_ID = 0n;

/**
 * A place in one session, as another counts it. Each session has an origin of its own, and only a grid that both have
 * been sent tells how the two lie. Without one they are far apart, and there is no answer.
 */
export function translate(
  position: Point,
  from: Pick<WorldMap, "grids">,
  to: Pick<WorldMap, "grids">,
): Point | undefined {
  if (from === to) return position;
  const coords = new Map(Array.from(from.grids, ({ id, coord }) => [id, coord]));
  for (const { id, coord } of to.grids) {
    const own = id === NO_ID ? undefined : coords.get(id);
    if (own) return { x: position.x + (coord.x - own.x) * GRID_SIZE, y: position.y + (coord.y - own.y) * GRID_SIZE };
  }
  return undefined;
}
