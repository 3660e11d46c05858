import type { Rgba } from "../../base/color.ts";
import { clamp, type Size } from "../../base/geometry.ts";
import type { Painter } from "../paint/painter.ts";
import type { Site } from "../style/style.ts";
import type { Tree } from "../tree/tree.ts";
import { Widget } from "../tree/widget.ts";

/** A themed plate. Presses and the wheel stop at it. */
export class Panel extends Widget {
  override readonly type: string = "Frame";
  override solid = true;

  constructor(
    tree: Tree,
    size: Size,
    override readonly site: Site = "panel",
  ) {
    super(tree, size);
  }

  override draw(painter: Painter): void {
    painter.surface(this.look(), 0, 0, this.w, this.h);
  }

  override pointerDown(): boolean {
    return true;
  }

  override wheel(): boolean {
    return true;
  }
}

export class Separator extends Widget {
  override readonly type: string = "HRuler";
  override readonly site = "separator";

  /** With a colour it is a plain line. */
  constructor(
    tree: Tree,
    width: number,
    private readonly color?: Rgba,
  ) {
    super(tree, { w: width, h: 7 });
  }

  override draw(painter: Painter): void {
    if (this.color) painter.fill(0, this.h >> 1, this.w, 1, this.color);
    else painter.surface(this.look(), 0, 0, this.w, this.h);
  }
}

export interface ProgressOptions {
  readonly width: number;
  readonly value?: number;
  /** Default: the percentage. */
  readonly caption?: (value: number) => string;
}

export class Progress extends Widget {
  override readonly type: string = "Progress";
  override readonly site = "progress";
  readonly #caption: (value: number) => string;
  #value = 0;

  constructor(
    tree: Tree,
    { width, value = 0, caption = (done) => `${Math.floor(done * 100 + 1e-4)}%` }: ProgressOptions,
  ) {
    super(tree, { w: width, h: 20 });
    this.#caption = caption;
    this.value = value;
  }

  /** Kept within 0..1. */
  get value(): number {
    return this.#value;
  }

  set value(value: number) {
    this.#value = clamp(value || 0, 0, 1);
    this.invalidate();
  }

  override draw(painter: Painter): void {
    const look = this.look();
    const { left, top, right, bottom } = look.padding;
    const w = this.w - left - right;
    const h = this.h - top - bottom;
    painter.surface(look, 0, 0, this.w, this.h);
    // The whole bar is drawn and then clipped, so that one raster serves every value.
    painter.within(left, top, Math.round(w * this.#value), h, () =>
      painter.surface(this.look("progress.fill"), 0, 0, w, h),
    );
    painter.text(this.#caption(this.#value), this.w >> 1, this.h >> 1, look, { x: 0.5, y: 0.5 });
  }
}
