import type { ServerModel } from "../../server/model.ts";
import { InventoryModel } from "../items/inventory.ts";
import type { ItemModel } from "../items/item.ts";
import { SheetPart } from "./sheet-part.ts";

export interface StudyTotals {
  readonly lp: number;
  readonly attention: number;
  /** In experience points. */
  readonly cost: number;
}

/** The learning points that it takes to raise an ability: a hundred times each level that is gained. */
export function costOfRaising(base: number, levels: number): number {
  return 50 * levels * (2 * base + levels + 1);
}

/** `sattr`: the buying of abilities, and the curiosities that are being studied. It changes whenever one of those does. */
export class StudyModel extends SheetPart {
  get inventory(): InventoryModel | undefined {
    return this.childAt("study", InventoryModel);
  }

  get items(): ItemModel[] {
    return this.inventory?.items ?? [];
  }

  get totals(): StudyTotals {
    const curiosities = this.items.flatMap(({ info }) => info.facts.curiosity ?? []);
    const sum = (part: keyof StudyTotals): number => curiosities.reduce((total, each) => total + each[part], 0);
    return { lp: sum("lp"), attention: sum("attention"), cost: sum("cost") };
  }

  /** Asks for these base values, by the abilities' names. */
  buy(bases: ReadonlyMap<string, number>): void {
    this.send("sattr", ...[...bases].flat());
  }

  protected override placed(model: ServerModel): void {
    if (model.parent === this && model instanceof InventoryModel) this.include(model, model.onItems);
  }

  protected take(): boolean {
    return false;
  }
}
