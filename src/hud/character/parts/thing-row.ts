import type { Rgba } from "../../../base/color.ts";
import type { Size } from "../../../base/geometry.ts";
import { type Painter, type Tip, type Tree, Widget } from "../../../ui/index.ts";
import { HeldItemUse } from "../../items/held-item-use.ts";

interface RowContents {
  readonly icon: (size: Size) => Widget;
  readonly text: string;
  readonly color?: Rgba;
  /** Stands at the right, before whatever takes `roomAtRight`. */
  readonly value?: string;
  readonly valueColor?: Rgba;
  readonly roomAtRight?: number;
  readonly indent?: number;
  /** The item in hand was used on the row. */
  receiveUse?(mods: number): void;
}

const MIDDLE_LEFT = { x: 0, y: 0.5 };
const PADDING = 5;

/** A row of one of the sheet's lists: an icon, a name and perhaps a value. */
export class ThingRow extends Widget {
  override readonly type = "IconText";
  readonly #icon: Widget;

  constructor(
    tree: Tree,
    size: Size,
    readonly contents: RowContents,
  ) {
    super(tree, size);
    const side = size.h - 4;
    this.#icon = this.addPart(contents.icon({ w: side, h: side }), { x: PADDING + (contents.indent ?? 0), y: 2 });
  }

  override get text(): string {
    return this.contents.text;
  }

  /** The whole name, since the row may cut it short. */
  override tooltipAt(): Tip | undefined {
    return this.text;
  }

  override drop(use: unknown): boolean {
    if (!(use instanceof HeldItemUse) || use.kind !== "interact" || !this.contents.receiveUse) return false;
    this.contents.receiveUse(use.mods);
    return true;
  }

  override draw(painter: Painter): void {
    const { text, color, value = "", valueColor, roomAtRight = 0 } = this.contents;
    const look = this.look("list.row");
    const figure = painter.typesetter.line(value, {
      font: { ...look.font, bold: true },
      color: valueColor ?? look.color,
    });
    const [left, right] = [this.#icon.x + this.#icon.w + PADDING, this.w - PADDING - roomAtRight - figure.w];
    painter.block(figure, right, (this.h - figure.h) >> 1);
    painter.within(left, 0, right - left - 2, this.h, () =>
      painter.text(text, 0, this.h >> 1, { ...look, color: color ?? look.color }, MIDDLE_LEFT),
    );
  }
}
