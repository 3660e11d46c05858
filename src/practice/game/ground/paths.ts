import { distance, type Point } from "../../../base/geometry.ts";
import { inSight, lastPassing, straighten, WaySearch } from "../../../base/ways.ts";
import { clearance, type Placement } from "../../land/land.ts";
import { BODY_RADIUS, type Terrain } from "./terrain.ts";

// Lengths are in world units.

/** Between the points of the lattice on which a detour is sought. Nothing solid is as thin as its diagonal. */
const LATTICE = 4;
/** Enough to get round a house or out of a pen, and a few milliseconds' work. */
const MAX_VISITS = 6000;
/** How near a thing's footprint one has to be to touch it. */
export const ARM_REACH = BODY_RADIUS + LATTICE;

/** The corners of a way to a point, or to as near it as one can get. A walk into water or off the map ends at the brink. */
export function routeTo(terrain: Terrain, from: Point, wanted: Point): Point[] {
  const to = terrain.isGround(wanted) ? wanted : lastPassing(from, wanted, (point) => terrain.isGround(point));
  const solid = terrain.solidAt(to, from);
  if (solid) return routeToThing(terrain, from, solid);
  const isFree = (point: Point): boolean => terrain.isFree(point, from);
  if (inSight(from, to, isFree)) return [to];
  const { way } = new WaySearch(from, (point) => distance(point, to) - LATTICE, isFree, LATTICE).advance(MAX_VISITS);
  return [...straighten(from, inSight(way.at(-1) ?? from, to, isFree) ? [...way, to] : way, isFree)];
}

/** The corners of a way to within `ARM_REACH` of a thing, or to as near it as one can get. */
export function routeToThing(terrain: Terrain, from: Point, thing: Placement): Point[] {
  const remaining = (point: Point): number => clearance(thing, point) - ARM_REACH;
  const isFree = (point: Point): boolean => terrain.isFree(point, from);
  if (remaining(from) <= 0) return [];
  const near = lastPassing(from, thing.position, (at) => clearance(thing, at) > BODY_RADIUS && isFree(at));
  if (remaining(near) <= 0) return [near];
  return [...straighten(from, new WaySearch(from, remaining, isFree, LATTICE).advance(MAX_VISITS).way, isFree)];
}
