import { clamp, type Point } from "./geometry.ts";

export type Ring = readonly Point[];

/** How far a point is from a ring's edge: negative inside it. The ring may be concave, and wound either way. */
export function signedDistance(ring: Ring, { x, y }: Point): number {
  let nearest = Number.POSITIVE_INFINITY;
  let inside = false;
  let from = ring.at(-1)!;
  for (const to of ring) {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const share = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy) || 0, 0, 1);
    nearest = Math.min(nearest, (from.x + share * dx - x) ** 2 + (from.y + share * dy - y) ** 2);
    if (from.y > y !== to.y > y && x < from.x + (dx * (y - from.y)) / dy) inside = !inside;
    from = to;
  }
  return inside ? -Math.sqrt(nearest) : Math.sqrt(nearest);
}

/** The least and the greatest x and y. */
export function extentOf(points: Iterable<Point>): { readonly min: Point; readonly max: Point } {
  const min = { x: Number.POSITIVE_INFINITY, y: Number.POSITIVE_INFINITY };
  const max = { x: Number.NEGATIVE_INFINITY, y: Number.NEGATIVE_INFINITY };
  for (const { x, y } of points) {
    [min.x, min.y] = [Math.min(min.x, x), Math.min(min.y, y)];
    [max.x, max.y] = [Math.max(max.x, x), Math.max(max.y, y)];
  }
  return { min, max };
}
