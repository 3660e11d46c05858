import { asInteger } from "../../../protocol/values/index.ts";
import type { Facts, Measure } from "../../tooltips/index.ts";
import { ItemHolder, type ItemModel } from "./item.ts";

/** By their numbers on the wire. */
export const SLOT_NAMES = [
  "Headgear",
  "Main Accessory",
  "Shirt",
  "Torso Armor",
  "Gloves",
  "Belt",
  "Left Hand",
  "Right Hand",
  "Left Hand Ring",
  "Right Hand Ring",
  "Cloaks & Robes",
  "Backpack",
  "Pants",
  "Leg Armor",
  "Cape",
  "Shoes",
  "Cosmetic Hat",
  "Eyes",
  "Mouth",
  "Left Foot",
  "Right Foot",
  "Shoulder",
  "Coat",
] as const;

/** A drop there leaves the choice of slot to the server. */
export const ANY_SLOT = -1;

/** `epry`: what a character, or a stand, wears. */
export class EquipmentModel extends ItemHolder {
  /** Whether it is the character's own, and not one in a window of the server's. */
  get isOwn(): boolean {
    return this.placement.values[0] === "equ";
  }

  /** What all of it adds up to. Armor that is worn out counts for nothing. */
  get bonuses(): Pick<Facts, "armor" | "modifiers"> {
    const sums = new Map<unknown, Measure>();
    let [hard, soft] = [0, 0];
    for (const { info } of this.items) {
      const { armor, wear, gilding } = info.facts;
      if (armor && !(wear && wear.cur >= wear.max)) [hard, soft] = [hard + armor.hard, soft + armor.soft];
      for (const { modifiers = [] } of [info.facts, ...(gilding?.gildings ?? []).map(({ facts }) => facts)]) {
        for (const { thing, amount } of modifiers) {
          const key = thing.resourceName ?? thing.key;
          sums.set(key, { thing, amount: amount + (sums.get(key)?.amount ?? 0) });
        }
      }
    }
    const modifiers = [...sums.values()].filter(({ amount }) => amount !== 0);
    return {
      armor: hard || soft ? { hard, soft } : undefined,
      modifiers: modifiers.sort((one, other) => (one.thing.name ?? "").localeCompare(other.thing.name ?? "")),
    };
  }

  /** Puts on the item in hand. */
  dropAt(slot: number): void {
    this.send("drop", slot);
  }
}

/** The equipment slots that an item fills. */
export function slotsOf({ parent, placement }: ItemModel): number[] {
  if (!(parent instanceof EquipmentModel)) return [];
  return [...new Set(placement.values.flatMap((value) => asInteger(value) ?? []))].filter((slot) => slot >= 0);
}
