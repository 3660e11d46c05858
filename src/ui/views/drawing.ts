import type { Size } from "../../base/geometry.ts";
import { DisplayList } from "../paint/display-list.ts";
import type { Painter } from "../paint/painter.ts";
import type { Tree } from "../tree/tree.ts";
import { Widget } from "../tree/widget.ts";

/**
 * A surface for code that paints every frame and never says what changed. Each tick records `paint` into a display
 * list, and only what differs from the last list is redrawn. If `paint` throws, the last good drawing stays.
 */
export class Drawing extends Widget {
  #list = DisplayList.empty;
  #scale = 1;

  constructor(tree: Tree, size: Size, paint: (painter: Painter, size: Size) => void) {
    super(tree, size);
    this.listen("tick", () => {
      if (!this.showing) return;
      const earlier = this.#list;
      const box = { w: this.w, h: this.h };
      this.#list = DisplayList.record(this.tree.toolkit.text, box, this.#scale, (painter) => paint(painter, box));
      for (const area of this.#list.differences(earlier)) this.invalidate(area);
    });
  }

  override draw(painter: Painter): void {
    this.#scale = painter.scale;
    painter.surface(this.look(), 0, 0, this.w, this.h);
    this.#list.replay(painter);
  }
}
