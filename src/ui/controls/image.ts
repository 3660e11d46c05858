import type { Size } from "../../base/geometry.ts";
import type { Painter } from "../paint/painter.ts";
import type { Picture } from "../paint/picture.ts";
import type { Tree } from "../tree/tree.ts";
import { Widget } from "../tree/widget.ts";

/** A picture. It takes each picture's own size unless it was made with one, and is stretched to its box. */
export class Image extends Widget {
  override readonly type: string = "Img";
  /** Only the picture's opaque pixels can be hit. */
  shaped = false;
  readonly #followsPicture: boolean;
  #picture: Picture | undefined;

  constructor(tree: Tree, picture?: Picture, size?: Size) {
    super(tree, size ?? picture);
    this.#followsPicture = !size;
    this.#picture = picture;
  }

  get picture(): Picture | undefined {
    return this.#picture;
  }

  set picture(picture: Picture | undefined) {
    this.#picture = picture;
    if (picture && this.#followsPicture) this.resize(picture);
    this.invalidate();
  }

  override covers(x: number, y: number): boolean {
    return !this.shaped || isOpaqueAt(this, this.#picture, x, y);
  }

  override draw(painter: Painter): void {
    const look = this.look();
    if (look.picture) painter.surface(look, 0, 0, this.w, this.h);
    else if (this.#picture) painter.picture(this.#picture, 0, 0, this.w, this.h);
  }
}

/** Of a picture stretched over a widget. Where pixels cannot be read, the whole box counts. */
export function isOpaqueAt(widget: Widget, picture: Picture | undefined, x: number, y: number): boolean {
  const { rasters } = widget.tree.toolkit;
  return (
    !picture || !rasters || rasters.alphaAt(picture, (x * picture.w) / widget.w, (y * picture.h) / widget.h) >= 128
  );
}
