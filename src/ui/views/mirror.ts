import type { Size } from "../../base/geometry.ts";
import type { Painter } from "../paint/painter.ts";
import { Picture } from "../paint/picture.ts";
import type { Tree } from "../tree/tree.ts";
import { Widget } from "../tree/widget.ts";
import { WidgetTexture } from "./texture.ts";

/** Shows any widget of any tree again, scaled to its own size. It passes no input on. */
export class Mirror extends Widget {
  override readonly type: string = "MirrorWidget";
  #source: Widget | undefined;
  #texture: WidgetTexture | undefined;
  #picture: Picture | undefined;
  /** A mirror that is part of what it shows is left out of its own reflection. */
  #reflecting = false;

  constructor(tree: Tree, size: Size) {
    super(tree, size);
    this.own(() => this.#texture?.dispose());
  }

  get source(): Widget | undefined {
    return this.#source;
  }

  set source(source: Widget | undefined) {
    this.#texture?.dispose();
    this.#texture = undefined;
    this.#source = source;
    this.invalidate();
  }

  override draw(painter: Painter): void {
    const source = this.#source;
    if (!source || source.disposed || source.w * source.h === 0 || this.#reflecting) return;
    if (!this.#texture) {
      this.#texture = new WidgetTexture(source);
      this.#texture.onStale(() => this.invalidate());
    }
    this.#reflecting = true;
    try {
      const redrawn = this.#texture.update(painter.scale * Math.max(this.w / source.w, this.h / source.h));
      if (redrawn.length > 0) this.#picture = new Picture(this.#texture.canvas);
    } finally {
      this.#reflecting = false;
    }
    if (this.#picture) painter.picture(this.#picture, 0, 0, this.w, this.h);
  }
}
