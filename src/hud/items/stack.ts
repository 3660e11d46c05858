import { StackModel } from "../../game/models/items/inventory.ts";
import { CELL } from "../../game/models/items/item.ts";
import { type ChildChange, type Painter, type WheelInput, Widget } from "../../ui/index.ts";
import { type HudContext, viewOf } from "../server/view.ts";
import { wheelItems } from "./cells.ts";
import { HeldItemUse } from "./held-item-use.ts";

/** The parts of a stack, side by side. */
class ItemStack extends Widget {
  override readonly type = "ItemStack";

  constructor(
    private readonly context: HudContext,
    private readonly model: StackModel,
  ) {
    super(context.tree, { w: CELL, h: CELL });
  }

  override childChanged(child: Widget, change: ChildChange): void {
    if (change !== "added" && change !== "removed" && change !== "resized") return;
    const last = this.children.at(-2);
    // Parts mostly come to the end, where the others need not move.
    const appended = change === "added" && last !== undefined;
    let [w, h] = appended ? [last.x + last.w, this.h] : [0, CELL];
    for (const part of appended ? [child] : this.children) {
      part.move({ x: w, y: 0 });
      [w, h] = [w + part.w, Math.max(h, part.h)];
    }
    this.resize({ w: Math.max(w, CELL), h });
  }

  override draw(painter: Painter): void {
    const look = this.look("inventory.slot");
    for (const { x, w, h } of this.children) painter.surface(look, x, 0, w - 1, h - 1);
  }

  override drop(use: unknown): boolean {
    if (!(use instanceof HeldItemUse && use.kind === "drop")) return false;
    this.model.drop();
    return true;
  }

  override wheel(input: WheelInput): boolean {
    return wheelItems(this.context.game, this.model, input);
  }
}

export const STACK = viewOf(StackModel, (context, model) => {
  const widget = new ItemStack(context, model);
  return { widget, place: (child) => widget.add(child) };
});
