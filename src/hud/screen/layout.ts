import type { Point } from "../../base/geometry.ts";
import { type ChildChange, type Painter, type Tree, Widget } from "../../ui/index.ts";
import { paintScenery } from "./scenery.ts";

/** Pinned widgets keep this far from the edges. */
const MARGIN = 8;

/** Fills its parent, and keeps chosen children pinned to a share of its free space. */
export class FullScreen extends Widget {
  readonly #pins = new WeakMap<Widget, Point>();

  /** `share` is 0, 0 for the top left corner and 1, 1 for the bottom right. */
  pin<T extends Widget>(child: T, share: Point): T {
    this.#pins.set(child, share);
    this.addPart(child);
    this.#place(child);
    return child;
  }

  override added(): void {
    this.parentResized();
  }

  override parentResized(): void {
    if (this.parent) this.resize(this.parent);
  }

  override resized(): void {
    for (const child of this.children) this.#place(child);
  }

  override childChanged(child: Widget, change: ChildChange): void {
    if (change === "resized" || change === "added") this.#place(child);
  }

  #place(child: Widget): void {
    const share = this.#pins.get(child);
    const along = (room: number, part: number): number => MARGIN + (room - 2 * MARGIN) * part;
    if (share) child.move({ x: along(this.w - child.w, share.x), y: along(this.h - child.h, share.y) });
  }
}

/** Behind everything that a server can place. */
const BACKDROP_BAND = -1000;

/** What lies behind a tree while there is no world to show. */
export class Backdrop extends FullScreen {
  constructor(tree: Tree) {
    super(tree);
    this.band = BACKDROP_BAND;
  }

  override draw(painter: Painter): void {
    paintScenery(painter, this);
  }
}
