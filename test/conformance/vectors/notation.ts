import * as wire from "../../../src/protocol/values/index.ts";

// Converts between typed values and the notation of the vector files.

export const fromHex = (hex) => new Uint8Array(Buffer.from(hex, "hex"));
export const toHex = (bytes) => Buffer.from(bytes).toString("hex");

/** NaN, the infinities and -0 are strings in the files. */
export const floatNotation = (value) => (Object.is(value, -0) ? "-0" : Number.isFinite(value) ? value : String(value));

/** Map entries are sorted, since their order means nothing. */
export function toNotation(value) {
  if (value === null) return { t: "nil" };
  if (typeof value === "number") return { t: "int", v: value };
  if (typeof value === "bigint") return { t: "long", v: String(value) };
  if (typeof value === "string") return { t: "str", v: value };
  if (Array.isArray(value)) return { t: "list", v: value.map(toNotation) };
  if (value instanceof Uint8Array) return { t: "bytes", v: toHex(value) };
  if (value instanceof wire.Coord) return { t: "coord", v: [value.x, value.y] };
  if (value instanceof wire.FloatCoord) return { t: "fcoord", v: [value.x, value.y].map(floatNotation) };
  if (value instanceof wire.Uid) return { t: "uid", v: value.value.toString(16).padStart(16, "0") };
  if (value instanceof wire.ResourceId) return { t: "resid", v: value.id };
  if (value instanceof wire.ResourceRef) return { t: "resspec", v: [value.name, value.version] };
  if (value instanceof wire.ValueMap) return sorted({ t: "map", v: value.entries.map((pair) => pair.map(toNotation)) });
  if (value instanceof wire.Real) {
    const raw = value.kind === "f32" || value.kind === "f64" ? {} : { raw: value.raw };
    return { t: value.kind, v: floatNotation(value.value), ...raw };
  }
  const t = value instanceof wire.Color ? "color" : "fcolor";
  return { t, v: [value.r, value.g, value.b, value.a].map(floatNotation) };
}

/** A value from a file, with its maps in the order that `toNotation` gives. */
export function sorted(noted) {
  if (noted.t === "list") return { ...noted, v: noted.v.map(sorted) };
  if (noted.t !== "map") return noted;
  const pairs = noted.v.map((pair) => pair.map(sorted));
  return { ...noted, v: pairs.sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1)) };
}

const BUILDERS = {
  nil: () => null,
  int: (v) => v,
  long: BigInt,
  str: (v) => v,
  bytes: fromHex,
  list: (v) => v.map(fromNotation),
  map: (v) => new wire.ValueMap(v.map((pair) => pair.map(fromNotation))),
  coord: (v) => new wire.Coord(...v),
  fcoord: (v) => new wire.FloatCoord(...v.map(Number)),
  color: (v) => new wire.Color(...v),
  fcolor: (v) => new wire.FloatColor(...v.map(Number)),
  uid: (v) => new wire.Uid(BigInt(`0x${v}`)),
  resid: (v) => new wire.ResourceId(v),
  resspec: (v) => new wire.ResourceRef(...v),
};

export function fromNotation({ t, v, raw }) {
  return BUILDERS[t] ? BUILDERS[t](v) : new wire.Real(t, Number(v), raw);
}
