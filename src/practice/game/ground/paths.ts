import TinyQueue from "tinyqueue";
import { distance, lerp, type Point } from "../../../base/geometry.ts";
import { clearance, type Placement } from "../../land/land.ts";
import { BODY_RADIUS, type Terrain } from "./terrain.ts";

// Lengths are in world units.

/** Between the points at which a line is tested: less than a body, so nothing is stepped over. */
const PROBE = 1.5;
/** Between the points of the lattice on which a detour is sought. Nothing solid is as thin as its diagonal. */
const LATTICE = 4;
/** Enough to get round a house or out of a pen, and a few milliseconds' work. */
const MAX_VISITS = 6000;
/** How near a thing's footprint one has to be to touch it. */
export const ARM_REACH = BODY_RADIUS + LATTICE;
/** Above 1, the search prefers going on to finding the very shortest way. */
const HASTE = 1.3;

const DIRECTIONS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => (x || y ? { x, y } : [])));

interface Goal {
  readonly centre: Point;
  /** How much further there is to go from a point: 0 or less once there. */
  remaining(point: Point): number;
}

/** Follows a straight line for as long as `passes` holds, and gives the last point where it did: `to` if all the way. */
export function lastPassing(from: Point, to: Point, passes: (point: Point) => boolean): Point {
  const probes = Math.ceil(distance(from, to) / PROBE);
  let last = from;
  for (let probe = 1; probe < probes; probe++) {
    const point = { x: lerp(from.x, to.x, probe / probes), y: lerp(from.y, to.y, probe / probes) };
    if (!passes(point)) return last;
    last = point;
  }
  return passes(to) ? to : last;
}

/** The corners of a way to a point, or to as near it as one can get. A walk into water or off the map ends at the brink. */
export function routeTo(terrain: Terrain, from: Point, wanted: Point): Point[] {
  const to = terrain.isGround(wanted) ? wanted : lastPassing(from, wanted, (point) => terrain.isGround(point));
  const solid = terrain.solidAt(to, from);
  if (solid) return routeToThing(terrain, from, solid);
  if (inSight(terrain, from, to)) return [to];
  const way = search(terrain, from, { centre: to, remaining: (point) => distance(point, to) - LATTICE });
  return straighten(terrain, from, inSight(terrain, way.at(-1) ?? from, to) ? [...way, to] : way);
}

/** The corners of a way to within `ARM_REACH` of a thing, or to as near it as one can get. */
export function routeToThing(terrain: Terrain, from: Point, thing: Placement): Point[] {
  const goal = { centre: thing.position, remaining: (point: Point) => clearance(thing, point) - ARM_REACH };
  if (goal.remaining(from) <= 0) return [];
  const near = lastPassing(from, goal.centre, (at) => clearance(thing, at) > BODY_RADIUS && terrain.isFree(at, from));
  return goal.remaining(near) <= 0 ? [near] : straighten(terrain, from, search(terrain, from, goal));
}

function inSight(terrain: Terrain, from: Point, to: Point): boolean {
  return lastPassing(from, to, (point) => terrain.isFree(point, from)) === to;
}

interface Step {
  readonly column: number;
  readonly row: number;
  readonly point: Point;
  readonly walked: number;
  readonly remaining: number;
  readonly previous: Step | undefined;
}

/** A* on a lattice through `from`. If the goal is not found, the way leads to the nearest point that was. */
function search(terrain: Terrain, from: Point, goal: Goal): Point[] {
  let nearest: Step = {
    column: 0,
    row: 0,
    point: from,
    walked: 0,
    remaining: goal.remaining(from),
    previous: undefined,
  };
  const open = new TinyQueue([nearest], (a, b) => a.walked - b.walked + HASTE * (a.remaining - b.remaining));
  const seen = new Set([0]);
  for (let visits = 0; visits < MAX_VISITS && nearest.remaining > 0 && open.length > 0; visits++) {
    const step = open.pop()!;
    for (const direction of DIRECTIONS) {
      const column = step.column + direction.x;
      const row = step.row + direction.y;
      const key = column + row * 2 * (MAX_VISITS + 1);
      if (seen.has(key)) continue;
      seen.add(key);
      const point = { x: from.x + column * LATTICE, y: from.y + row * LATTICE };
      if (!terrain.isFree(point, from)) continue;
      const middle = { x: (step.point.x + point.x) / 2, y: (step.point.y + point.y) / 2 };
      if (!terrain.isFree(middle, from)) {
        seen.delete(key); // it may still be reached from another side
        continue;
      }
      const walked = step.walked + distance(step.point, point);
      const next = { column, row, point, walked, remaining: goal.remaining(point), previous: step };
      if (next.remaining < nearest.remaining) nearest = next;
      open.push(next);
    }
  }
  const way: Point[] = [];
  for (let step = nearest; step.previous; step = step.previous) way.push(step.point);
  return way.reverse();
}

/** The most lattice points that one straight leg replaces, which keeps the work in proportion to the way. */
const LONGEST_SHORT_CUT = 40;

/** Leaves out the points that can be passed by. */
function straighten(terrain: Terrain, from: Point, way: readonly Point[]): Point[] {
  const corners: Point[] = [];
  let skipped = 0;
  way.forEach((point, index) => {
    const next = way[index + 1];
    if (next && ++skipped < LONGEST_SHORT_CUT && inSight(terrain, corners.at(-1) ?? from, next)) return;
    corners.push(point);
    skipped = 0;
  });
  return corners;
}
