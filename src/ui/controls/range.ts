import type { Listener } from "../../base/emitter.ts";
import { clamp, type Point, type Size } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import { trackDrag } from "../input/drag.ts";
import { type ButtonInput, type KeyInput, MouseButton, type WheelInput } from "../input/events.ts";
import { steppedIndex } from "../lists/navigation.ts";
import type { Painter } from "../paint/painter.ts";
import type { Tree } from "../tree/tree.ts";
import type { Widget } from "../tree/widget.ts";
import { Action, Control, stateOf } from "./control.ts";

export interface RangeOptions {
  /** The long side. */
  readonly length: number;
  readonly min?: number;
  readonly max?: number;
  readonly value?: number;
}

/** A whole number in a range, set by a knob on a rail. */
abstract class RangeControl extends Control<number> {
  /** Once at the end of each gesture, even if the value never moved. */
  readonly committed = new Action<number>(this, "commit");
  #min: number;
  #max: number;
  #value: number;
  /** What fractional steps have left over. Starting at a half makes them round to nearest. */
  #remainder = 0.5;
  #dragging = false;

  constructor(
    tree: Tree,
    override readonly site: "slider" | "scrollbar",
    { length, min = 0, max = 0, value = min }: RangeOptions,
  ) {
    const { thumb } = tree.toolkit.metrics;
    super(tree, site === "slider" ? { w: length, h: thumb.h } : { w: thumb.w, h: length });
    this.#min = min;
    this.#max = max;
    this.#value = clamp(Math.round(value), min, max);
  }

  get min(): number {
    return this.#min;
  }

  get max(): number {
    return this.#max;
  }

  get value(): number {
    return this.#value;
  }

  set value(value: number) {
    const clamped = clamp(Math.round(value) || 0, this.#min, this.#max);
    if (clamped === this.#value) return;
    this.#value = clamped;
    this.invalidate();
    this.moved?.();
  }

  /** Silently clamps the value. */
  setRange(min: number, max: number): void {
    if (min === this.#min && max === this.#max) return;
    this.#min = min;
    this.#max = max;
    this.value = this.#value;
    this.invalidate();
  }

  onCommit(listener: Listener<number>): Cancel {
    return this.committed.on(listener);
  }

  /** The user's step, from a wheel or a button. Fractions add up over several calls. */
  step(amount: number): void {
    const whole = Math.floor(this.#remainder + amount);
    if (whole !== amount) this.#remainder = this.#remainder + amount - whole;
    if (whole !== 0) this.userChange(clamp(this.#value + whole, this.#min, this.#max));
  }

  override drive(value: number): void {
    super.drive(value);
    this.committed.notify(this.#value);
  }

  /** Runs after every change of the value, silent or not. */
  protected moved?(): void;

  override pointerDown(press: ButtonInput): boolean {
    if (press.button !== MouseButton.left) return false;
    if (this.focusable) this.focus();
    if (!this.#dragging) {
      this.#setDragging(true);
      trackDrag(this, press, {
        move: (at) => this.#follow(at),
        release: () => this.committed.byUser(this.#value),
        end: () => this.#setDragging(false),
      });
    }
    this.#follow(press);
    return true;
  }

  /** Only with the focus, so that scrolling a page of sliders does not change them. */
  override wheel({ notches }: WheelInput): boolean {
    if (!this.hasFocus) return false;
    const before = this.#value;
    this.step(this.site === "slider" ? -notches : notches);
    if (this.#value !== before) this.committed.byUser(this.#value);
    return true;
  }

  override keyDown(input: KeyInput): boolean {
    const span = this.#max - this.#min;
    const next = steppedIndex(input, this.#value - this.#min, span + 1, { page: Math.ceil(span / 10), sideways: true });
    if (next === undefined || !this.hasFocus) return false;
    this.userChange(this.#min + next);
    this.committed.byUser(this.#value);
    return true;
  }

  override draw(painter: Painter): void {
    const { thumb } = this.tree.toolkit.metrics;
    const share = this.#max > this.#min ? (this.#value - this.#min) / (this.#max - this.#min) : 0;
    const offset = Math.round(share * this.#travel);
    const [x, y] = this.site === "slider" ? [offset, (this.h - thumb.h) >> 1] : [(this.w - thumb.w) >> 1, offset];
    const state = stateOf(this, this.#dragging);
    painter.surface(this.look(), 0, 0, this.w, this.h, state);
    painter.surface(this.look(`${this.site}.knob`), x, y, thumb.w, thumb.h, state);
  }

  #along({ w, h }: Size): number {
    return this.site === "slider" ? w : h;
  }

  get #travel(): number {
    return this.#along(this) - this.#along(this.tree.toolkit.metrics.thumb);
  }

  #follow({ x, y }: Point): void {
    const reach = this.#along({ w: x, h: y }) - (this.#along(this.tree.toolkit.metrics.thumb) >> 1);
    const share = clamp(reach / this.#travel || 0, 0, 1);
    this.userChange(this.#min + Math.round(share * Math.max(0, this.#max - this.#min)));
  }

  #setDragging(dragging: boolean): void {
    this.#dragging = dragging;
    this.invalidate();
  }
}

export class Slider extends RangeControl {
  override readonly type: string = "HSlider";

  constructor(tree: Tree, options: RangeOptions) {
    super(tree, "slider", options);
  }
}

/** With an empty range it shows nothing and takes no press. */
export class Scrollbar extends RangeControl {
  override readonly type: string = "Scrollbar";

  /** `scrolled` hears of every change of the value, so that the bar is the one place where an offset is kept. */
  constructor(
    tree: Tree,
    options: RangeOptions,
    private readonly scrolled?: () => void,
  ) {
    super(tree, "scrollbar", options);
  }

  /** The width that the bar takes from the content: none while all of it fits. */
  get room(): number {
    return this.max > this.min ? this.w : 0;
  }

  /** Stands along the right edge of `owner` from `top` down, to scroll content that is `extent` high. */
  dock(owner: Widget, extent: number, top = 0): void {
    this.resize({ w: this.w, h: owner.h - top });
    this.move({ x: owner.w - this.w, y: top });
    this.setRange(0, Math.max(0, extent - this.h));
    this.visible = this.room > 0;
  }

  /** Scrolls as little as shows the content from `top` to `bottom`. */
  reveal(top: number, bottom: number): void {
    this.value = top < this.value ? top : Math.max(this.value, bottom - this.h);
  }

  protected override moved(): void {
    this.scrolled?.();
  }

  override pointerDown(press: ButtonInput): boolean {
    return this.room > 0 && super.pointerDown(press);
  }

  override draw(painter: Painter): void {
    if (this.room > 0) super.draw(painter);
  }
}
