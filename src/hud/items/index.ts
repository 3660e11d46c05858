import { ItemModel } from "../../game/models/items/item.ts";
import { FloatCoord } from "../../protocol/values/index.ts";
import { placeChild, type Widget, Window } from "../../ui/index.ts";
import type { Subject } from "../screen/subject.ts";
import { viewOf } from "../server/view.ts";
import { INVENTORY } from "./inventory.ts";
import { ItemIcon } from "./item-icon.ts";

const WINDOW_PLACE = [new FloatCoord(0.985, 0.86)];

export const ITEMS: Subject = {
  types: {
    inv: INVENTORY,
    item: viewOf(ItemModel, (context, model) => ({ widget: new ItemIcon(context, model) })),
  },
  furnish(screen, { tree }) {
    let shown: Window | undefined;
    const action = (): void => {
      if (shown) shown.visible = !shown.visible;
    };
    screen.addButton({ text: "Inventory", tooltip: "Show or hide what you carry", key: "inv", action });
    return {
      inv(inventory) {
        const window = new (class extends Window {
          override childChanged(child: Widget): void {
            if (child === inventory && !this.disposed) this.resizeContent(inventory);
          }
        })(tree, { title: "Inventory" });
        window.add(inventory);
        window.onClose(() => {
          window.visible = false;
        });
        inventory.own(window);
        shown = placeChild(screen, window, WINDOW_PLACE);
        window.remember("inv");
      },
      hand(child, { placement }) {
        if (child instanceof ItemIcon) child.holdAt(placement.coord(1));
      },
    };
  },
};
