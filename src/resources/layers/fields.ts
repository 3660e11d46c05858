import { FULL_TURN } from "../../base/geometry.ts";
import { type Reader, ResourceRef, readValue, type Value, WireError } from "../../protocol/values/index.ts";

export type Vector = readonly [x: number, y: number, z: number];

/** Named values that a layer carries beside its fixed fields. */
export type Properties = ReadonlyMap<string, Value>;

export function malformed(reason: string): WireError {
  return new WireError("format", reason);
}

export function unknown(what: string, found: number | string): WireError {
  return malformed(`unknown ${what} ${JSON.stringify(found)}`);
}

/** Reads a version byte, and refuses any but those given. */
export function readVersion(reader: Reader, ...known: number[]): number {
  const version = reader.uint8();
  if (!known.includes(version)) throw unknown("version", version);
  return version;
}

/** Throws unless that many bytes are left. It comes before allocating for a count that the file states. */
export function expectBytes(reader: Reader, count: number): void {
  reader.offset = reader.skip(count);
}

export function repeat<T>(count: number, read: () => T): T[] {
  const items: T[] = [];
  while (items.length < count) items.push(read());
  return items;
}

export function untilEnd<T>(reader: Reader, read: () => T): T[] {
  const items: T[] = [];
  while (!reader.atEnd) items.push(read());
  return items;
}

/** The strings that lead a run of records, up to the empty one. The caller reads the rest of each record. */
export function* readKeys(reader: Reader): Generator<string> {
  for (let key = reader.string(); key !== ""; key = reader.string()) yield key;
}

export function readProperties(
  reader: Reader,
  read: (key: string) => Value = () => readValue(reader),
): Map<string, Value> {
  const properties = new Map<string, Value>();
  for (const key of readKeys(reader)) properties.set(key, read(key));
  return properties;
}

export function readRef(reader: Reader): ResourceRef {
  return new ResourceRef(reader.string(), reader.uint16());
}

/** An empty name still has its version. */
export function readOptionalRef(reader: Reader): ResourceRef | undefined {
  const ref = readRef(reader);
  return ref.name === "" ? undefined : ref;
}

export function readVector(reader: Reader, real: "cpfloat" | "float32" | "float16"): Vector {
  return [reader[real](), reader[real](), reader[real]()];
}

/** A zero vector stays zero. */
export function normalised(x: number, y: number, z: number): Vector {
  const length = Math.sqrt(x * x + y * y + z * z) || 1;
  return [x / length, y / length, z / length];
}

/** The unit vector that a point of the octahedron's flat projection stands for. */
export function unfold(x: number, y: number): Vector {
  const z = 1 - Math.abs(x) - Math.abs(y);
  if (z >= 0) return normalised(x, y, z);
  return normalised((1 - Math.abs(y)) * (x < 0 ? -1 : 1), (1 - Math.abs(x)) * (y < 0 ? -1 : 1), z);
}

export function readDirection(reader: Reader): Vector {
  return unfold(reader.snorm(16), reader.snorm(16));
}

/** In radians. */
export function readAngle(reader: Reader): number {
  return reader.mnorm(16) * FULL_TURN;
}

/** Three floats in 32 bits: each a sign and eight bits, then five bits of exponent that they share. */
export function readPackedVector(reader: Reader): Vector {
  const word = reader.uint32();
  const unit = 2 ** ((word & 31) - 22);
  const part = (shift: number): number => ((word >>> shift) & 0xff) * ((word >>> shift) & 0x100 ? -unit : unit);
  return [part(23), part(14), part(5)];
}

/** Reads a byte that picks one of `choices`. */
export function readChoice<T>(reader: Reader, what: string, choices: readonly T[]): T {
  const index = reader.uint8();
  if (index >= choices.length) throw unknown(what, index);
  return choices[index]!;
}
