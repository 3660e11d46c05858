import {
  Color,
  Coord,
  FloatColor,
  FloatCoord,
  isList,
  ResourceId,
  ResourceRef,
  Uid,
  type Value,
  ValueMap,
} from "../../../protocol/values/index.ts";

/** A message may be megabytes long. A line of the log shows this much of it. */
const MAX_CHARACTERS = 400;
const MAX_BYTES_SHOWN = 16;

/** Values as one line, in which an integer (`1`) and a real number (`1.0`) can be told apart. */
export function writeValues(values: readonly Value[], room = MAX_CHARACTERS): string {
  let text = "";
  for (const value of values) {
    if (text !== "") text += ", ";
    if (text.length >= room) return `${text}…`;
    text += writeValue(value, room - text.length);
  }
  return text;
}

function writeValue(value: Value, room: number): string {
  if (value === null) return "nil";
  if (typeof value === "string") return JSON.stringify(value.length > room ? `${value.slice(0, room)}…` : value);
  if (typeof value !== "object") return String(value);
  if (isList(value)) return `[${writeValues(value, room - 2)}]`;
  if (value instanceof ValueMap) return `map ${writeValue(value.entries, room - 4)}`;
  if (value instanceof Uint8Array) {
    const start = Array.from(value.subarray(0, MAX_BYTES_SHOWN), (byte) => byte.toString(16).padStart(2, "0"));
    return `<${start.join(" ")}${value.length > MAX_BYTES_SHOWN ? ` … ${value.length} bytes` : ""}>`;
  }
  if (value instanceof Coord) return `(${value.x}, ${value.y})`;
  if (value instanceof FloatCoord) return `(${real(value.x)}, ${real(value.y)})`;
  if (value instanceof Color) return `rgba(${[value.r, value.g, value.b, value.a].join(", ")})`;
  if (value instanceof FloatColor) return `rgba(${[value.r, value.g, value.b, value.a].map(real).join(", ")})`;
  if (value instanceof Uid) return `uid ${value.value.toString(16)}`;
  if (value instanceof ResourceId) return `res ${value.id}`;
  if (value instanceof ResourceRef) return `res ${value.name.slice(0, room)} v${value.version}`;
  return real(value.value);
}

function real(number: number): string {
  return Number.isInteger(number) ? number.toFixed(1) : String(Number(number.toPrecision(6)));
}
