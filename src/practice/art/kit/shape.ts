import { vec3 } from "gl-matrix";
import { lerp } from "../../../base/geometry.ts";
import { Random } from "../../../base/random.ts";
import type { Paint } from "./palette.ts";

/** Model space: x ahead, y to the left, z up, 11 units to a tile. */
export type Vector = [x: number, y: number, z: number];

/** How much each bone moves a corner. */
export type Weights = Readonly<Record<string, number>>;

export interface Corner {
  readonly at: Vector;
  /** -1..1: see `shadeOf`. */
  readonly shade: number;
  readonly weights: Weights | undefined;
}

/** A flat-shaded convex polygon, anticlockwise as seen from outside. */
export interface Face {
  readonly paint: Paint;
  readonly corners: readonly Corner[];
}

/** x, y or z. */
type Axis = 0 | 1 | 2;

/** Some faces. Every method gives a new shape; angles are in radians, about the origin. */
export class Shape {
  constructor(readonly faces: readonly Face[]) {}

  warp(move: (at: Vector) => Vector): Shape {
    return this.#withCorners(({ at, shade, weights }) => ({ at: move(at), shade, weights }));
  }

  move(byX: number, byY: number, byZ: number): Shape {
    return this.warp((at) => [at[0] + byX, at[1] + byY, at[2] + byZ]);
  }

  /** Factors must be positive. */
  scale(byX: number, byY = byX, byZ = byX): Shape {
    return this.warp((at) => [at[0] * byX, at[1] * byY, at[2] * byZ]);
  }

  /** About z: the front turns to the left. */
  yaw(angle: number): Shape {
    return this.#rotate(0, 1, angle);
  }

  /** About y: the top tips forward. */
  pitch(angle: number): Shape {
    return this.#rotate(2, 0, angle);
  }

  /** About x: the top tips to the right. */
  roll(angle: number): Shape {
    return this.#rotate(1, 2, angle);
  }

  /** Left becomes right. */
  mirror(): Shape {
    const { faces } = this.warp(([x, y, z]) => [x, -y, z]);
    return new Shape(faces.map((face) => ({ ...face, corners: face.corners.toReversed() })));
  }

  /** This and its mirror image. */
  paired(): Shape {
    return join(this, this.mirror());
  }

  /** Nudges each point by up to `amount` along each axis. Faces that met still meet. */
  rough(amount: number, seed = 0): Shape {
    return this.warp(([x, y, z]) => {
      const random = new Random(
        seed ^ (Math.round(x * 64) * 73856093) ^ (Math.round(y * 64) * 19349663) ^ (Math.round(z * 64) * 83492791),
      );
      return [
        x + random.between(-amount, amount),
        y + random.between(-amount, amount),
        z + random.between(-amount, amount),
      ];
    });
  }

  /** Adds `bottom` to the shade of the lowest corner, `top` to that of the highest, and a blend in between. */
  shade(bottom: number, top = bottom): Shape {
    const [low, high] = this.extent(2);
    return this.#withCorners(({ at, shade, weights }) => ({
      at,
      shade: shade + lerp(bottom, top, (at[2] - low) / (high - low || 1)),
      weights,
    }));
  }

  /** Gives each face a shade of its own. */
  mottle(amount: number): Shape {
    const random = new Random(this.faces.length);
    return new Shape(
      this.faces.map((face) => {
        const change = random.between(-amount, amount);
        return {
          paint: face.paint,
          corners: face.corners.map(({ at, shade, weights }) => ({ at, shade: shade + change, weights })),
        };
      }),
    );
  }

  /** Repaints the faces that `where` picks by their middle and their index. */
  paint(paint: Paint, where: (middle: Vector, index: number) => boolean): Shape {
    return new Shape(this.faces.map((face, index) => (where(middleOf(face), index) ? { ...face, paint } : face)));
  }

  /** Drops the faces that `where` picks by their middle. */
  without(where: (middle: Vector) => boolean): Shape {
    return new Shape(this.faces.filter((face) => !where(middleOf(face))));
  }

  /** Ties the shape to one bone, or each point to several. */
  bind(bone: string | ((at: Vector) => Weights)): Shape {
    return this.#withCorners(({ at, shade }) => ({
      at,
      shade,
      weights: typeof bone === "string" ? { [bone]: 1 } : bone(at),
    }));
  }

  /** The lowest and highest coordinate along an axis. */
  extent(axis: Axis): [low: number, high: number] {
    let low = Number.POSITIVE_INFINITY;
    let high = Number.NEGATIVE_INFINITY;
    for (const { corners } of this.faces) {
      for (const { at } of corners) {
        low = Math.min(low, at[axis]);
        high = Math.max(high, at[axis]);
      }
    }
    return [low, high];
  }

  /** Turns one axis towards another. */
  #rotate(from: Axis, to: Axis, angle: number): Shape {
    const cosine = Math.cos(angle);
    const sine = Math.sin(angle);
    return this.warp((at) => {
      const turned: Vector = [at[0], at[1], at[2]];
      turned[from] = at[from] * cosine - at[to] * sine;
      turned[to] = at[from] * sine + at[to] * cosine;
      return turned;
    });
  }

  #withCorners(change: (corner: Corner) => Corner): Shape {
    return new Shape(this.faces.map(({ paint, corners }) => ({ paint, corners: corners.map(change) })));
  }
}

export function join(...shapes: Shape[]): Shape {
  return new Shape(([] as Face[]).concat(...shapes.map((shape) => shape.faces)));
}

/** Joins `count` shapes. `share` runs from 0 up to, but not as far as, 1. */
export function repeat(count: number, make: (index: number, share: number) => Shape): Shape {
  return join(...Array.from({ length: count }, (_, index) => make(index, index / count)));
}

function middleOf({ corners }: Face): Vector {
  const middle: Vector = [0, 0, 0];
  for (const { at } of corners) vec3.scaleAndAdd(middle, middle, at, 1 / corners.length);
  return middle;
}

/** The mean outward direction, which also suits a face that is not quite flat. */
export function normalOf({ corners }: Face): Vector {
  const normal: Vector = [0, 0, 0];
  const edge: Vector = [0, 0, 0];
  corners.forEach(({ at }, index) => {
    vec3.add(normal, normal, vec3.cross(edge, at, corners[(index + 1) % corners.length]!.at));
  });
  vec3.normalize(normal, normal);
  return normal;
}
