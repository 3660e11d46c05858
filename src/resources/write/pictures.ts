import { float32, Writer, writeClosedList, writeValue } from "../../protocol/values/index.ts";
import type { RawLayer } from "../container.ts";
import type { MaterialLayer } from "../layers/material.ts";
import { readPicture } from "../layers/picture.ts";
import { rawLayer, within } from "./fields.ts";

/** `file` is an encoded picture, and `scale` its pixels to an interface pixel. */
export function imageLayer(file: Uint8Array, scale = 1): RawLayer {
  const header = new Writer().int8(129).int16(-1).string("scale");
  return rawLayer("image", writeValue(header, float32(scale)).string("").bytes(file));
}

/** `file` is an encoded picture. The official client needs its sides to be powers of two. */
export function textureLayer(id: number, file: Uint8Array, filter: "linear" | "mipmapped"): RawLayer {
  const { w, h } = readPicture(file).size;
  const writer = new Writer().int16(id).int16(0).int16(0).int16(w).int16(h);
  writer.int8(0).int32(file.length).bytes(file);
  if (filter === "mipmapped") writer.int8(1).int8(0);
  return rawLayer("tex", writer);
}

export function materialLayer({ id, parts }: Omit<MaterialLayer, "type">): RawLayer {
  const writer = new Writer().int16(within(0xffff, id, "a material's id"));
  for (const { name, args } of parts) writeClosedList(writer.string(name), args);
  return rawLayer("mat2", writer);
}
