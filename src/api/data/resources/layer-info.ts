import type { Point } from "../../../base/geometry.ts";
import {
  asReal,
  Color,
  Coord,
  FloatCoord,
  isList,
  Reader,
  ResourceRef,
  Uid,
  type Value,
  ValueMap,
} from "../../../protocol/values/index.ts";
import type { Entry } from "../../../resources/resource.ts";
import { SizeShape } from "../../core/shapes.ts";

export function idOf({ layer }: Entry): number | string | undefined {
  return layer && "id" in layer ? layer.id : undefined;
}

/** `type`, or `type:id`. */
export function keyOf(entry: Entry): string {
  return idOf(entry) === undefined ? entry.type : `${entry.type}:${idOf(entry)}`;
}

/** A bare type names every layer of that type. */
export function isAt(entry: Entry, key: string): boolean {
  return entry.type === key || keyOf(entry) === key;
}

/** A `neg` layer's click box, which follows its hot spot. */
export function boxOf({ data }: Entry): { x: number; y: number; w: number; h: number } {
  const reader = new Reader(data.subarray(4));
  return { x: reader.int16(), y: reader.int16(), w: reader.int16(), h: reader.int16() };
}

const pointOf = ({ x, y }: Point): Point => ({ x, y });

/** The fields of a layer beyond its type and id, under the addon API's names. */
export function fieldsOf(entry: Entry): Record<string, unknown> {
  const { layer } = entry;
  switch (layer?.type) {
    case "image":
      return {
        z: layer.z,
        subz: layer.subZ,
        nooff: layer.ignoresOffset,
        offset: pointOf(layer.offset),
        size: new SizeShape(layer.picture.size),
        tsz: { x: layer.canvas.w, y: layer.canvas.h },
        scale: layer.scale,
        meta: recordOf(layer.properties),
      };
    case "tex":
      return { size: new SizeShape(layer.size) };
    case "audio2":
      return { volume: layer.volume, meta: recordOf(layer.properties) };
    case "tooltip":
    case "pagina":
      return { text: layer.text };
    case "props":
      return { props: recordOf(layer.properties) };
    case "neg":
      return { hotspot: pointOf(layer.centre), box: boxOf(entry), ep: layer.points.map((ring) => ring.map(pointOf)) };
    case "obst":
      return { rings: layer.polygons.map((ring) => ring.map(pointOf)) };
    case "anim":
      return { duration: layer.frameMilliseconds, frames: [...layer.imageIds] };
    default:
      return {};
  }
}

function recordOf(entries: Iterable<readonly [Value, Value]>): Record<string, unknown> {
  return Object.fromEntries([...entries].map(([key, value]) => [String(plainOf(key)), plainOf(value)]));
}

function plainOf(value: Value): unknown {
  if (typeof value === "string") return value;
  if (value instanceof Uint8Array) return value.slice();
  if (typeof value === "bigint" || value instanceof Uid) return String(value instanceof Uid ? value.value : value);
  if (isList(value)) return value.map(plainOf);
  if (value instanceof Coord || value instanceof FloatCoord) return pointOf(value);
  if (value instanceof Color) return { r: value.r, g: value.g, b: value.b, a: value.a };
  if (value instanceof ValueMap) return recordOf(value.entries);
  return value instanceof ResourceRef ? value.name : asReal(value);
}
