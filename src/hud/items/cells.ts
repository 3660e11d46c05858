import type { Size } from "../../base/geometry.ts";
import type { Game } from "../../game/game.ts";
import { CELL, type ItemHolder } from "../../game/models/items/item.ts";
import { type Look, Mod, type Painter, type WheelInput } from "../../ui/index.ts";

/** The side of an icon that takes one cell. */
export const ICON_SIZE = CELL - 1;

/** One cell, with the line on all its sides. */
export const SQUARE: Size = { w: CELL + 1, h: CELL + 1 };

/** `x, y` is the corner of its line. */
export function paintCell(painter: Painter, look: Look, x: number, y: number): void {
  painter.surface(look, x + 1, y + 1, ICON_SIZE, ICON_SIZE);
}

/** With Shift, the wheel moves items one by one between a container and the character's own inventory. */
export function wheelItems({ screen }: Game, holder: ItemHolder, { mods, notches }: WheelInput): boolean {
  const own = screen?.inventory;
  if (!(mods & Mod.shift) || !own || own === holder || notches === 0) return false;
  if (notches < 0) holder.transferOneTo(own);
  else own.transferOneTo(holder);
  return true;
}
