import { vec3 } from "gl-matrix";
import { FULL_TURN, GOLDEN_ANGLE } from "../../../base/geometry.ts";
import type { Paint } from "./palette.ts";
import { type Face, join, repeat, Shape, type Vector } from "./shape.ts";

type Pair = readonly [number, number];

/** Points that coincide, as at the tip of a cone, count once. */
function faceOf(paint: Paint, points: readonly Vector[]): Face[] {
  const distinct = points.filter((at, index) => !vec3.equals(at, points[(index + 1) % points.length]!));
  return distinct.length < 3 ? [] : [{ paint, corners: distinct.map((at) => ({ at, shade: 0, weights: undefined })) }];
}

/** A convex polygon that shows from both sides. */
export function sheet(paint: Paint, ...points: Vector[]): Shape {
  return new Shape([...faceOf(paint, points), ...faceOf(paint, points.toReversed())]);
}

/**
 * A closed skin over rings of equally many points. Each ring runs anticlockwise as seen from the last one.
 * `faceted` cuts each panel into two triangles.
 */
export function loft(paint: Paint, rings: readonly (readonly Vector[])[], faceted = false): Shape {
  const polygons = rings.slice(1).flatMap((upper, level) =>
    upper.flatMap((upperHere, side) => {
      const next = (side + 1) % upper.length;
      const [here, there, upperThere] = [rings[level]![side]!, rings[level]![next]!, upper[next]!];
      if (!faceted) return [[here, there, upperThere, upperHere]];
      return [
        [here, there, upperHere],
        [there, upperThere, upperHere],
      ];
    }),
  );
  return new Shape([...polygons, rings[0]!.toReversed(), rings.at(-1)!].flatMap((points) => faceOf(paint, points)));
}

/** With `turn` 0, the middle of a side faces ahead. `turn` counts in sides. */
function ring(sides: number, radius: number, z: number, turn: number): Vector[] {
  return Array.from({ length: sides }, (_, side) => {
    const angle = ((side + 0.5 + turn) / sides) * FULL_TURN;
    return [radius * Math.cos(angle), radius * Math.sin(angle), z];
  });
}

/** Turned about z. The profile is pairs of radius and height, from the bottom up. */
export function lathe(paint: Paint, sides: number, ...profile: Pair[]): Shape {
  return loft(
    paint,
    profile.map(([radius, z]) => ring(sides, radius, z, 0)),
  );
}

/** As `lathe`, but in triangles, which suits leaves and rocks. */
export function gem(paint: Paint, sides: number, ...profile: Pair[]): Shape {
  return loft(
    paint,
    profile.map(([radius, z], level) => ring(sides, radius, z, level / 2)),
    true,
  );
}

/** Centred on the origin, with `2 * sides * rings` triangles. */
export function ball(paint: Paint, radius: number, sides = 5, rings = 2): Shape {
  const profile = Array.from({ length: rings + 2 }, (_, level): Pair => {
    const angle = (level / (rings + 1)) * Math.PI;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
  return gem(paint, sides, ...profile);
}

/** Stands on the origin. */
export function box(paint: Paint, length: number, width: number, height: number): Shape {
  return lathe(paint, 4, [Math.SQRT1_2, 0], [Math.SQRT1_2, 1]).scale(length, width, height);
}

/** A convex outline of y and z, anticlockwise as seen from ahead, given a thickness along x. */
export function slab(paint: Paint, thickness: number, ...outline: Pair[]): Shape {
  return loft(
    paint,
    [-thickness / 2, thickness / 2].map((x) => outline.map(([y, z]) => [x, y, z])),
  );
}

/** A pole, limb or branch. */
export function rod(paint: Paint, from: Vector, to: Vector, radius: number, endRadius = radius, sides = 4): Shape {
  const [x, y, z] = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
  return lathe(paint, sides, [radius, 0], [endRadius, Math.hypot(x, y, z)])
    .pitch(Math.atan2(Math.hypot(x, y), z))
    .yaw(Math.atan2(y, x))
    .move(...from);
}

/** Rods from point to point, which narrow evenly from `radius` to `endRadius`. */
export function bough(paint: Paint, radius: number, endRadius: number, ...points: Vector[]): Shape {
  const step = (endRadius - radius) / (points.length - 1);
  return repeat(points.length - 1, (index) =>
    rod(paint, points[index]!, points[index + 1]!, radius + index * step, radius + (index + 1) * step),
  );
}

/** A round log along x, centred on the origin, with sawn ends. */
export function timber(paint: Paint, length: number, radius: number, sides = 6): Shape {
  return rod(paint, [-length / 2, 0, 0], [length / 2, 0, 0], radius, radius, sides).paint(
    "cutWood",
    (_, index) => index >= sides,
  );
}

/** Copies at equal angles round z. */
export function around(count: number, make: (index: number) => Shape): Shape {
  return repeat(count, (index, share) => make(index).yaw(share * FULL_TURN));
}

/** Copies spread evenly over a disc, each turned to face outwards. */
export function spread(count: number, radius: number, make: (index: number) => Shape): Shape {
  return repeat(count, (index) =>
    make(index)
      .move(radius * Math.sqrt((index + 0.3) / count), 0, 0)
      .yaw(index * GOLDEN_ANGLE),
  );
}

/** The shape, and the same turned to face backwards. */
export function bothEnds(shape: Shape): Shape {
  return join(shape, shape.yaw(Math.PI));
}

/** A ring of rods round z. */
export function hoop(paint: Paint, radius: number, thickness: number): Shape {
  const SIDES = 10;
  const half = (radius + thickness / 2) * Math.tan(Math.PI / SIDES);
  return around(SIDES, () => rod(paint, [radius, -half, 0], [radius, half, 0], thickness, thickness, 5));
}
