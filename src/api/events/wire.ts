import { toWirePosition } from "../../protocol/units.ts";
import {
  Color,
  Coord,
  FloatColor,
  FloatCoord,
  float32,
  float64,
  isList,
  MAX_NESTING,
  Real,
  ResourceId,
  ResourceRef,
  Uid,
  type Value,
  ValueMap,
} from "../../protocol/values/index.ts";
import { ApiError } from "../core/handle.ts";
import { toRgba } from "../core/shapes.ts";
import type { SessionScope } from "../game/session-scope.ts";
import { Position } from "../game/world/position.ts";

/** A message's argument as a script sees it. 64-bit ids are decimal strings. */
export function fromWire(value: Value): unknown {
  if (value === null) return undefined;
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value !== "object" || value instanceof Uint8Array) return value;
  if (isList(value)) return value.map(fromWire);
  if (value instanceof Real) return value.value;
  if (value instanceof Uid) return String(BigInt.asIntN(64, value.value));
  if (value instanceof ResourceId) return value.id;
  if (value instanceof ResourceRef) return value.name;
  if (!(value instanceof ValueMap)) return { ...value };
  const entries = value.entries.map(([key, item]) => [fromWire(key), fromWire(item)] as const);
  return new Map(entries.filter(([key]) => key !== undefined && !Number.isNaN(key)));
}

/**
 * Arguments for a message, from values that were taken as `opaque`. A script cannot tell 1 from 1.0 or an id from a
 * string, so where they replace those of another message, `like`, each keeps the kind that it had there.
 */
export function toWire(
  within: SessionScope,
  values: readonly unknown[],
  like: readonly Value[] = [],
  depth = 0,
): Value[] {
  if (depth >= MAX_NESTING) throw new ApiError(`A message's lists nest at most ${MAX_NESTING} deep.`);
  const { language } = within.scope;
  return values.map((value, index): Value => {
    const old = like[index] ?? null;
    if (value === undefined || value === null) return null;
    if (value === fromWire(old)) return old;
    if (typeof value === "boolean") return Number(value);
    if (typeof value === "number") return numberToWire(value, old);
    if (typeof value === "string" && old instanceof Uint8Array) return Uint8Array.from(language.bytesOf(value));
    if (typeof value === "string" && !value.includes("\0")) return value;
    if (value instanceof Uint8Array) return value;
    if (value instanceof Position) return toWirePosition(Position.pointOf(value, within));
    if (old instanceof ValueMap && (value instanceof Map || language.isTable(value))) {
      const entries = value instanceof Map ? [...value] : language.entries(value);
      const pairs = entries.map((entry, at) => toWire(within, entry, old.entries[at], depth + 1) as [Value, Value]);
      return new ValueMap(pairs);
    }
    if (!language.isTable(value)) throw new ApiError(`Argument ${index + 1} cannot be put in a message.`);
    const [x, y, r, g, b, a] = [..."xyrgba"].map((name) => language.field(value, name) as number);
    if (Number.isFinite(x) && Number.isFinite(y)) {
      return old instanceof FloatCoord ? new FloatCoord(x!, y!) : Coord.of({ x: x!, y: y! });
    }
    if ([r, g, b, a ?? 1].every(Number.isFinite)) {
      return old instanceof FloatColor ? new FloatColor(r!, g!, b!, a ?? 1) : Color.of(toRgba([r!, g!, b!, a ?? 255]));
    }
    const items = language.items(value);
    if (items.length === 0 && language.entries(value).length > 0) {
      throw new ApiError(`Argument ${index + 1} should be a list, a coordinate or a colour.`);
    }
    return toWire(within, items, isList(old) ? old : [], depth + 1);
  });
}

function numberToWire(value: number, old: Value): Value {
  if (!Number.isFinite(value)) throw new ApiError("A number in a message has to be finite.");
  if (old instanceof Real) return old.kind === "f64" ? float64(value) : float32(value);
  if (!Number.isSafeInteger(value)) return float64(value);
  // Object ids are unsigned, and travel as their low 32 bits.
  return value >= -(2 ** 31) && value < 2 ** 32 ? value | 0 : BigInt(value);
}
