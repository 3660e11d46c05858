import type { Point, Size } from "../../base/geometry.ts";
import { InventoryModel } from "../../game/models/items/inventory.ts";
import { faint, Mod, type Painter, Palette, type WheelInput, Widget } from "../../ui/index.ts";
import { type HudContext, viewOf } from "../server/view.ts";
import { HeldItemUse } from "./held-item-use.ts";
import { ICON_SIZE } from "./item-icon.ts";

/** An icon and the line between two cells. */
const CELL = ICON_SIZE + 1;

export class Inventory extends Widget {
  override readonly type = "Inventory";
  override readonly role = "inventory";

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
        const box = [column * CELL + 1, row * CELL + 1, ICON_SIZE, ICON_SIZE] as const;
        painter.surface(look, ...box);
        if (this.model.isBlocked({ x: column, y: row })) painter.fill(...box, faint(Palette.pitch, 0.7));
      }
    }
  }

  override drop(use: unknown, at: Point): boolean {
    if (!(use instanceof HeldItemUse && use.kind === "drop")) return false;
    const shift = (grip: number): number => (this.model.dropsAtPointer ? 0 : (CELL >> 1) - grip);
    this.model.dropAt({ x: (at.x + shift(use.grip.x)) / CELL, y: (at.y + shift(use.grip.y)) / CELL });
    return true;
  }

  /** With Shift, the wheel moves items one by one between this inventory and the character's own. */
  override wheel({ mods, notches }: WheelInput): boolean {
    const own = this.context.game.screen?.inventory;
    if (!(mods & Mod.shift) || !own || own === this.model) return false;
    if (notches < 0) this.model.transferOneTo(own);
    else own.transferOneTo(this.model);
    return true;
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
