import type { Point, Rect } from "../../base/geometry.ts";
import { type Painter, type Role, type Tree, Widget } from "../../ui/index.ts";

/** A part of the HUD that addons find by its role, to move it or hide it. It takes no input. */
export class Region extends Widget {
  override readonly type = "Region";
  override passThrough = true;
  #home: (Point & { readonly parent: Widget | undefined }) | undefined;

  /** `paint` draws the element from the region's corner. An element made of widgets is added as children instead. */
  constructor(
    tree: Tree,
    override readonly role: Role,
    private readonly paint?: (painter: Painter, region: Region) => void,
  ) {
    super(tree);
  }

  /** Whether something other than `standAt` has put it where it is. */
  get held(): boolean {
    const home = this.#home;
    return home !== undefined && (home.x !== this.x || home.y !== this.y || home.parent !== this.parent);
  }

  /** Gives the element's box. Only its size applies while the region is held. */
  standAt(box: Rect): void {
    this.resize(box);
    if (this.held || !this.parent) return;
    this.move(box);
    this.#home = { x: this.x, y: this.y, parent: this.parent };
  }

  override draw(painter: Painter): void {
    this.paint?.(painter, this);
  }
}
