import type { Point, Rect, Size } from "../../../base/geometry.ts";
import * as ui from "../../../ui/index.ts";
import { boolean, either, nilable, opaque, optional, text, whole } from "../../core/checks.ts";
import { SizeShape, snapshot } from "../../core/shapes.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { builtBy, requireBuilt } from "../build/built.ts";
import { isStack } from "../build/surfaces.ts";
import { pack, place, requireOrderable, resize, setBand } from "../edit/geometry.ts";
import { arm, armedHandle } from "../edit/gestures.ts";
import { replace, replacementOf, setVisible } from "../edit/hiding.ts";
import { remember, rememberedName, saveWrite } from "../edit/memory.ts";
import { coordinate, length, refuse } from "./reach.ts";
import { anyWidget, TreeVerbs } from "./tree-verbs.ts";
import type { Widget } from "./widget.ts";

/** The parts of a window, from its outer corner. */
export interface Chrome {
  readonly frame: Size;
  readonly content: Rect;
  readonly caption?: Point;
  /** `styled` says that a rule paints it. */
  readonly plate?: Rect & { readonly styled: boolean };
  readonly sizer?: Point;
  readonly close: Rect;
}

/** The Widget's verbs for its place and its box. On a borrowed widget each write is undone by `nil`, or at teardown. */
export abstract class LayoutVerbs extends TreeVerbs {
  /** Its corner in its parent. On the screen, 100 pixels of it stay in view, and it follows when the screen resizes. */
  get position() {
    return this.property(
      (): Point | undefined => this.subject && { x: this.subject.x, y: this.subject.y },
      (x: number | null, y?: number) => {
        if ((x === null) !== (y === undefined)) refuse("position", "it takes x and y, or nil alone");
        if (!this.subject) return;
        place(this.scope, this.subject, x === null ? undefined : { x, y: y! });
        saveWrite(this.scope, this.subject, "drag", x !== null);
      },
    );
  }

  /** Its corner on the screen. */
  rootPos(): Point | undefined {
    const box = this.subject?.rootBox;
    return box && { x: box.x, y: box.y };
  }

  /** Its box, or a window's content. A width alone does for a column or a row, and for a control of a fixed height. */
  get size() {
    return this.property(
      (): Size | undefined => this.subject && new SizeShape(this.subject.contentSize),
      (w: number | null, h?: number) => {
        if (w === null && h !== undefined) refuse("size", "it takes w and h, or nil alone");
        if (!this.subject) return;
        resize(this.scope, this.subject, w === null ? undefined : { w, h });
        saveWrite(this.scope, this.subject, "resize", w !== null);
      },
    );
  }

  /** Fits a window or a bare surface to its children. One of your own goes on following them until it is sized. */
  pack(): this {
    if (this.subject) pack(this.scope, this.subject);
    return this;
  }

  /** The room between the children of a column or a row. */
  get gap() {
    return this.property(
      () => (isStack(this.subject) ? this.subject.gap : undefined),
      (gap: number) => {
        const widget = this.subject;
        if (!widget) return;
        if (!isStack(widget)) refuse("gap", "only a column or a row has a gap");
        requireBuilt(this.scope, widget, "gap");
        widget.configure({ gap });
      },
    );
  }

  /**
   * Whether it is drawn. One addon at a time can hide a borrowed widget, which also takes the key that opens it.
   * Teardown leaves it hidden, so show it again from `Disable`.
   */
  get visible() {
    return this.property(
      () => this.subject?.visible,
      (visible: boolean) => this.subject && setVisible(this.scope, this.subject, visible),
    );
  }

  /** Its band among its siblings, from -9 to 9. A higher band is always in front. */
  get z() {
    return this.property(
      () => this.subject?.band,
      (band: number | null) => this.subject && setBand(this.scope, this.subject, band ?? undefined),
    );
  }

  /** Puts it in front of the others of its band. This is never undone. */
  raise(): this {
    if (this.subject) requireOrderable(this.scope, this.subject, "raise").raise();
    return this;
  }

  /** Puts it behind the others of its band. This is never undone. */
  lower(): this {
    if (this.subject) requireOrderable(this.scope, this.subject, "lower").lower();
    return this;
  }

  /** Where the parts of a window's frame are. */
  chrome(): Chrome | undefined {
    const window = this.subject;
    if (!(window instanceof ui.Window && window.framed)) return undefined;
    const { captionBox: plate, sizerBox, closeButton: close } = window.frame;
    const title = window.look("window.title");
    const styled = title.bg !== window.tree.toolkit.styles.themed("window.title").bg || title.border !== undefined;
    return snapshot({
      frame: new SizeShape(window),
      content: { x: -window.scrollX, y: -window.scrollY, w: window.contentSize.w, h: window.contentSize.h },
      caption: plate && { x: plate.x + title.padding.left, y: plate.y + title.padding.top },
      plate: plate && { ...plate, styled },
      sizer: sizerBox && { x: sizerBox.x, y: sizerBox.y },
      close: { x: close.x, y: close.y, w: close.w, h: close.h },
    });
  }

  /** The widget that the player presses to drag this one. A press on it then does nothing else. */
  get draggable() {
    return this.property(
      () => this.handleOf(armedHandle(this.scope, this.subject, "drag")),
      (handle: Widget | null) => this.#arm("drag", handle),
    );
  }

  /** The widget that the player presses to resize this one, or `true` for the corner grip of a window of your own. */
  get resizable() {
    return this.property(
      (): boolean | Widget | undefined => {
        const widget = this.subject;
        const hasGrip = widget instanceof ui.Window && widget.resizable && this.owned();
        return hasGrip || this.handleOf(armedHandle(this.scope, widget, "resize"));
      },
      (handle: boolean | Widget | null) => {
        const widget = this.subject;
        if (typeof handle !== "boolean") this.#arm("resize", handle);
        else if (widget instanceof ui.Window && builtBy(this.scope, widget)) widget.resizable = handle;
        else if (widget) refuse("resizable", "only a window of your own has a grip, so give it a widget as a handle");
      },
    );
  }

  /**
   * Puts it where it was last left under this name, and saves each later move. The record is the character's in a
   * session's tree and everyone's in the layer, unless a store says whose. `nil` deletes the record.
   */
  get remember() {
    return this.property(
      () => rememberedName(this.scope, this.subject),
      (name: string | null, store?: unknown) =>
        this.subject && remember(this.scope, this.subject, name ?? undefined, store),
    );
  }

  /** Hides the window round this widget, and has that window's key show and hide your own. `nil` destroys yours. */
  replace(view: Widget | null): this {
    const standIn = view && TreeVerbs.subjectOf(view);
    if (this.subject && standIn !== undefined) replace(this.scope, this.subject, standIn ?? undefined);
    return this;
  }

  /** What you have put in place of the window round this widget. */
  replacement(): Widget | undefined {
    return this.handleOf(replacementOf(this.scope, this.subject));
  }

  #arm(gesture: "drag" | "resize", handle: Widget | null): void {
    const grip = handle && TreeVerbs.subjectOf(handle);
    if (this.subject && grip !== undefined) arm(this.scope, this.subject, gesture, grip ?? undefined);
  }
}

declareVerbs(LayoutVerbs, "Widget", {
  position: {
    args: [
      ["x", nilable(coordinate)],
      ["y", optional(coordinate)],
    ],
  },
  size: {
    args: [
      ["w", nilable(length)],
      ["h", optional(length)],
    ],
  },
  gap: { args: [["gap", length]] },
  visible: { args: [["visible", boolean]] },
  z: { args: [["band", nilable(whole(-9, 9))]] },
  draggable: { args: [["handle", nilable(anyWidget)]] },
  resizable: { args: [["handle", nilable(either(boolean, anyWidget))]] },
  remember: {
    args: [
      ["name", nilable(text)],
      ["store", optional(nilable(opaque))],
    ],
  },
  replace: { args: [["view", nilable(anyWidget)]] },
});
