// Builds resource files byte by byte, apart from the product's own writer, so that the two cannot share a mistake.
import { encode } from "fast-png";
import { Writer, writeValue } from "../../src/protocol/values/index.ts";
import { parseResource } from "../../src/resources/resource.ts";

/** Strings are written with their terminator, byte arrays as they are, and a bare number as one byte. */
export function pack(...fields) {
  const writer = new Writer();
  for (const field of fields.flat(9)) {
    if (typeof field === "string") writer.string(field);
    else if (typeof field === "number") writer.int8(field);
    else writer.bytes(field);
  }
  return writer.finish();
}

const each =
  (write) =>
  (...values) =>
    values.reduce((writer, value) => write(writer, value), new Writer()).finish();

export const i16 = each((writer, value) => writer.int16(value));
export const i32 = each((writer, value) => writer.int32(value));
export const f8 = each((writer, value) => writer.float8(value));
export const f16 = each((writer, value) => writer.float16(value));
export const f32 = each((writer, value) => writer.float32(value));
export const text = each((writer, value) => writer.text(value));
export const val = each((writer, value) => writeValue(writer, value));
export const cpf = each((writer, value) => {
  if (value === 0) return writer.int8(-128).int32(0);
  const exponent = Math.floor(Math.log2(Math.abs(value)));
  return writer.int8(exponent).int32((Math.abs(value) / 2 ** exponent - (value < 0 ? 0 : 1)) * 2 ** 31);
});
export const list = (...values) => pack(val(...values), 0);
export const ref = (name, version) => pack(name, i16(version));
export const sized = (...fields) => pack(i32(pack(fields).length), fields);

/** Of one colour. */
export function png(width, height, color = [255, 255, 255, 255]) {
  return encode({ width, height, data: Uint8Array.from({ length: width * height * 4 }, (_, at) => color[at % 4]) });
}

/** Each layer is `[type, ...fields]`. */
export function file(version, ...layers) {
  return pack(
    text("Haven Resource 1"),
    i16(version),
    layers.map(([type, ...fields]) => [type, sized(fields)]),
  );
}

/** The layer as the product reads it. Throws what it failed with. */
export function layerOf(type, ...fields) {
  const resource = parseResource("test", file(1, [type, ...fields]));
  if (resource.failures.length > 0) throw resource.failures[0].error;
  return resource.first(type);
}
