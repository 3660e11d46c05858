import { DisplayList, Widget } from "../../src/ui/index.ts";

/** Records `paint` on each tick, and damages only what differs from the last list. */
export class Drawing extends Widget {
  #list = DisplayList.empty;
  #scale = 1;

  constructor(tree, size, paint) {
    super(tree, size);
    this.listen("tick", () => {
      if (!this.showing) return;
      const earlier = this.#list;
      const box = { w: this.w, h: this.h };
      this.#list = DisplayList.record(this.tree.toolkit.text, box, this.#scale, (painter) => paint(painter, box));
      for (const area of this.#list.differences(earlier)) this.invalidate(area);
    });
  }

  draw(painter) {
    this.#scale = painter.scale;
    this.#list.replay(painter);
  }
}
