import type { Size } from "../../base/geometry.ts";
import type { Painter } from "../paint/painter.ts";
import type { Picture } from "../paint/picture.ts";
import type { Tree } from "../tree/tree.ts";
import { Widget } from "../tree/widget.ts";

/** The model behind a list, grid or table. An array is one, and so is anything that computes items on demand. */
export interface Items<T> {
  readonly length: number;
  /** Must give the same value for the same item each time. */
  at(index: number): T | undefined;
  /** Where there is none, finding an item scans the model. */
  indexOf?(item: T): number;
}

export function indexIn<T>(items: Items<T>, item: T | undefined): number {
  if (item === undefined) return -1;
  if (items.indexOf) return items.indexOf(item);
  for (let index = 0; index < items.length; index++) if (items.at(index) === item) return index;
  return -1;
}

export interface RowContext {
  readonly tree: Tree;
  readonly size: Size;
  /** As of when the row was built. It is -1 in the closed box of a drop box. */
  readonly index: number;
}

/** Builds what one row shows. Lists, drop boxes, menus and table cells all take this, and add the clicking themselves. */
export type RowBuilder<T> = (item: T, context: RowContext) => Widget;

export interface RowEvent<T> {
  /** The control that owns the row: for a drop box's popup, the drop box. */
  readonly control: Widget;
  readonly item: T;
  readonly index: number;
  /** 0 for the keyboard. */
  readonly button: number;
}

/** What a row says that was built only to be read. It is disposed. */
export function textOfRow(row: Widget): string | undefined {
  const text = [row, ...row.descendants()].find((part) => part.text !== undefined)?.text;
  row.dispose();
  return text;
}

/** A line of text, after an icon if there is one. */
export class TextRow extends Widget {
  override readonly type: string;
  readonly #inClosedBox: boolean;

  constructor(
    { tree, size, index }: RowContext,
    private readonly label: string,
    readonly picture?: Picture,
    private readonly alignRight = false,
  ) {
    super(tree, size);
    this.type = picture ? "IconText" : "TextItem";
    this.#inClosedBox = index < 0;
  }

  override get text(): string {
    return this.label;
  }

  override draw(painter: Painter): void {
    const look = this.look("list.row");
    let x = this.alignRight ? this.w - look.padding.right : look.padding.left;
    if (this.picture) {
      const { w, h } = this.picture;
      const side = this.h - 2;
      const scale = side / Math.max(w, h);
      painter.picture(this.picture, x + (side - w * scale) / 2, (this.h - h * scale) / 2, w * scale, h * scale);
      x += side + 4;
    }
    const lettering = this.#inClosedBox ? { ...look, color: this.look("dropdown").color } : look;
    painter.text(this.label, x, this.h >> 1, lettering, { x: this.alignRight ? 1 : 0, y: 0.5 });
  }
}

export function textRows<T>(textOf: (item: T) => string = String, align: "left" | "right" = "left"): RowBuilder<T> {
  return (item, context) => new TextRow(context, textOf(item), undefined, align === "right");
}

export function iconRows<T>(iconOf: (item: T) => Picture | undefined, textOf: (item: T) => string): RowBuilder<T> {
  return (item, context) => new TextRow(context, textOf(item), iconOf(item));
}
