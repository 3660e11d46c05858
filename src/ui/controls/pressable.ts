import { contains, type Point } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import { trackDrag } from "../input/drag.ts";
import { type ButtonInput, isPlainKey, type KeyInput, MouseButton } from "../input/events.ts";
import { shapeCovers } from "../input/hit-test.ts";
import type { SurfaceState } from "../style/style.ts";
import { Widget } from "../tree/widget.ts";
import { Action, stateOf } from "./control.ts";

/** What every button does: it fires when the left button comes up over it, on its hotkey, and on Enter or Space. */
export abstract class Pressable extends Widget {
  override readonly role = "button";
  override solid = true;
  readonly pressed = new Action(this, "press");
  #held = false;

  onPress(listener: () => void): Cancel {
    return this.pressed.on(listener);
  }

  /** Presses as the user would, without asking the interceptors. */
  drive(): void {
    this.pressed.notify();
  }

  protected get state(): SurfaceState | undefined {
    return stateOf(this, this.#held);
  }

  override pointerDown(press: ButtonInput): boolean {
    if (press.button !== MouseButton.left) return false;
    const isOn = (at: Point): boolean =>
      contains({ x: 0, y: 0, w: this.w, h: this.h }, at) && shapeCovers(this, at.x, at.y);
    this.#hold(true);
    trackDrag(this, press, {
      move: (at) => this.#hold(isOn(at)),
      release: (at) => void (isOn(at) && this.usable && this.pressed.byUser()),
      end: () => this.#hold(false),
    });
    return true;
  }

  override keyDown(input: KeyInput): boolean {
    if (!this.hasFocus || !(isPlainKey(input, "Enter") || isPlainKey(input, " "))) return false;
    this.pressed.byUser();
    return true;
  }

  override hotkeyPressed(): void {
    this.pressed.byUser();
  }

  override hoverChanged(): void {
    this.invalidate();
  }

  override focusChanged(): void {
    this.invalidate();
  }

  #hold(held: boolean): void {
    if (held === this.#held) return;
    this.#held = held;
    this.invalidate();
  }
}
