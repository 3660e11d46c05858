import type { Point } from "../../base/geometry.ts";
import { allOf, chain, mapPending, type Pending, ready } from "../../base/pending.ts";
import { NO_DATA, type ResourceData } from "../../protocol/objects/index.ts";
import { Reader, type ResourceKey, type ResourceRef } from "../../protocol/values/index.ts";
import type { Resource } from "../../resources/resource.ts";
import { boxRing, type Ring, readSentFootprint } from "../../resources/sent-footprint.ts";
import { ServedRegistry } from "../../resources/served.ts";
import type { ResourceTable } from "../resource-table.ts";
import type { Appearance } from "./game-object.ts";

export type { Ring };

export interface Footprint {
  readonly rings: readonly Ring[];
  /** Whether they are collision shapes, and not only a box to click. */
  readonly blocks: boolean;
}

/** The clearance that placing a building needs, which is not what the building then covers. */
const CLEARANCE = "build";

/** Real models borrow their meshes from a resource that has its own. The limit ends a ring of links. */
const MAX_LINK_DEPTH = 2;

export const SENT_FOOTPRINTS = new ServedRegistry("spr", [
  { names: ["gfx/terobjs/consobj", "lib/obst"], native: readSentFootprint },
]);

/** An object's sprite, or the base of its figure. */
export function bodyOf(appearance: Appearance): ResourceData<ResourceKey> {
  return appearance.kind === "sprite" ? appearance : { resource: appearance.figure.base, data: NO_DATA };
}

/**
 * What a sprite covers on the ground, round its own origin and facing +x. It is the first of these that has a shape:
 * the one in a building site's data, the `obst` layers, the box of the `neg` layers, or those of a resource whose meshes
 * it borrows. It fails if a resource cannot be had, or the data is malformed.
 */
export function loadFootprint(resources: ResourceTable, sprite: ResourceData<ResourceKey>): Pending<Footprint> {
  const ofLayers = (resource: Resource, depth: number): Pending<Footprint> => {
    const own = footprintOf(resource);
    if (own.rings.length > 0 || depth === MAX_LINK_DEPTH) return ready(own);
    const linked = lendersOf(resource).map((ref) => chain(resources.load(ref), (next) => ofLayers(next, depth + 1)));
    return mapPending(allOf(linked), (all) => all.find(({ rings }) => rings.length > 0) ?? own);
  };
  return chain(resources.load(sprite.resource), (resource) => {
    const read = sprite.data.length > 0 ? SENT_FOOTPRINTS.find(resource) : undefined;
    return read ? ready({ rings: read(new Reader(sprite.data)).filter(isShape), blocks: true }) : ofLayers(resource, 0);
  });
}

/** The rings turned by `facing`, and moved to `position`. */
export function placeRings(rings: readonly Ring[], position: Point, facing: number): Point[][] {
  const [cosine, sine] = [Math.cos(facing), Math.sin(facing)];
  return rings.map((ring) =>
    ring.map(({ x, y }) => ({ x: position.x + x * cosine - y * sine, y: position.y + x * sine + y * cosine })),
  );
}

function isShape(ring: Ring): boolean {
  return ring.length >= 3;
}

function footprintOf(resource: Resource): Footprint {
  const rings = resource.all("obst").flatMap(({ id, polygons }) => (id === CLEARANCE ? [] : polygons.filter(isShape)));
  if (rings.length > 0) return { rings, blocks: true };
  const boxes = resource
    .all("neg")
    .flatMap(({ corners: [from, to] }) => (from.x === to.x || from.y === to.y ? [] : [boxRing(from, to)]));
  return { rings: boxes, blocks: false };
}

/** Each name once, since a model may borrow dozens of meshes from one resource. */
function lendersOf(resource: Resource): ResourceRef[] {
  const refs = resource.all("rlink").flatMap(({ link }) => {
    if (link.kind === "mesh") return link.mesh ?? [];
    return link.kind === "meshes" || link.kind === "sprite" ? link.resource : [];
  });
  return [...new Map(refs.map((ref) => [ref.name, ref])).values()];
}
