import { mat4 } from "gl-matrix";
import { distance, lerp, type Point } from "../../base/geometry.ts";
import { placeRings, type Ring } from "../../game/world/footprint.ts";
import { TILE_SIZE } from "../../protocol/units.ts";
import { asReal, isList } from "../../protocol/values/index.ts";
import type { Resource } from "../../resources/resource.ts";
import type { Relief } from "../terrain/relief.ts";

const MODES = ["surface", "incline", "base", "line", "plane"] as const;

/** How a thing stands on uneven ground. */
export interface Stance {
  readonly mode: (typeof MODES)[number];
  /** On the solid ground, even under water. */
  readonly sinks: boolean;
  readonly rings: readonly Ring[];
  /** For `line`: radians from its x to the axis along which it tilts. */
  readonly axis: number;
}

export const LEANING: Stance = { mode: "incline", sinks: false, rings: [], axis: 0 };
const UPRIGHT: Stance = { ...LEANING, mode: "surface" };

/** The largest houses are some 15 tiles long. A longer edge is felt at fewer places. */
const MAX_SAMPLES_AN_EDGE = 16;
/** Real footprints have a dozen corners. Those past this are passed over. */
const MAX_CORNERS = 64;

/** From the resource's `place` property. */
export function stanceOf(resource: Resource): Stance | undefined {
  const [name, surface, id = "", axis] = [resource.first("props")?.properties.get("place")].find(isList) ?? [];
  const mode = MODES.find((known) => name === known || name === `o:${known}`);
  if (!mode) return undefined;
  const rings = (resource.find("obst", String(id))?.polygons ?? []).filter((ring) => ring.length > 0);
  const usable = rings.flat().length <= MAX_CORNERS ? rings : [];
  return { mode, sinks: surface === "trn", rings: usable, axis: asReal(axis ?? null) ?? 0 };
}

/** A plane: its height at the thing's origin, and its rise for each unit east and south. */
type Footing = [height: number, eastward: number, southward: number];
type HeightAt = (position: Point) => number;

/** Writes the matrix of a thing at `position` on the map. Gives false, and writes nothing, where there is no ground. */
export function stand(
  out: Float32Array,
  relief: Pick<Relief, "heightAt" | "bedAt">,
  position: Point,
  facing: number,
  stance = UPRIGHT,
): boolean {
  const middle = stance.sinks ? relief.bedAt(position) : relief.heightAt(position);
  if (middle === undefined) return false;
  mat4.identity(out);
  out[12] = position.x;
  out[13] = -position.y;
  out[14] = middle;
  if (stance.mode !== "surface") {
    const heightAt: HeightAt = (at) => (stance.sinks ? relief.bedAt(at) : relief.heightAt(at)) ?? middle;
    const [height, eastward, southward] = footingOf(stance, position, facing, heightAt);
    out[14] = height;
    mat4.rotate(out, out, Math.atan(Math.hypot(eastward, southward)), [-southward, -eastward, 0]);
  }
  mat4.rotateZ(out, out, -facing);
  return true;
}

function footingOf({ mode, rings, axis }: Stance, position: Point, facing: number, heightAt: HeightAt): Footing {
  const outline = placeRings(rings, position, facing);
  const corners = outline.flat();
  /** Between the furthest corners along a direction: the height at the origin, and the rise. */
  const span = (angle: number): [height: number, rise: number] => {
    const [east, south] = [Math.cos(angle), Math.sin(angle)];
    const along = corners.map(({ x, y }) => (x - position.x) * east + (y - position.y) * south);
    const [near, far] = [Math.min(-1, ...along), Math.max(1, ...along)];
    const at = (way: number): number => heightAt({ x: position.x + east * way, y: position.y + south * way });
    const rise = (at(far) - at(near)) / (far - near);
    return [at(near) - rise * near, rise];
  };
  if (mode === "incline" || corners.length === 0) {
    const half = TILE_SIZE / 2;
    const rise = (x: number, y: number): number =>
      heightAt({ x: position.x + x, y: position.y + y }) - heightAt({ x: position.x - x, y: position.y - y });
    return [heightAt(position), rise(half, 0) / TILE_SIZE, rise(0, half) / TILE_SIZE];
  }
  if (mode === "base") return [Math.min(...outline.flatMap(alongEdges).map(heightAt)), 0, 0];
  const angle = facing + axis;
  const [height, forward] = span(angle);
  const sideways = mode === "plane" ? span(angle + Math.PI / 2)[1] : 0;
  const eastward = forward * Math.cos(angle) - sideways * Math.sin(angle);
  const southward = forward * Math.sin(angle) + sideways * Math.cos(angle);
  if (mode === "line") return [height, eastward, southward];
  // It rests on its highest corner, so that none is buried.
  const needed = (at: Point): number => heightAt(at) - (at.x - position.x) * eastward - (at.y - position.y) * southward;
  return [Math.max(...corners.map(needed)), eastward, southward];
}

/** Points round a ring, from its corners on, no more than a tile apart. */
export function alongEdges(ring: Ring): Point[] {
  return ring.flatMap((from, index) => {
    const to = ring[(index + 1) % ring.length]!;
    const steps = Math.min(MAX_SAMPLES_AN_EDGE, Math.ceil(distance(from, to) / TILE_SIZE) || 1);
    return Array.from({ length: steps }, (_, step) => ({
      x: lerp(from.x, to.x, step / steps),
      y: lerp(from.y, to.y, step / steps),
    }));
  });
}
