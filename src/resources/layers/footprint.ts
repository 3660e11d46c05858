import type { Point } from "../../base/geometry.ts";
import { TILE_SIZE } from "../../protocol/units.ts";
import { Args, type Reader, readList, type Value } from "../../protocol/values/index.ts";
import { type Properties, readVersion, repeat } from "./fields.ts";

/** What an object covers on the ground. */
export interface FootprintLayer {
  readonly type: "obst";
  readonly id: string;
  /** In world units. */
  readonly polygons: readonly (readonly Point[])[];
}

interface PropertiesLayer {
  readonly type: "props";
  /** `place` among them says how the object stands on the ground. */
  readonly properties: Properties;
}

export function readFootprint(reader: Reader): FootprintLayer {
  const version = reader.uint8();
  if (version !== 1 && version !== 2) return { type: "obst", id: "", polygons: [] };
  const id = version === 2 ? reader.string() : "";
  const readPoint = (): Point => ({ x: reader.float16() * TILE_SIZE, y: reader.float16() * TILE_SIZE });
  return { type: "obst", id, polygons: Array.from(reader.bytes(reader.uint8()), (count) => repeat(count, readPoint)) };
}

export function readPropertiesLayer(reader: Reader): PropertiesLayer {
  readVersion(reader, 1);
  const list = new Args(readList(reader));
  const properties = new Map<string, Value>();
  for (let index = 0; index + 1 < list.length; index += 2) properties.set(list.string(index), list.values[index + 1]!);
  return { type: "props", properties };
}
