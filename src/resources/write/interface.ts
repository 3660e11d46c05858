import type { Point, Rect } from "../../base/geometry.ts";
import { type ResourceRef, type Value, Writer, writeList } from "../../protocol/values/index.ts";
import type { RawLayer } from "../container.ts";
import type { ActionLayer, FoodEventLayer } from "../layers/text.ts";
import type { ServedRole } from "../served.ts";
import { rawLayer } from "./fields.ts";

/** `text` is rich-text markup. */
export function descriptionLayer(text: string): RawLayer {
  return rawLayer("pagina", new Writer().text(text));
}

export function actionLayer({ parent, label, hotkey, command }: Omit<ActionLayer, "type">): RawLayer {
  const writer = new Writer().string(parent?.name ?? "").int16(parent?.version ?? 0);
  writer.string(label).string("").int16(hotkey).int16(command.length);
  for (const word of command) writer.string(word);
  return rawLayer("action", writer);
}

export function foodEventLayer({ color, name, sortKey }: Omit<FoodEventLayer, "type">): RawLayer {
  return rawLayer("foodev", new Writer().int8(1).color(color).string(name).int16(sortKey));
}

/** The hot spot of a cursor, in pixels, and the box round an object, in world units. */
export function hotSpotLayer(centre: Point, { x, y, w, h }: Rect = { x: 0, y: 0, w: 0, h: 0 }): RawLayer {
  const writer = new Writer();
  for (const number of [centre.x, centre.y, x, y, x + w, y + h, 0, 0]) writer.int16(Math.round(number));
  return rawLayer("neg", writer.int8(0));
}

/** Names the class that plays a role, and the libraries that it may be found in. It holds no code. */
export function codeEntryLayer(
  role: ServedRole,
  className: string,
  libraries: readonly ResourceRef[] = [],
  args?: readonly Value[],
): RawLayer {
  const settings: Value[] = [args ? ["ent", role, className, args] : ["ent", role, className]];
  if (libraries.length > 0) settings.push(["use", ...libraries]);
  return rawLayer("codeentry", writeList(new Writer().int8(4), settings).int8(0));
}
