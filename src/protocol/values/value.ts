import type { Rgba } from "../../base/color.ts";
import type { Point } from "../../base/geometry.ts";

/**
 * A typed value. A `number` is always an integer and a `bigint` a 64-bit one; anything fractional is a `Real`,
 * because receivers tell 1 from 1.0. `null` is nil.
 */
export type Value =
  | null
  | number
  | bigint
  | string
  | Uint8Array
  | Real
  | Coord
  | FloatCoord
  | Color
  | FloatColor
  | Uid
  | ResourceId
  | ResourceRef
  | ValueMap
  | readonly Value[];

export type PackedKind = "f8" | "f16" | `${"s" | "u" | "m"}norm${8 | 16 | 32}`;

export class Real {
  constructor(
    readonly kind: "f32" | "f64" | PackedKind,
    readonly value: number,
    /** For a packed kind, the bits as an unsigned integer. */
    readonly raw = 0,
  ) {}
}

export function float32(value: number): Real {
  return new Real("f32", Math.fround(value));
}

export function float64(value: number): Real {
  return new Real("f64", value);
}

/** A pair of 32-bit integers. */
export class Coord implements Point {
  declare private readonly brand: "coord";

  constructor(
    readonly x: number,
    readonly y: number,
  ) {}

  /** Rounds down. */
  static of(point: Point): Coord {
    return new Coord(Math.floor(point.x), Math.floor(point.y));
  }
}

export class FloatCoord implements Point {
  declare private readonly brand: "fcoord";

  constructor(
    readonly x: number,
    readonly y: number,
  ) {}
}

abstract class Channels {
  constructor(
    readonly r: number,
    readonly g: number,
    readonly b: number,
    readonly a: number,
  ) {}
}

/** Parts are 0..255. */
export class Color extends Channels implements Rgba {
  declare private readonly brand: "color";

  static of(color: Rgba): Color {
    return new Color(color.r, color.g, color.b, color.a);
  }
}

/** Parts are 0..1. */
export class FloatColor extends Channels {
  declare private readonly brand: "fcolor";
}

/** An opaque unsigned 64-bit id. */
export class Uid {
  constructor(readonly value: bigint) {}
}

/** A number that one session binds to a resource. */
export class ResourceId {
  constructor(readonly id: number) {}
}

export const ANY_VERSION = -1;

export class ResourceRef {
  constructor(
    readonly name: string,
    readonly version = ANY_VERSION,
  ) {}
}

/** Any value may be a key. The decoder has already dropped repeated keys. */
export class ValueMap {
  constructor(readonly entries: readonly (readonly [Value, Value])[]) {}

  static of(record: Readonly<Record<string, Value>>): ValueMap {
    return new ValueMap(Object.entries(record));
  }

  get(key: string | number): Value | undefined {
    return this.entries.find((entry) => entry[0] === key)?.[1];
  }
}

export function isList(value: Value | undefined): value is readonly Value[] {
  return Array.isArray(value);
}

/** Any numeric kind as a real number, or `undefined` for other kinds. */
export function asReal(value: Value | undefined): number | undefined {
  if (typeof value === "number") return value;
  if (value instanceof Real) return value.value;
  if (typeof value === "bigint") return Number(value);
  if (value instanceof Uid) return Number(BigInt.asIntN(64, value.value));
  if (value instanceof ResourceId) return value.id;
  return undefined;
}

/** Any numeric kind as a 32-bit integer: floats are cut toward zero, and 64-bit kinds keep their low bits. */
export function asInteger(value: Value | undefined): number | undefined {
  if (typeof value === "number") return value | 0;
  if (typeof value === "bigint") return Number(BigInt.asIntN(32, value));
  if (value instanceof Uid) return Number(BigInt.asIntN(32, value.value));
  const real = asReal(value);
  return real === undefined ? undefined : Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, real)) | 0;
}
