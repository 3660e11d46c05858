import { Coord } from "../../protocol/values/index.ts";
import { type ButtonInput, type Painter, type Tree, Widget } from "../../ui/index.ts";
import type { WidgetType } from "../server/view.ts";
import { paintCell, SQUARE } from "./cells.ts";

/** `ui/invsq`: the picture of one empty cell. */
class InventorySquare extends Widget {
  override readonly type = "InvSquare";

  constructor(
    tree: Tree,
    public clickable: boolean,
  ) {
    super(tree, SQUARE);
  }

  override draw(painter: Painter): void {
    paintCell(painter, this.look("inventory.slot"), 0, 0);
  }

  override pointerDown(input: ButtonInput): boolean {
    if (this.clickable) this.send("click", Coord.of(input), input.button, input.mods);
    return this.clickable;
  }
}

export const INVENTORY_SQUARE: WidgetType = {
  create({ tree }, { args }) {
    const widget = new InventorySquare(tree, args.flag(0, false));
    return {
      widget,
      messages: {
        cl(change) {
          widget.clickable = change.flag(0);
        },
      },
    };
  },
};
