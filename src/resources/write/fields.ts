import { FULL_TURN } from "../../base/geometry.ts";
import { WireError, type Writer } from "../../protocol/values/index.ts";
import type { RawLayer } from "../container.ts";
import type { Vector } from "../layers/fields.ts";
import type { LayerType } from "../layers/index.ts";
import type { Turn } from "../layers/skeleton.ts";

export function rawLayer(type: LayerType, writer: Writer): RawLayer {
  return { type, data: writer.finish() };
}

/** Gives `value` back. The writer would wrap one that is too big for its field, and the file would be garbled. */
export function within(most: number, value: number, what: string): number {
  if (Number.isInteger(value) && value >= 0 && value <= most) return value;
  throw new WireError("limit", `${what} must be a whole number from 0 to ${most}, but is ${value}`);
}

export function writeVector(writer: Writer, [x, y, z]: Vector): Writer {
  return writer.float32(x).float32(y).float32(z);
}

/** A 16-bit angle, and the axis as a point of the octahedron's flat projection. A zero axis is no turn. */
export function writePackedTurn(writer: Writer, { angle, axis: [x, y, z] }: Turn): Writer {
  const sum = Math.abs(x) + Math.abs(y) + Math.abs(z);
  if (sum === 0) return writer.int16(0).int16(0).int16(0);
  const fold = (own: number, other: number): number =>
    Math.round(0x7fff * (z >= 0 ? own / sum : (1 - Math.abs(other) / sum) * (own < 0 ? -1 : 1)));
  return writer
    .int16(Math.round((angle / FULL_TURN) * 0x10000))
    .int16(fold(x, y))
    .int16(fold(y, x));
}
