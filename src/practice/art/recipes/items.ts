import { descriptionLayer, tooltipLayer } from "../../../resources/write/index.ts";
import { CELL, cellsOf, ITEMS, rowsOf } from "../catalogue/index.ts";
import { ITEM_MODELS } from "../models/items.ts";
import { bareImage } from "./pictures.ts";
import type { Entry } from "./recipe.ts";

export const ITEM_ENTRIES: readonly Entry[] = rowsOf(ITEMS).map(([kind, { name, title, text }]) => [
  name,
  () => {
    const { w, h } = cellsOf(kind);
    const image = bareImage(ITEM_MODELS[kind](), { w: w * CELL, h: h * CELL });
    return [image, tooltipLayer(title), ...(text ? [descriptionLayer(text)] : [])];
  },
]);
