import { imageDimensionsFromData } from "image-dimensions";
import type { Size } from "../../base/geometry.ts";
import { Reader, WireError } from "../../protocol/values/index.ts";
import { malformed } from "./fields.ts";

/** An image file, still encoded. */
export interface Picture {
  /** Such as `png` or `jpeg`. */
  readonly format: string;
  readonly bytes: Uint8Array;
  /** In pixels, from the file's header. */
  readonly size: Size;
}

/** The largest real pictures are login screens of under 4,000 pixels. A small file can unpack to gigabytes. */
const MAX_PICTURE_SIDE = 8192;

/** The one format that the library lacks. A negative height means that the top row comes first. */
function bitmapHeader(bytes: Uint8Array) {
  if (String.fromCharCode(...bytes.subarray(0, 2)) !== "BM" || bytes.length < 26) return undefined;
  const reader = new Reader(bytes.subarray(18));
  return { type: "bmp", width: Math.abs(reader.int32()), height: Math.abs(reader.int32()) };
}

export function readPicture(bytes: Uint8Array): Picture {
  const header = imageDimensionsFromData(bytes) ?? bitmapHeader(bytes);
  if (!header?.width || !header.height) throw malformed("its picture is not an image file");
  const { width: w, height: h, type: format } = header;
  if (Math.max(w, h) > MAX_PICTURE_SIDE) {
    throw new WireError("limit", `its picture of ${w} × ${h} pixels has a side over ${MAX_PICTURE_SIDE}`);
  }
  return { format, bytes, size: { w, h } };
}
