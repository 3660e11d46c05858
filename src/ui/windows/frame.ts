import { add, contains, type Point, type Rect, subtract } from "../../base/geometry.ts";
import { padded } from "../controls/caption.ts";
import { Pressable } from "../controls/pressable.ts";
import { trackDrag } from "../input/drag.ts";
import { type ButtonInput, MouseButton } from "../input/events.ts";
import type { Painter } from "../paint/painter.ts";
import { insets, type Look, type Ornament, positionAt } from "../style/style.ts";
import { paintSurface } from "../style/surfaces.ts";
import { FRAME_SHADOW } from "../theme/frame-art.ts";
import { Band } from "../tree/bands.ts";
import { Widget } from "../tree/widget.ts";
import type { Window } from "./window.ts";

class CloseButton extends Pressable {
  override readonly type = "IButton";

  constructor(private readonly window: Window) {
    super(window.tree);
  }

  override draw(painter: Painter): void {
    const surface = this.window.look().closeButton?.surface;
    if (surface) paintSurface(painter, surface, 0, 0, this.w, this.h, this.state);
  }
}

/** A window's background, border, caption, close box and corner grip. Pressing it drags the window. */
export class WindowFrame extends Widget {
  override readonly type = "DefaultDeco";
  override solid = true;
  readonly closeButton: Pressable;

  constructor(private readonly window: Window) {
    super(window.tree);
    this.band = Band.windowFrame;
    this.closeButton = this.addPart(new CloseButton(window));
  }

  /** Covers the window and puts the ornaments in place. */
  fit(): void {
    const { window } = this;
    this.setSize(window);
    this.move({ x: window.scrollX, y: window.scrollY });
    const box = this.#boxOf(window.look().closeButton);
    this.closeButton.resize(box);
    this.closeButton.move(box);
    this.invalidate();
  }

  /** The plate under the title. It stops short of the close box. */
  get captionBox(): Rect | undefined {
    const { window } = this;
    if (!window.title) return undefined;
    const look = window.look("window.title");
    const { w, h } = padded(this.tree.toolkit.text.line(window.title, look), look.padding);
    const size = { w: Math.min(w, this.#captionRoom), h };
    const { caption = {}, border } = window.look();
    const at = positionAt(caption, size, this);
    if (!border || look.bg === this.tree.toolkit.styles.themed("window.title").bg) return { ...at, ...size };
    // Where rules have drawn both the frame and the plate, the spot is that of the letters: the plate may be invisible.
    const inward = caption.at?.endsWith("left") ? look.padding.left : 0;
    return { x: Math.max(-look.padding.left, at.x - inward), y: at.y - look.padding.top, ...size };
  }

  get #captionRoom(): number {
    return Math.max(0, this.w - (this.window.look().border ? 20 : 66));
  }

  get sizerBox(): Rect | undefined {
    return this.window.resizable ? this.#boxOf(this.window.look().sizer) : undefined;
  }

  override covers(x: number, y: number): boolean {
    const { left, top, right, bottom } = this.window.look().border ? insets(0) : FRAME_SHADOW;
    return x >= left && y >= top && x < this.w - right && y < this.h - bottom;
  }

  override pointerOver(at: Point): void {
    const { sizerBox } = this;
    this.cursor = sizerBox && contains(sizerBox, at) ? "nwse-resize" : undefined;
  }

  /** A narrow window cuts its title short. */
  override tooltipAt(at: Point): string | undefined {
    const box = this.captionBox;
    return box && box.w === this.#captionRoom && contains(box, at) ? this.window.title : undefined;
  }

  override pointerDown(press: ButtonInput): boolean {
    const { window, sizerBox } = this;
    if (press.button !== MouseButton.left) return true;
    const isResizing = sizerBox !== undefined && contains(sizerBox, press);
    const { w, h } = window.contentSize;
    let moved = false;
    trackDrag(this, press, {
      move(at) {
        const step = subtract(at, press);
        moved ||= step.x !== 0 || step.y !== 0;
        if (isResizing) window.stretchTo({ w: w + step.x, h: h + step.y });
        else window.moveWithinReach(add(window, step));
      },
      release: () => void (moved && window.gestureEnded(isResizing ? "resize" : "drag")),
    });
    return true;
  }

  override wheel(): boolean {
    return true;
  }

  override draw(painter: Painter): void {
    const { window, captionBox, sizerBox } = this;
    const look = window.look();
    this.#drawGround(painter, look);
    if (captionBox) {
      const { x, y, w, h } = captionBox;
      const title = window.look("window.title");
      const { left, top, right } = title.padding;
      painter.surface(title, x, y, w, h);
      painter.within(x + left - 2, y, w - left - right + 4, h, () => painter.text(window.title, 2, top, title));
    }
    if (sizerBox && look.sizer?.surface)
      paintSurface(painter, look.sizer.surface, sizerBox.x, sizerBox.y, sizerBox.w, sizerBox.h);
  }

  /** The theme's timbers and boards are one drawing, while a rule may replace the frame, the field, or both. */
  #drawGround(painter: Painter, look: Look): void {
    const { window } = this;
    const { styles } = this.tree.toolkit;
    const themed = styles.themed("window.frame");
    const state = window.hasFocus ? "focused" : undefined;
    const isFieldRuled = look.bg !== themed.bg;
    if (look.border) {
      painter.surface(isFieldRuled ? look : { ...look, bg: styles.themed("panel").bg }, 0, 0, this.w, this.h, state);
    } else if (isFieldRuled && !look.picture && !(Array.isArray(look.bg) && look.bg.length === 0)) {
      painter.surface(themed, 0, 0, this.w, this.h, state);
      painter.surface(look, -window.scrollX, -window.scrollY, window.contentSize.w, window.contentSize.h, state);
    } else {
      painter.surface(look, 0, 0, this.w, this.h, state);
    }
  }

  #boxOf(ornament: Ornament = {}): Rect {
    const { w, h } = ornament.size ?? ornament.surface?.image ?? { w: 20, h: 20 };
    return { ...positionAt(ornament, { w, h }, this), w, h };
  }
}
