import { Writer } from "../../../protocol/values/index.ts";
import { SERVED } from "../../art/catalogue/index.ts";
import type { Entity } from "../objects/entity.ts";

/** Colours are RGBA in four bits each. Those of the first three are the real game's, by which addons tell them apart. */
const STYLES = {
  damage: { color: 0xf00f, plus: 0 },
  wound: { color: 0xfc0f, plus: 0 },
  armour: { color: 0x8f8f, plus: 0 },
  learning: { color: 0x8cff, plus: 1 },
};

/** Lets a number rise from an entity, for all to see. */
export function floatNumber(entity: Entity, value: number, style: keyof typeof STYLES): void {
  const { color, plus } = STYLES[style];
  if (value > 0) entity.flash(SERVED.number.name, new Writer().int32(value).int8(plus).int16(color).finish());
}
