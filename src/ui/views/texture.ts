import { Emitter } from "../../base/emitter.ts";
import { add, type Point, type Rect } from "../../base/geometry.ts";
import { Owner } from "../../base/owner.ts";
import type { ButtonInput, PointerInput, WheelInput } from "../input/events.ts";
import type { Hover } from "../input/pointer.ts";
import type { Canvas } from "../paint/graphics.ts";
import { PaintTarget } from "../paint/paint-target.ts";
import type { Widget } from "../tree/widget.ts";

/** The longest side that every WebGL 2 device in use accepts. A larger subtree is drawn at a lower scale. */
const MAX_SIDE = 4096;

/**
 * A subtree drawn to a canvas of its own, for a mirror or for a widget that stands in the world. The subtree may be
 * hidden in its tree. Input takes `x` and `y` as fractions of the texture, 0 to 1 from its top left corner.
 */
export class WidgetTexture extends Owner {
  readonly #stale = this.own(new Emitter());
  /** Fires when `update` has something to do. */
  readonly onStale = this.#stale.event;
  readonly #target: PaintTarget;
  #configured = "";

  constructor(readonly source: Widget) {
    super();
    const { toolkit } = source.tree;
    this.#target = new PaintTarget(toolkit);
    this.own(
      source.listen("damage", (area) => {
        const wasFresh = this.#target.damage.isEmpty;
        this.#target.damage.add(area);
        if (wasFresh) this.#stale.emit();
      }),
    );
  }

  get canvas(): Canvas {
    return this.#target.canvas;
  }

  /** Redraws what is damaged, at `scale` texture pixels to a design pixel. Gives the areas that were redrawn. */
  update(scale = 1): readonly Rect[] {
    const { source } = this;
    const fitting = Math.min(scale, MAX_SIDE / Math.max(source.w, source.h));
    const wanted = `${source.w} ${source.h} ${fitting}`;
    if (wanted !== this.#configured) {
      this.#configured = wanted;
      this.#target.configure({ w: Math.round(source.w * fitting), h: Math.round(source.h * fitting) }, fitting);
    }
    return this.#target.repair((painter) => painter.widget(source, 0, 0));
  }

  pointerDown(input: ButtonInput): boolean {
    return this.source.tree.pointer.down(this.#mapped(input), this.source) !== undefined;
  }

  pointerUp(input: ButtonInput): boolean {
    return this.source.tree.pointer.up(this.#mapped(input), this.source) !== undefined;
  }

  wheel(input: WheelInput): boolean {
    return this.source.tree.pointer.wheel(this.#mapped(input), this.source) !== undefined;
  }

  pointerMove(input: PointerInput): void {
    this.source.tree.pointer.move(this.#mapped(input), this.source);
  }

  hover(at: Point | undefined): Hover {
    return this.source.tree.pointer.hover(at && this.#mapped(at), this.source);
  }

  #mapped<T extends Point>(input: T): T {
    const box = this.source.rootBox;
    return { ...input, ...add(box, { x: Math.floor(input.x * box.w), y: Math.floor(input.y * box.h) }) };
  }
}
