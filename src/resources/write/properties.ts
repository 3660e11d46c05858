import { TILE_SIZE } from "../../protocol/units.ts";
import { type Value, Writer, writeList } from "../../protocol/values/index.ts";
import type { RawLayer } from "../container.ts";
import type { FootprintLayer } from "../layers/footprint.ts";
import { rawLayer, within } from "./fields.ts";

export function tooltipLayer(text: string): RawLayer {
  return rawLayer("tooltip", new Writer().text(text));
}

export function propertiesLayer(properties: Readonly<Record<string, Value>>): RawLayer {
  return rawLayer("props", writeList(new Writer().int8(1), Object.entries(properties).flat()));
}

export function footprintLayer({ id, polygons }: Omit<FootprintLayer, "type">): RawLayer {
  const writer = new Writer()
    .int8(2)
    .string(id)
    .int8(within(0xff, polygons.length, "the number of polygons"));
  for (const points of polygons) writer.int8(within(0xff, points.length, "the number of a polygon's points"));
  for (const { x, y } of polygons.flat()) writer.float16(x / TILE_SIZE).float16(y / TILE_SIZE);
  return rawLayer("obst", writer);
}
