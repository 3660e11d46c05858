import type { Size } from "../../base/geometry.ts";
import type { Bitmap } from "../paint/graphics.ts";
import type { Painter } from "../paint/painter.ts";
import { Picture } from "../paint/picture.ts";
import type { Tree } from "../tree/tree.ts";
import { Widget } from "../tree/widget.ts";

/** Makes the pixels for a box of this many device pixels, or nothing if there is nothing to show. */
export type SubViewRenderer = (size: Size) => Promise<Bitmap | undefined> | Bitmap | undefined;

/**
 * Shows what another renderer draws, such as a 3D portrait. It asks only when it is drawn and its pixels are out of
 * date or of the wrong size, never twice at once, and keeps the old pixels until the new ones come.
 */
export class SubView extends Widget {
  #picture: Picture | undefined;
  /** The size last asked for, while that answer is still good. */
  #asked: Size | undefined;
  #waiting = false;

  constructor(
    tree: Tree,
    size: Size,
    private readonly render: SubViewRenderer,
  ) {
    super(tree, size);
  }

  /** Says that the renderer would now draw something else. */
  refresh(): void {
    this.#asked = undefined;
    this.invalidate();
  }

  override draw(painter: Painter): void {
    const size = { w: Math.round(this.w * painter.scale), h: Math.round(this.h * painter.scale) };
    if (!this.#waiting && (size.w !== this.#asked?.w || size.h !== this.#asked.h)) void this.#ask(size, painter.scale);
    if (this.#picture) painter.picture(this.#picture, 0, 0, this.w, this.h);
  }

  async #ask(size: Size, scale: number): Promise<void> {
    this.#asked = size;
    this.#waiting = true;
    try {
      const bitmap = await this.render(size);
      this.#picture = bitmap && new Picture(bitmap, scale);
    } catch (error) {
      if (!this.disposed) this.tree.fault(this, "render", error);
    }
    this.#waiting = false;
    this.invalidate();
  }
}
