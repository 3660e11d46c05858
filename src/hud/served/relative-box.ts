import type { Value } from "../../protocol/values/index.ts";
import { type ChildChange, PlacementError, placeChild, placementOf, type Tree, Widget } from "../../ui/index.ts";
import type { WidgetType } from "../server/view.ts";

/** Once packed, it stays so, and works its children's positions out afresh whenever one changes size. */
class RelativeBox extends Widget {
  override readonly type = "RelCont";
  packed = false;
  readonly #placements = new Map<Widget, readonly Value[]>();

  constructor(
    tree: Tree,
    private readonly packsParent: boolean,
  ) {
    super(tree);
  }

  place(child: Widget, placement: readonly Value[]): void {
    this.#placements.set(child, placement);
    placeChild(this, child, placement);
  }

  override pack(): void {
    super.pack();
    if (this.packsParent) this.parent?.pack();
  }

  override childChanged(child: Widget, change: ChildChange): void {
    if (change === "removed") this.#placements.delete(child);
    if (!this.packed || change === "moved") return;
    for (const [other, placement] of change === "resized" ? this.#placements : []) {
      try {
        other.move(placementOf(this, other, placement));
      } catch (error) {
        // It was placed by a widget that has gone since, so it stays where it is.
        if (!(error instanceof PlacementError)) throw error;
      }
    }
    this.pack();
  }
}

/** `ui/relcnt` */
export const RELATIVE_BOX: WidgetType = {
  create({ tree }, { args }) {
    const widget = new RelativeBox(tree, args.flag(0, false));
    const pack = (): void => {
      widget.packed = true;
      widget.pack();
    };
    return {
      widget,
      arranges: true,
      place: (child, { placement }) => widget.place(child, placement.values),
      messages: { pack },
    };
  },
};
