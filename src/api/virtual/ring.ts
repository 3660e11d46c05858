import { FULL_TURN, type Point, shortestTurn, subtract } from "../../base/geometry.ts";
import type { Ring } from "../../base/polygon.ts";
import { ApiError } from "../core/handle.ts";

/** The contract's bound. Such a ring is a circle to the eye. */
const MAX_RING_EDGES = 32;
/** World units within which two points are the same, and radians within which a corner is straight. */
const SLACK = 1e-6;

/** The ring, clockwise as seen on the map and without repeated points. It raises for one that is not convex. */
export function convexRing(verb: string, points: Ring): Point[] {
  const refuse = (reason: string): never => {
    throw new ApiError(`${verb}: ${reason}.`);
  };
  if (points.length < 3) refuse("a ring has three points or more, since a line has no ground under it");
  const edgeTo = (ring: Ring, index: number): Point => subtract(ring[index]!, ring.at(index - 1)!);
  const ring = points.filter((_, index) => Math.hypot(edgeTo(points, index).x, edgeTo(points, index).y) > SLACK);
  if (ring.length > MAX_RING_EDGES)
    refuse(`a ring has at most ${MAX_RING_EDGES} edges, and this one has ${ring.length}`);
  const headings = ring.map((_, index) => Math.atan2(edgeTo(ring, index).y, edgeTo(ring, index).x));
  const turns = headings.map((heading, index) => shortestTurn(headings.at(index - 1)!, heading));
  const corners = turns.filter((turn) => Math.abs(turn) > SLACK && Math.abs(turn) < Math.PI - SLACK);
  if (corners.length < 3) refuse(`its ${ring.length} edges enclose nothing`);
  const total = turns.reduce((sum, turn) => sum + turn, 0);
  if (corners.some((turn) => turn * total < 0) || Math.abs(Math.abs(total) - FULL_TURN) > 0.1) {
    refuse("the ring is concave or crosses itself. Split it into convex pieces");
  }
  return total > 0 ? ring : ring.reverse();
}
