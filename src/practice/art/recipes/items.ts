import { imageLayer, tooltipLayer } from "../../../resources/write/index.ts";
import { ITEMS } from "../catalogue/index.ts";
import { drawIcon } from "../kit/index.ts";
import { ITEM_MODELS } from "../models/items.ts";
import { type Entry, rowsOf } from "./recipe.ts";

/** The side of an inventory cell, in interface pixels. */
const CELL = 32;
const SCALE = 2;

export const ITEM_ENTRIES: readonly Entry[] = rowsOf(ITEMS).map(([kind, { name, title }]) => [
  name,
  () => [imageLayer(drawIcon(ITEM_MODELS[kind](), CELL * SCALE).png(), SCALE), tooltipLayer(title)],
]);
