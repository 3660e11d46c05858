import type { Point, Size } from "../../base/geometry.ts";
import { Reader } from "../../protocol/values/index.ts";
import { malformed, readChoice, unknown } from "./fields.ts";
import { type Picture, readPicture } from "./picture.ts";

type Filter = "nearest" | "linear";

/** It repeats, and v = 0 is the picture's first row. */
export interface TextureLayer {
  readonly type: "tex";
  readonly id: number;
  readonly offset: Point;
  readonly size: Size;
  readonly color: Picture;
  /** One channel. The colour picture is stretched to its size. */
  readonly alpha: Picture | undefined;
  readonly magnify: Filter;
  readonly minify: Filter;
  /** Between mipmap levels; none if it has no mipmaps. */
  readonly mipmap: Filter | undefined;
}

const Part = { color: 0, mipmaps: 1, magnify: 2, minify: 3, alpha: 4, linear: 5 } as const;
const FILTERS: readonly Filter[] = ["nearest", "linear"];
/** Ways to build mipmaps. All are drawn as the plain average. */
const REDUCTIONS = [0, 1, 2, 3, 4];
const MINIFIERS: readonly (readonly [minify: Filter, mipmap?: Filter])[] = [
  ["nearest"],
  ["linear"],
  ["nearest", "nearest"],
  ["nearest", "linear"],
  ["linear", "nearest"],
  ["linear", "linear"],
];

export function readTexture(reader: Reader): TextureLayer {
  const id = reader.int16();
  const offset = { x: reader.uint16(), y: reader.uint16() };
  const size = { w: reader.uint16(), h: reader.uint16() };
  let color: Picture | undefined;
  let alpha: Picture | undefined;
  let magnify: Filter = "linear";
  let minifier: (typeof MINIFIERS)[number] | undefined;
  let reduction: number | undefined;
  while (!reader.atEnd) {
    const lead = reader.uint8();
    const kind = lead & 0x3f;
    const body = readFrame(reader, lead >> 6);
    if (kind === Part.color) color = readPicture(body.bytes(body.int32()));
    else if (kind === Part.alpha) alpha = readPicture(body.bytes(body.int32()));
    else if (kind === Part.mipmaps) reduction = readChoice(body, "reduction filter", REDUCTIONS);
    else if (kind === Part.magnify) magnify = readChoice(body, "filter", FILTERS);
    else if (kind === Part.minify) minifier = readChoice(body, "filter", MINIFIERS);
    else if (kind !== Part.linear && body === reader) throw unknown("part", kind);
  }
  if (!color) throw malformed("it has no picture");
  const [minify, mipmap] = minifier ?? ["linear", reduction === undefined ? undefined : "linear"];
  return { type: "tex", id, offset, size, color, alpha, magnify, minify, mipmap };
}

function readFrame(reader: Reader, framing: number): Reader {
  if (framing === 0) return reader;
  if (framing === 1) return new Reader(reader.bytes(reader.uint8()));
  if (framing === 3) throw unknown("framing", framing);
  reader.skip(1);
  return new Reader(reader.bytes(reader.int32()));
}
