import { rgba } from "../../base/color.ts";
import type { Point, Size } from "../../base/geometry.ts";
import { ALL, CELL, ItemModel } from "../../game/models/items/item.ts";
import { type ButtonInput, carry, Mod, MouseButton } from "../../ui/index.ts";
import { type HudContext, viewOf } from "../server/view.ts";
import type { ThingStyle } from "../tooltips/thing-painter.ts";
import { Contents } from "./contents.ts";
import { Depiction } from "./depiction.ts";
import { HeldItemUse } from "./held-item-use.ts";

const PLAIN: ThingStyle = {};
const SHRUNK: ThingStyle = { fit: true };
/** What lies under the item in hand shows through it. */
const HELD: ThingStyle = { tint: rgba(255, 255, 255, 200) };

/** One icon of an item. A worn item has one in each slot that it fills. */
export class ItemIcon extends Depiction {
  override type = "WItem";
  override solid = true;
  contents: Contents | undefined;
  #confined = false;

  /** `original` is the item's first icon, if this is a further one. */
  constructor(
    context: HudContext,
    readonly model: ItemModel,
    private readonly original?: ItemIcon,
  ) {
    super(context, model.info, pixelsOf(model.size));
  }

  /** Keeps it to one cell, whatever its picture's size. */
  confine(): this {
    this.#confined = true;
    this.resize({ w: CELL, h: CELL });
    return this;
  }

  /** Follows the pointer, and takes every click for as long as it exists. */
  holdAt(grip: Point): void {
    this.type = "ItemDrag";
    carry(this, grip);
    this.grabPointer();
    this.listen("down", (input) => {
      if (input.button === MouseButton.middle) return false;
      const { pointer } = this.tree;
      return pointer.drop(new HeldItemUse(input, grip), pointer.position) !== undefined;
    });
  }

  protected override get number(): number | undefined {
    return this.model.quantity;
  }

  protected override get progress(): number | undefined {
    return this.model.progress;
  }

  protected override get style(): ThingStyle {
    if (this.passThrough) return HELD;
    return this.#confined && this.model.size.w * this.model.size.h > 1 ? SHRUNK : PLAIN;
  }

  protected override infoChanged(): void {
    if (!this.#confined) this.resize(pixelsOf(this.model.size));
    super.infoChanged();
  }

  override hoverChanged(hovered: boolean): void {
    super.hoverChanged(hovered);
    const { contents } = this.original ?? this;
    if (hovered) contents?.hover(this);
    else contents?.reviewHover();
  }

  override pointerDown(input: ButtonInput): boolean {
    const { button, mods } = input;
    if (this.passThrough || button === MouseButton.middle) return false;
    if (button === MouseButton.right) this.model.use(mods, input);
    else if (mods & Mod.shift) this.model.transfer(mods & Mod.ctrl ? ALL : 1, input);
    else if (mods & Mod.ctrl) this.model.drop(mods & Mod.alt ? ALL : 1, input);
    else this.model.take(input);
    return true;
  }

  override drop(use: unknown): boolean {
    if (!(use instanceof HeldItemUse && use.kind === "interact")) return false;
    this.model.receiveUse(use.mods);
    return true;
  }
}

function pixelsOf({ w, h }: Size): Size {
  return { w: w * CELL, h: h * CELL };
}

export const ITEM = viewOf(ItemModel, (context, model) => {
  const widget = new ItemIcon(context, model);
  return {
    widget,
    messages: { contopen: (args) => widget.contents?.pin(args.has(0) ? args.flag(0) : !widget.contents.pinned) },
    place(child, childModel) {
      const contents = new Contents(context, widget, child, childModel);
      widget.contents = contents;
      child.own(() => {
        if (widget.contents === contents) widget.contents = undefined;
      });
    },
  };
});
