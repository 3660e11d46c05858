import type { Widget } from "../../../ui/index.ts";
import { IconButton } from "../../screen/icon-button.ts";

const SIDE = 18;
const LESS = { body: '<path d="M76 216h360v80H76z"/>' };
const MORE = { body: '<path d="M76 216h140V76h80v140h140v80H296v140h-80V296H76z"/>' };

export const STEPPER_ROOM = 2 * SIDE + 6;

/** Puts a button for less and one for more at a row's right end. Both get the direction, -1 or 1. */
export function addStepper(row: Widget, step: (direction: number) => void): void {
  const [x, y] = [row.w - STEPPER_ROOM, (row.h - SIDE) >> 1];
  row.add(new IconButton(row.tree, LESS, "Less", SIDE), { x, y }).onPress(() => step(-1));
  row.add(new IconButton(row.tree, MORE, "More", SIDE), { x: x + SIDE + 2, y }).onPress(() => step(1));
}
