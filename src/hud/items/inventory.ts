import type { Point, Size } from "../../base/geometry.ts";
import { InventoryModel } from "../../game/models/items/inventory.ts";
import { CELL } from "../../game/models/items/item.ts";
import { faint, type Painter, Palette, RetainedPixels, type WheelInput, Widget } from "../../ui/index.ts";
import { pathArt } from "../../ui/paint/shapes.ts";
import { type HudContext, viewOf } from "../server/view.ts";
import { ICON_SIZE, paintCell, wheelItems } from "./cells.ts";
import { HeldItemUse } from "./held-item-use.ts";

/** A dark cell, struck through. */
const BLOCKED = pathArt("M0 0H32V32H0Z M8 8L24 24M24 8L8 24", {
  fill: faint(Palette.pitch, 0.8),
  stroke: Palette.wood,
});

export class Inventory extends Widget {
  override readonly type = "Inventory";
  override readonly role = "inventory";
  override readonly retained = new RetainedPixels();

  constructor(
    private readonly context: HudContext,
    readonly model: InventoryModel,
  ) {
    super(context.tree, pixelsOf(model.size));
    this.own(
      model.onChange(() => {
        this.resize(pixelsOf(model.size));
        this.invalidate();
      }),
    );
  }

  override draw(painter: Painter): void {
    const look = this.look("inventory.slot");
    const { x, y, w, h } = painter.clip;
    const { size } = this.model;
    for (let row = Math.floor(y / CELL); row < size.h && row * CELL < y + h; row++) {
      for (let column = Math.floor(x / CELL); column < size.w && column * CELL < x + w; column++) {
        const [left, top] = [column * CELL, row * CELL];
        paintCell(painter, look, left, top);
        if (this.model.isBlocked({ x: column, y: row })) painter.art(BLOCKED, left + 1, top + 1, ICON_SIZE, ICON_SIZE);
      }
    }
  }

  override drop(use: unknown, at: Point): boolean {
    if (!(use instanceof HeldItemUse && use.kind === "drop")) return false;
    const shift = (grip: number): number => (this.model.dropsAtPointer ? 0 : (CELL >> 1) - grip);
    this.model.dropAt({ x: (at.x + shift(use.grip.x)) / CELL, y: (at.y + shift(use.grip.y)) / CELL });
    return true;
  }

  override wheel(input: WheelInput): boolean {
    return wheelItems(this.context.game, this.model, input);
  }
}

function pixelsOf(cells: Size): Size {
  return { w: cells.w * CELL + 1, h: cells.h * CELL + 1 };
}

export const INVENTORY = viewOf(InventoryModel, (context, model) => {
  const widget = new Inventory(context, model);
  return {
    widget,
    place(child, { placement }) {
      const { x, y } = placement.coord(0);
      widget.add(child, { x: x * CELL + 1, y: y * CELL + 1 });
    },
  };
});
