import type { ModelClasses } from "../../server/model.ts";
import { InventoryModel } from "./inventory.ts";
import { ItemModel } from "./item.ts";

export const ITEM_MODELS: ModelClasses = { inv: InventoryModel, item: ItemModel };
