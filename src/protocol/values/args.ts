import type { Rgba } from "../../base/color.ts";
import {
  asInteger,
  asReal,
  Color,
  Coord,
  FloatColor,
  isList,
  Real,
  ResourceRef,
  Uid,
  type Value,
  ValueMap,
} from "./value.ts";

/** An argument that is missing or of the wrong kind. */
export class ArgumentError extends Error {
  override readonly name = "ArgumentError";
}

/** A resource as an argument names it: by a session's id, or by name and version. */
export type ResourceKey = number | ResourceRef;

/** For the keys of a `Map`, since each mention of a resource by name is a new object. */
export function idOrName(key: ResourceKey): number | string {
  return typeof key === "number" ? key : key.name;
}

/** Reads a message's arguments by position, with the conversions that the official client allows. */
export class Args {
  constructor(readonly values: readonly Value[]) {}

  get length(): number {
    return this.values.length;
  }

  /** Present and not nil. */
  has(index: number): boolean {
    return (this.values[index] ?? null) !== null;
  }

  /** The arguments from `index` on. */
  from(index: number): Args {
    return new Args(this.values.slice(index));
  }

  integer(index: number, fallback?: number): number {
    return this.#take(index, "an integer", asInteger(this.values[index]), fallback);
  }

  real(index: number, fallback?: number): number {
    return this.#take(index, "a number", asReal(this.values[index]), fallback);
  }

  flag(index: number, fallback?: boolean): boolean {
    return this.integer(index, fallback === undefined ? undefined : Number(fallback)) !== 0;
  }

  /** Object ids are unsigned, but those from 2³¹ arrive negative. */
  objectId(index: number): number {
    return this.integer(index) >>> 0;
  }

  /** A fraction of 1: an integer is a percentage, and a float is the fraction itself. */
  amount(index: number): number {
    return this.real(index) / (this.values[index] instanceof Real ? 1 : 100);
  }

  oneOf<T>(index: number, choices: readonly T[]): T {
    return this.#take(index, `a number from 0 to ${choices.length - 1}`, choices[this.integer(index)]);
  }

  string(index: number, fallback?: string): string {
    const value = this.values[index];
    return this.#take(index, "a string", typeof value === "string" ? value : undefined, fallback);
  }

  bytes(index: number, fallback?: Uint8Array): Uint8Array {
    const value = this.values[index];
    return this.#take(index, "bytes", value instanceof Uint8Array ? value : undefined, fallback);
  }

  coord(index: number, fallback?: Coord): Coord {
    const value = this.values[index];
    return this.#take(index, "a coordinate", value instanceof Coord ? value : undefined, fallback);
  }

  color(index: number, fallback?: Rgba): Rgba {
    return this.#take(index, "a colour", asColor(this.values[index]), fallback);
  }

  list(index: number): Args {
    const value = this.values[index];
    return new Args(this.#take(index, "a list", isList(value) ? value : undefined));
  }

  map(index: number): ValueMap {
    const value = this.values[index];
    return this.#take(index, "a map", value instanceof ValueMap ? value : undefined);
  }

  /** `undefined` where the argument is absent, nil or negative, which all mean "no resource". */
  optionalResource(index: number): ResourceKey | undefined {
    const value = this.values[index];
    if (value === undefined || value === null) return undefined;
    if (value instanceof ResourceRef) return value;
    if (value instanceof Uid) return new ResourceRef(`dyn/${value.value.toString(16)}`, 1);
    const id = this.#take(index, "a resource", asInteger(value));
    return id < 0 ? undefined : id;
  }

  resource(index: number): ResourceKey {
    return this.#take(index, "a resource", this.optionalResource(index));
  }

  /** The fallback stands in for an argument that is absent or nil, never for one of the wrong kind. */
  #take<T>(index: number, wanted: string, found: T | undefined, fallback?: T): T {
    if (found !== undefined) return found;
    if (fallback !== undefined && !this.has(index)) return fallback;
    throw new ArgumentError(`argument ${index + 1} should be ${wanted}, but is ${describe(this.values[index])}`);
  }
}

function asColor(value: Value | undefined): Rgba | undefined {
  if (value instanceof Color) return value;
  if (!(value instanceof FloatColor)) return undefined;
  const byte = (part: number): number => Math.round(Math.max(0, Math.min(1, part)) * 255);
  return new Color(byte(value.r), byte(value.g), byte(value.b), byte(value.a));
}

/** Strings are never quoted: an error ends up in bug reports, and they may be chat. */
function describe(value: Value | undefined): string {
  if (value === undefined) return "missing";
  if (value === null) return "nil";
  if (typeof value === "string") return "a string";
  if (isList(value)) return "a list";
  if (value instanceof Uint8Array) return "bytes";
  return String(asReal(value) ?? "another kind of value");
}
