import { clamp, type Point, type Rect } from "../../base/geometry.ts";
import { type AnimalKind, THINGS, type ThingKind, type TileName } from "../art/catalogue/index.ts";

/** A bounded map and what stands on it. Points and heights are in world units. */
export interface Land {
  /** The grids that exist, in grid coordinates. */
  readonly grids: Rect;
  /** Takes tile coordinates. */
  tileAt(x: number, y: number): TileName;
  /** The height of that tile's corner with the lowest x and y. */
  heightAt(x: number, y: number): number;
  /** Land or shallows with no cliff, inside the playable part. Things are not considered: see `clearance`. */
  walkable(point: Point): boolean;
  readonly spawn: Point;
  readonly things: readonly Placement[];
  readonly haunts: readonly Haunt[];
  /** Claims and the like: each a resource, and which tiles it covers. */
  readonly overlays?: readonly { readonly name: string; covers(x: number, y: number): boolean }[];
  readonly mine?: Mine;
}

export interface Mine {
  /** Whether a point is under ground. */
  holds(point: Point): boolean;
  readonly passages: readonly Passage[];
  readonly torches: readonly Point[];
}

/** Whoever uses it walks to `from`, and is then at `to`. */
export interface Passage extends Pick<Placement, "position" | "angle"> {
  readonly fixture: "mouth" | "ladder";
  readonly from: Point;
  readonly to: Point;
}

export interface Placement {
  readonly kind: ThingKind;
  readonly position: Point;
  /** In radians, from +x towards +y. */
  readonly angle: number;
  /** For `stateOf`. */
  readonly shape: number;
}

/** A circle of walkable ground, free of solid things, in which some animals or villagers roam. */
export interface Haunt {
  readonly who: AnimalKind | "villager";
  readonly count: number;
  readonly center: Point;
  readonly radius: number;
}

/** How far a point lies outside a thing's footprint: negative inside it. */
export function clearance({ kind, position, angle }: Placement, point: Point): number {
  const { radius, reach = 0 } = THINGS[kind];
  const x = point.x - position.x;
  const y = point.y - position.y;
  const along = clamp(x * Math.cos(angle) + y * Math.sin(angle), -reach, reach);
  return Math.hypot(x - along * Math.cos(angle), y - along * Math.sin(angle)) - radius;
}
