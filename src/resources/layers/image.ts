import { ORIGIN, type Point, type Size } from "../../base/geometry.ts";
import { Coord, float32, Reader, type Value } from "../../protocol/values/index.ts";
import { malformed, type Properties, readProperties, repeat, unknown } from "./fields.ts";
import { NamedArguments } from "./named-arguments.ts";
import { type Picture, readPicture } from "./picture.ts";

export interface ImageLayer {
  readonly type: "image";
  readonly id: number;
  readonly picture: Picture;
  /** Drawing order: by `z`, then by `subZ`. */
  readonly z: number;
  readonly subZ: number;
  readonly ignoresOffset: boolean;
  /** As the file gives it. Draw at `drawnOffset`. */
  readonly offset: Point;
  /** The nominal canvas, in the picture's pixels. */
  readonly canvas: Size;
  /** Picture pixels to an interface pixel. */
  readonly scale: number;
  /** These three are in interface pixels. The offset is within the canvas. */
  readonly drawnSize: Size;
  readonly drawnOffset: Point;
  readonly drawnCanvas: Size;
  readonly properties: Properties;
}

interface AnimationLayer {
  readonly type: "anim";
  readonly id: number;
  readonly frameMilliseconds: number;
  /** A frame shows every image with its id. */
  readonly imageIds: readonly number[];
}

interface HotSpotLayer {
  readonly type: "neg";
  /** The hot spot of a cursor or marker. */
  readonly centre: Point;
  /** Opposite corners of the box that an object of the older kind covers on the ground, in world units. */
  readonly corners: readonly [Point, Point];
  /** Eight slots of further points. */
  readonly points: readonly (readonly Point[])[];
}

const NAMED_FORM = 129;
const IGNORES_OFFSET = 2;
const HAS_PROPERTIES = 4;
const FIELD_NAMES = ["z", "subz", "nooff", "off", "tsz", "scale"];

export function readImage(reader: Reader): ImageLayer {
  const { id, properties } = readHeader(reader);
  const fields = new NamedArguments(properties);
  const picture = readPicture(reader.rest());
  const offset = fields.coord("off") ?? ORIGIN;
  const corner = fields.coord("tsz") ?? { x: picture.size.w + offset.x, y: picture.size.h + offset.y };
  const canvas = { w: corner.x, h: corner.y };
  const scale = fields.real("scale", 1);
  if (!(scale > 0 && scale < Number.POSITIVE_INFINITY)) throw malformed(`its scale is ${scale}`);
  const drawn = ({ w, h }: Size): Size => ({ w: Math.round(w / scale), h: Math.round(h / scale) });
  const drawnSize = drawn(picture.size);
  const drawnCanvas = drawn(canvas);
  return {
    type: "image",
    id,
    picture,
    z: fields.integer("z", 0),
    subZ: fields.integer("subz", 0),
    ignoresOffset: fields.flag("nooff", false),
    offset,
    canvas,
    scale,
    drawnSize,
    drawnOffset: {
      x: Math.min(offset.x, drawnCanvas.w - drawnSize.w),
      y: Math.min(offset.y, drawnCanvas.h - drawnSize.h),
    },
    drawnCanvas,
    properties: new Map([...properties].filter(([key]) => !FIELD_NAMES.includes(key))),
  };
}

/** The older form's fixed fields are given the names that the newer one uses. */
function readHeader(reader: Reader): { id: number; properties: Properties } {
  const form = reader.uint8();
  if (form === NAMED_FORM) return { id: reader.int16(), properties: readProperties(reader) };
  if (form >= 128) throw unknown("form", form);
  const z = reader.int8() * 256 + form;
  const subZ = reader.int16();
  const flags = reader.uint8();
  const id = reader.int16();
  const offset = Coord.of(reader.shortPoint());
  const properties =
    flags & HAS_PROPERTIES ? readProperties(reader, () => untagged(reader.sizedBytes())) : new Map<string, Value>();
  properties.set("z", z).set("subz", subZ).set("off", offset);
  return { id, properties: properties.set("nooff", flags & IGNORES_OFFSET) };
}

/** In the older form only a property's length tells its kind. */
function untagged(bytes: Uint8Array): Value {
  const reader = new Reader(bytes);
  if (bytes.length === 1) return reader.int8();
  if (bytes.length === 4) return float32(reader.float32());
  return bytes.length === 8 ? reader.coord() : bytes;
}

export function readAnimation(reader: Reader): AnimationLayer {
  return {
    type: "anim",
    id: reader.int16(),
    frameMilliseconds: reader.uint16(),
    imageIds: repeat(reader.uint16(), () => reader.int16()),
  };
}

export function readHotSpot(reader: Reader): HotSpotLayer {
  const centre = reader.shortPoint();
  const corners = [reader.shortPoint(), reader.shortPoint()] as const;
  reader.skip(4);
  const points = repeat<Point[]>(8, () => []);
  for (let left = reader.uint8(); left > 0; left--) {
    const slot = reader.uint8();
    if (slot >= points.length) throw unknown("slot", slot);
    points[slot] = repeat(reader.uint16(), () => reader.shortPoint());
  }
  return { type: "neg", centre, corners, points };
}
