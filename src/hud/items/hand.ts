import { EquipmentModel } from "../../game/models/items/equipment.ts";
import { Coord } from "../../protocol/values/index.ts";
import type { Slot } from "../screen/subject.ts";
import type { HudContext } from "../server/view.ts";
import { ItemIcon } from "./item-icon.ts";

const MIDDLE = new Coord(16, 16);

/** The `hand` slot. Of several items in hand, the oldest is on the cursor. */
export function handSlot({ tree, game }: HudContext): Slot {
  const waiting = new Map<ItemIcon, Coord>();
  let held: ItemIcon | undefined;
  const showFittingSlots = (): void => {
    for (const { id } of game.models.all(EquipmentModel)) tree.byServerId(id)?.invalidate();
  };
  const holdNext = (): void => {
    const [icon, grip] = [...waiting][0] ?? [];
    held = icon;
    if (icon && grip) icon.holdAt(grip);
    showFittingSlots();
  };
  return (child, { placement }) => {
    if (!(child instanceof ItemIcon)) throw new Error("only an item can be held");
    waiting.set(child, placement.coord(1, MIDDLE));
    child.own(child.info.onChange(showFittingSlots));
    child.own(() => {
      waiting.delete(child);
      if (held === child) holdNext();
    });
    if (!held) holdNext();
  };
}
