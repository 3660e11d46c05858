import { Control, stateOf } from "../controls/control.ts";
import { type ButtonInput, isPlainKey, type KeyInput, MouseButton } from "../input/events.ts";
import type { Painter } from "../paint/painter.ts";
import type { Tree } from "../tree/tree.ts";
import { Widget } from "../tree/widget.ts";
import { DEFAULT_ROW_HEIGHT } from "./list-box.ts";
import { ListMenu } from "./list-menu.ts";
import { steppedIndex } from "./navigation.ts";
import { type Items, indexIn, type RowBuilder, textOfRow, textRows } from "./rows.ts";

export interface DropBoxOptions<T> {
  readonly width: number;
  /** Default: each item as a string. */
  readonly row?: RowBuilder<T>;
  readonly rowHeight?: number;
}

/** A longer list scrolls. */
const ROWS_SHOWN = 10;

class DropList<T> extends ListMenu<T> {
  override readonly type = "SDropList";
}

class DropArrow extends Widget {
  override readonly type = "ICheckBox";
  override readonly site = "dropdown.arrow";

  override draw(painter: Painter): void {
    painter.surface(this.look(), 0, 0, this.w, this.h, stateOf(this));
  }
}

/** Shows the chosen item, or nothing, and opens a list of the others. */
export class DropBox<T> extends Control<T | undefined> {
  override readonly type: string = "SDropBox";
  override readonly site = "dropdown";
  readonly #row: RowBuilder<T>;
  readonly #arrow: Widget;
  #items: Items<T> = [];
  #value: T | undefined;
  #face: Widget | undefined;
  #list: ListMenu<T> | undefined;

  constructor(tree: Tree, { width, row = textRows(), rowHeight = DEFAULT_ROW_HEIGHT }: DropBoxOptions<T>) {
    super(tree, { w: width, h: rowHeight });
    this.#row = row;
    this.#arrow = this.addPart(new DropArrow(tree, { w: this.h, h: this.h }), { x: this.w - this.h, y: 0 });
    this.focusable = true;
    this.autoFocus = false;
    this.own(() => this.close());
  }

  get items(): Items<T> {
    return this.#items;
  }

  set items(items: Items<T>) {
    this.#items = items;
    this.close();
  }

  get value(): T | undefined {
    return this.#value;
  }

  set value(item: T | undefined) {
    this.#value = item;
    this.#face?.dispose();
    const context = { tree: this.tree, size: { w: this.w - this.h, h: this.h }, index: -1 };
    this.#face =
      item === undefined ? undefined : this.tree.contain(this, "row", () => this.add(this.#row(item, context)));
    this.identityChanged();
  }

  override get text(): string | undefined {
    return this.#face?.text;
  }

  get rowHeight(): number {
    return this.h;
  }

  set rowHeight(h: number) {
    this.resize({ w: this.w, h });
  }

  /** What an item's row says. */
  textOf(item: T): string | undefined {
    return textOfRow(this.#row(item, { tree: this.tree, size: this, index: -1 }));
  }

  /** The popup, while it is open. */
  get list(): ListMenu<T> | undefined {
    return this.#list?.disposed ? undefined : this.#list;
  }

  open(): void {
    if (this.list || this.#items.length === 0) return;
    const { x, y, w, h } = this.rootBox;
    const size = { w, h: Math.min(ROWS_SHOWN, this.#items.length) * h };
    const list = new DropList(this.tree, { size, row: this.#row, rowHeight: h, owner: this });
    list.items = this.#items;
    list.value = this.#value;
    list.reveal();
    list.onSelect((item) => this.userChange(item));
    const fitsBelow = y + h + size.h <= this.tree.root.h;
    this.#list = list.open({ x, y: fitsBelow ? y + h : y - size.h });
  }

  close(): void {
    this.#list?.dispose();
  }

  override pointerDown({ button }: ButtonInput): boolean {
    if (button !== MouseButton.left) return false;
    if (this.focusable) this.focus();
    this.open();
    return true;
  }

  override keyDown(input: KeyInput): boolean {
    if (!this.hasFocus) return false;
    const next = steppedIndex(input, indexIn(this.#items, this.#value), this.#items.length, { page: ROWS_SHOWN });
    if (next !== undefined) this.userChange(this.#items.at(next));
    else if (isPlainKey(input, "Enter") || isPlainKey(input, " ")) this.open();
    else return false;
    return true;
  }

  override resized(): void {
    this.#arrow.resize({ w: this.h, h: this.h });
    this.#arrow.move({ x: this.w - this.h, y: 0 });
    this.value = this.#value;
    this.close();
  }

  override draw(painter: Painter): void {
    painter.surface(this.look(), 0, 0, this.w, this.h, stateOf(this));
  }
}
