import type { ModelClasses } from "../../server/model.ts";
import { BarterModel } from "./barter.ts";
import { EquipmentModel } from "./equipment.ts";
import { InventoryModel, StackModel } from "./inventory.ts";
import { ItemModel } from "./item.ts";
import { RecipeModel } from "./recipe.ts";
import { StockModel } from "./stock.ts";

export const ITEM_MODELS: ModelClasses = {
  item: ItemModel,
  inv: InventoryModel,
  epry: EquipmentModel,
  isbox: StockModel,
  make: RecipeModel,
  "ui/stackinv": StackModel,
  "ui/barterbox": BarterModel,
};
