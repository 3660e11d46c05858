import type { Point, Rect } from "../../base/geometry.ts";
import { type Painter, type Role, type Tree, Widget } from "../../ui/index.ts";

/** A part of the HUD that addons find by its role, to move it or hide it. It takes no input. */
export class Region extends Widget {
  override readonly type = "Region";
  override passThrough = true;
  #home: (Point & { readonly parent: Widget }) | undefined;

  /** `paint` draws the element from the region's corner. An element made of widgets is added as children instead. */
  constructor(
    tree: Tree,
    override readonly role: Role,
    private readonly paint?: (painter: Painter, region: Region) => void,
  ) {
    super(tree);
  }

  /** Gives the element's box. An addon that holds the region puts it back where it wants it. */
  standAt(box: Rect): void {
    const { parent } = this;
    const home = this.#home;
    this.resize(box);
    if (!parent || (home && (home.parent !== parent || (home.x === box.x && home.y === box.y)))) return;
    this.#home = { x: box.x, y: box.y, parent };
    this.move(box);
    this.tree.toolkit.styles.rearrange(this);
  }

  override draw(painter: Painter): void {
    this.paint?.(painter, this);
  }
}
