import { imageDimensionsFromData } from "image-dimensions";
import type { Size } from "../../base/geometry.ts";
import { WireError } from "../../protocol/values/index.ts";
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

export function readPicture(bytes: Uint8Array): Picture {
  const header = imageDimensionsFromData(bytes);
  if (!header?.width || !header.height) throw malformed("its picture is not an image file");
  const { width: w, height: h, type: format } = header;
  if (Math.max(w, h) > MAX_PICTURE_SIDE) {
    throw new WireError("limit", `its picture of ${w} × ${h} pixels has a side over ${MAX_PICTURE_SIDE}`);
  }
  return { format, bytes, size: { w, h } };
}
