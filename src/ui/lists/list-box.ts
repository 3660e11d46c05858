import type { Listener } from "../../base/emitter.ts";
import { clamp, type Size } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import { Action, Control, stateOf } from "../controls/control.ts";
import { Scrollbar } from "../controls/range.ts";
import { type ButtonInput, isPlainKey, type KeyInput, MouseButton, type WheelInput } from "../input/events.ts";
import type { Painter } from "../paint/painter.ts";
import type { Site } from "../style/style.ts";
import type { Tree } from "../tree/tree.ts";
import { Widget } from "../tree/widget.ts";
import { steppedIndex } from "./navigation.ts";
import { type Items, type RowBuilder, type RowContext, type RowEvent, textOfRow, textRows } from "./rows.ts";
import { Selection } from "./selection.ts";

export interface ListOptions<T> {
  readonly size: Size;
  /** Default: each item as a string. */
  readonly row?: RowBuilder<T>;
  readonly rowHeight?: number;
  readonly gap?: number;
  /** A click on the chosen row deselects it. */
  readonly toggle?: boolean;
  /** The control that this list is a part of, which its rows' events name. */
  readonly owner?: Widget;
}

export const DEFAULT_ROW_HEIGHT = 20;

/** Holds what the row builder made, shows the selection, and turns presses into the list's events. */
export class ListRow<T> extends Widget {
  override readonly type = "ItemWidget";
  override readonly site = "list.row";

  constructor(
    private readonly list: ListBox<T>,
    readonly item: T,
    public index: number,
    size: Size,
  ) {
    super(list.tree, size);
  }

  /** The control that owns the row. */
  get control(): Widget {
    return this.list.owner;
  }

  override pointerDown(press: ButtonInput): boolean {
    this.list.pressRow(this, press);
    return true;
  }

  override hoverChanged(): void {
    this.invalidate();
  }

  override draw(painter: Painter): void {
    const state = this.list.isChosen(this) ? "checked" : this.hovered ? "hover" : undefined;
    if (this.index % 2 === 1) painter.surface(this.look("list.stripe"), 0, 0, this.w, this.h);
    painter.surface(this.look(), 0, 0, this.w, this.h, state);
  }
}

/** Rows over a model, of which only those in view exist. Its value is the chosen item, or none. */
export class ListBox<T> extends Control<T | undefined> {
  override readonly type: string = "SListBox";
  override readonly site: Site = "list";
  readonly bar: Scrollbar;
  readonly owner: Widget;
  /** A press of any button on a row. */
  readonly rowPressed = new Action<RowEvent<T>>(this, "rowPress");
  /** A double click, or Enter. */
  readonly activated = new Action<RowEvent<T>>(this, "activate");

  readonly #options: ListOptions<T>;
  readonly #selection = new Selection<T>();
  #items: Items<T> = [];
  #rows: ListRow<T>[] = [];
  #rowHeight: number;
  /** The part of a pixel that the wheel has scrolled beyond the bar's value. */
  #fraction = 0;
  #docking = false;

  constructor(tree: Tree, options: ListOptions<T>) {
    super(tree, options.size);
    this.#options = options;
    this.#rowHeight = Math.max(1, options.rowHeight ?? DEFAULT_ROW_HEIGHT);
    this.owner = options.owner ?? this;
    this.bar = new Scrollbar(tree, { length: this.h }, () => {
      this.#fraction = 0;
      if (!this.#docking) this.#syncRows();
    });
    this.bar.visible = false;
    this.addPart(this.bar, { x: this.w - this.bar.w, y: 0 });
    this.focusable = true;
    this.autoFocus = false;
  }

  get items(): Items<T> {
    return this.#items;
  }

  /** The rows exist as soon as this returns. The value stays as it was. */
  set items(items: Items<T>) {
    this.#items = items;
    this.refresh();
  }

  /** The rows that exist, top to bottom. */
  get rows(): readonly ListRow<T>[] {
    return this.#rows;
  }

  get value(): T | undefined {
    return this.#selection.item;
  }

  set value(item: T | undefined) {
    this.#selection.set(item);
    this.invalidate();
  }

  get rowHeight(): number {
    return this.#rowHeight;
  }

  set rowHeight(height: number) {
    this.#rowHeight = Math.max(1, Math.round(height));
    this.refresh();
  }

  onRowPress(listener: Listener<RowEvent<T>>): Cancel {
    return this.rowPressed.on(listener);
  }

  onActivate(listener: Listener<RowEvent<T>>): Cancel {
    return this.activated.on(listener);
  }

  /** Follows a change to the model. An item that stays in view keeps its row. */
  refresh(): void {
    this.#docking = true;
    this.bar.dock(this, this.contentHeight, this.headerHeight);
    this.#docking = false;
    if (this.bar.value === this.bar.max) this.#fraction = 0;
    this.#syncRows();
  }

  /** Builds every row in view afresh, for when items have changed within. */
  rebuild(): void {
    for (const row of this.#rows.splice(0)) row.dispose();
    this.refresh();
  }

  /** Scrolls an index into view: by default, that of the chosen item. */
  reveal(index = this.#selection.indexIn(this.shown)): void {
    if (index < 0) return;
    const top = index * this.#pitch;
    if (top <= this.bar.value || top + this.#rowHeight >= this.bar.value + this.bar.h) this.#fraction = 0;
    this.bar.reveal(top, top + this.#rowHeight);
  }

  /** The height of all the rows together. */
  get contentHeight(): number {
    return Math.max(0, this.shown.length * this.#pitch - (this.#options.gap ?? 0));
  }

  /** The items that have rows, which a search narrows. */
  protected get shown(): Items<T> {
    return this.#items;
  }

  /** Room above the rows. */
  protected get headerHeight(): number {
    return 0;
  }

  protected buildRow(item: T, context: RowContext): Widget {
    return (this.#options.row ?? textRows())(item, context);
  }

  /** What an item's row says, whether or not it is in view. */
  textOf(item: T): string | undefined {
    return textOfRow(this.buildRow(item, { tree: this.tree, size: { w: this.w, h: this.#rowHeight }, index: -1 }));
  }

  isChosen(row: ListRow<T>): boolean {
    return this.#selection.holds(this.shown, row.item, row.index);
  }

  pressRow(row: ListRow<T>, { button, clicks }: ButtonInput): void {
    const event = { control: this.owner, item: row.item, index: row.index, button };
    if (!this.rowPressed.allows(event)) return;
    const isDouble = button === MouseButton.left && clicks === 2 && this.isChosen(row);
    if (button === MouseButton.left && !isDouble)
      this.#choose(this.#options.toggle && this.isChosen(row) ? -1 : row.index);
    this.rowPressed.notify(event);
    if (isDouble) this.activated.byUser(event);
  }

  override interceptPress({ button }: ButtonInput): boolean {
    if (button === MouseButton.left && this.focusable) this.focus();
    return false;
  }

  override pointerDown({ button }: ButtonInput): boolean {
    if (button === MouseButton.left) this.#choose(-1);
    return true;
  }

  /** A notch is an eighth of the view or of what is hidden, whichever is less, but at least a row. */
  override wheel({ notches }: WheelInput): boolean {
    const { bar } = this;
    const step = Math.max(this.#rowHeight, Math.min(bar.h, bar.max) / 8);
    const offset = clamp(bar.value + this.#fraction + notches * step, 0, bar.max);
    bar.value = Math.floor(offset);
    this.#fraction = offset - bar.value;
    return true;
  }

  override keyDown(input: KeyInput): boolean {
    if (!this.takesKeys) return false;
    const index = this.#selection.indexIn(this.shown);
    const next = steppedIndex(input, index, this.shown.length, {
      page: Math.max(1, Math.floor(this.bar.h / this.#pitch)),
    });
    if (next !== undefined) {
      this.#choose(next);
      this.reveal();
      return true;
    }
    if (index < 0 || !isPlainKey(input, "Enter")) return false;
    this.activated.byUser({ control: this.owner, item: this.value as T, index, button: 0 });
    return true;
  }

  /** A key can also reach a list that merely stands in a container that has grabbed the keys. */
  protected get takesKeys(): boolean {
    return this.hasFocus;
  }

  override resized(): void {
    this.refresh();
  }

  override draw(painter: Painter): void {
    painter.surface(this.look(), 0, 0, this.w, this.h, stateOf(this));
  }

  get #pitch(): number {
    return this.#rowHeight + (this.#options.gap ?? 0);
  }

  #choose(index: number): void {
    const item = index < 0 ? undefined : this.shown.at(index);
    const changes = item !== this.value;
    if (changes && !this.changed.allows(item)) return;
    this.#selection.set(item, index);
    this.invalidate();
    if (changes) this.changed.notify(item);
  }

  #syncRows(): void {
    const { shown, bar } = this;
    const pitch = this.#pitch;
    const size = { w: this.w - bar.room, h: this.#rowHeight };
    const first = Math.floor(bar.value / pitch);
    // As many rows as the view can ever show at once, so that the number stays the same while scrolling.
    const end = Math.min(shown.length, first + Math.floor((bar.h + pitch - 2) / pitch) + 1);

    const leftOver = new Set(this.#rows);
    const reusable = new Map<T, ListRow<T>[]>();
    for (const row of this.#rows.toReversed()) {
      if (row.w === size.w && row.h === size.h) reusable.set(row.item, [...(reusable.get(row.item) ?? []), row]);
    }
    const rows: ListRow<T>[] = [];
    for (let index = first; index < end; index++) {
      const item = shown.at(index) as T;
      const row = reusable.get(item)?.pop() ?? this.#makeRow(item, index, size);
      leftOver.delete(row);
      row.index = index;
      row.move({ x: 0, y: this.headerHeight + index * pitch - bar.value });
      rows.push(row);
    }
    this.#rows = rows;
    for (const row of leftOver) row.dispose();
    this.invalidate();
  }

  #makeRow(item: T, index: number, size: Size): ListRow<T> {
    const row = new ListRow(this, item, index, size);
    this.tree.contain(this, "row", () => row.add(this.buildRow(item, { tree: this.tree, size, index })));
    return this.add(row);
  }
}
