import { Herds } from "../../../game/models/served/roster.ts";
import { KinModel } from "../../../game/models/social/kin.ts";
import type { ModelTable } from "../../../game/server/model-table.ts";
import type { ServedAttributes } from "../../../game/world/served-attributes.ts";
import { groupInk } from "../../social/controls.ts";
import type { Caption } from "./tag.ts";

export function mayHaveName({ kinId, label, villageMate, animalId }: ServedAttributes): boolean {
  return kinId !== undefined || label !== undefined || villageMate === true || animalId !== undefined;
}

/** What stands over an object now. The lists of kin and of livestock may come after it, and change. */
export function nameOf(
  models: ModelTable,
  { kinId, label, villageMate, animalId }: ServedAttributes,
): Caption | undefined {
  const animal = animalId === undefined ? undefined : models.shared(Herds).labelOf(animalId);
  if (animal) return { text: animal.name, color: groupInk(animal.group), icon: animal.marked ? "marked" : undefined };
  const kin = kinId === undefined ? undefined : models.newest(KinModel)?.get(kinId);
  const { text = "", group = 0 } = kin ? { text: kin.name, group: kin.group } : (label ?? {});
  if (text === "" && !villageMate) return undefined;
  return { text, color: groupInk(group), icon: villageMate ? "village" : undefined };
}
