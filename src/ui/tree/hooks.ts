import type { Point, Rect } from "../../base/geometry.ts";
import { Owner } from "../../base/owner.ts";
import type { Value } from "../../protocol/values/index.ts";
import type { ButtonInput, KeyInput, PointerInput, WheelInput } from "../input/events.ts";
import type { Painter } from "../paint/painter.ts";
import type { Widget } from "./widget.ts";

export interface WidgetMessage {
  readonly sender: Widget;
  readonly name: string;
  readonly args: readonly Value[];
}

export type ChildChange = "added" | "removed" | "resized" | "moved" | "visibility" | "order" | "style";

/** `disposing` comes while the widget still has its parent and its children, and `disposed` is the last thing heard. */
export type WidgetChange = ChildChange | "parentResized" | "identity" | "disposing" | "disposed";

/** Plain text, rich text, or a widget that is in no tree and stays its maker's to dispose. */
export type Tip = string | { readonly markup: string } | Widget;

/** What `Widget.listen` can hear. A listener that returns `true` takes an input away from the widget and its children. */
export interface WidgetSignals {
  down: ButtonInput;
  up: ButtonInput;
  wheel: WheelInput;
  /** Every motion while the widget is showing, outside its box too. */
  move: PointerInput;
  /** A key on its way down the focus chain. */
  key: KeyInput;
  /** A key that nothing in the focus chain took. Hidden widgets hear it too. */
  hotkey: KeyInput;
  /** Seconds since the last frame. Frames keep coming for as long as anything listens. */
  tick: number;
  /** Something has happened to the widget itself. */
  change: WidgetChange;
  /** Paints over what the widget itself draws, and under its children. */
  underlay: Painter;
  /** Paints over the widget and its children. */
  overlay: Painter;
  /** A part of the widget, or of anything inside it, has to be redrawn. */
  damage: Rect;
}

/** What a subclass of `Widget` may define. An input hook returns whether it took the input. */
export class WidgetHooks extends Owner {
  /** Paints under the children. It reads state and never changes it. */
  draw?(painter: Painter): void;
  drawOver?(painter: Painter): void;

  /** Whether a point of the box is part of the widget's shape. Without it, the whole box is. */
  covers?(x: number, y: number): boolean;
  /** Asked before the children. */
  interceptPress?(input: ButtonInput): boolean;
  /** Asked once the children have declined, as are `pointerUp`, `wheel` and `drop`. */
  pointerDown?(input: ButtonInput): boolean;
  pointerUp?(input: ButtonInput): boolean;
  wheel?(input: WheelInput): boolean;
  drop?(thing: unknown, at: Point): boolean;
  /** Every motion while the widget is showing, outside its box too. */
  pointerMove?(input: PointerInput): void;
  /** Each hover pass that finds the pointer on the widget. */
  pointerOver?(at: Point): void;
  hoverChanged?(hovered: boolean): void;
  /** Replaces `tooltip` where the tip depends on the place. */
  tooltipAt?(at: Point): Tip | undefined;

  /** Asked before the focused child. */
  keyDown?(input: KeyInput): boolean;
  /** Asked once the focused child has declined. */
  keyFallback?(input: KeyInput): boolean;
  keyUp?(input: KeyInput): boolean;
  focusChanged?(focused: boolean): void;
  /** Tab has moved the focus to a descendant, which may be scrolled away. */
  bringIntoView?(descendant: Widget): void;

  /** Sees a message from this widget or a descendant on its way to the server. */
  takeMessage?(message: WidgetMessage): boolean;

  added?(): void;
  resized?(): void;
  parentResized?(): void;
  childChanged?(child: Widget, change: ChildChange): void;
  /** The stylesheet may now give another font or padding. */
  restyled?(): void;
}
