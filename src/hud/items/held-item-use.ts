import type { Point } from "../../base/geometry.ts";
import { type ButtonInput, Mod, MouseButton } from "../../ui/index.ts";

/** A click made with an item in hand. It is offered to the `drop` hooks of the widgets under the pointer. */
export class HeldItemUse {
  /** With Ctrl alone, the click goes to the world as if the hand were empty, so that one can walk while carrying. */
  readonly kind: "drop" | "interact" | "click";
  readonly button: number;
  readonly mods: number;

  /** `grip` is the pixel of the icon that lies under the pointer. */
  constructor(
    { button, mods }: ButtonInput,
    readonly grip: Point,
  ) {
    const passes = mods === Mod.ctrl;
    this.kind = passes ? "click" : button === MouseButton.left ? "drop" : "interact";
    this.button = button;
    this.mods = passes ? 0 : mods;
  }
}
