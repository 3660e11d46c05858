import type { Point, Size } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import type { Pending } from "../../base/pending.ts";
import { Control, stateOf } from "../controls/control.ts";
import { Scrollbar } from "../controls/range.ts";
import { type ButtonInput, type KeyInput, MouseButton, type WheelInput } from "../input/events.ts";
import type { Painter } from "../paint/painter.ts";
import { lineHeightOf } from "../text/font.ts";
import type { Tip } from "../tree/hooks.ts";
import type { Tree } from "../tree/tree.ts";
import { type GridGroup, GridLayout } from "./grid-layout.ts";
import { steppedIndex } from "./navigation.ts";
import type { Items } from "./rows.ts";
import { Selection } from "./selection.ts";

export type { GridGroup };

export interface GridOptions<T> {
  readonly size: Size;
  /** Default: 32 by 32. */
  readonly cellSize?: Size;
  /** Default: 2. */
  readonly gap?: number;
  /** Spaces the columns evenly over the whole width. */
  readonly spread?: boolean;
  /** Paints one cell from its corner. */
  drawCell(painter: Painter, item: T, size: Size): void;
  /** What a cell needs. Until it has loaded, the cell shows a placeholder. */
  needs?(item: T): Pending<unknown> | undefined;
  tooltipOf?(item: T): Tip | undefined;
}

/** Cells in lines, in titled groups. It draws only those in view and builds no widgets. Its value is the chosen item. */
export class Grid<T> extends Control<T | undefined> {
  override readonly type: string = "GridList";
  override readonly site = "list";
  readonly bar: Scrollbar;
  readonly #options: GridOptions<T>;
  readonly #selection = new Selection<T>();
  readonly #waits = new Map<Pending<unknown>, Cancel>();
  #groups: readonly GridGroup<T>[] = [];
  #cellSize: Size;
  #layout: GridLayout<T>;

  constructor(tree: Tree, options: GridOptions<T>) {
    super(tree, options.size);
    this.#options = options;
    this.#cellSize = options.cellSize ?? { w: 32, h: 32 };
    this.bar = new Scrollbar(tree, { length: this.h }, () => this.invalidate());
    this.bar.visible = false;
    this.addPart(this.bar);
    this.#layout = this.#layOut();
    this.focusable = true;
    this.autoFocus = false;
    this.own(() => {
      for (const cancel of this.#waits.values()) cancel();
    });
  }

  get groups(): readonly GridGroup<T>[] {
    return this.#groups;
  }

  set groups(groups: readonly GridGroup<T>[]) {
    this.#groups = groups;
    this.refresh();
  }

  /** The items of all the groups, in order. */
  get items(): Items<T> {
    return this.#layout;
  }

  /** One group with no title. */
  set items(items: Items<T>) {
    this.groups = [{ items }];
  }

  get cellSize(): Size {
    return this.#cellSize;
  }

  set cellSize(size: Size) {
    this.#cellSize = size;
    this.refresh();
  }

  get value(): T | undefined {
    return this.#selection.item;
  }

  set value(item: T | undefined) {
    this.#selection.set(item);
    this.invalidate();
  }

  /** Follows a change to the model. */
  refresh(): void {
    const { top, bottom } = this.look().padding;
    this.#layout = this.#layOut();
    this.bar.dock(this, top + this.#layout.height + bottom);
    this.invalidate();
  }

  itemAt(at: Point): T | undefined {
    return this.#layout.at(this.#indexAt(at));
  }

  /** Scrolls an index into view: by default, that of the chosen item. */
  reveal(index = this.#selection.indexIn(this.#layout)): void {
    const { top, bottom } = this.look().padding;
    const { y, h } = this.#layout.boxOf(index);
    if (index >= 0) this.bar.reveal(y, top + y + h + bottom);
  }

  override pointerDown(press: ButtonInput): boolean {
    if (press.button !== MouseButton.left) return false;
    if (this.focusable) this.focus();
    this.#choose(this.#indexAt(press));
    return true;
  }

  override wheel({ notches }: WheelInput): boolean {
    this.bar.step(notches * this.#layout.linePitch);
    return true;
  }

  override keyDown(input: KeyInput): boolean {
    if (!this.hasFocus) return false;
    const { columns, length, linePitch } = this.#layout;
    const strides = { line: columns, page: columns * Math.max(1, Math.floor(this.h / linePitch)), sideways: true };
    const next = steppedIndex(input, this.#selection.indexIn(this.#layout), length, strides);
    if (next === undefined) return false;
    this.#choose(next);
    this.reveal();
    return true;
  }

  override tooltipAt(at: Point): Tip | undefined {
    const item = this.itemAt(at);
    return (item === undefined ? undefined : this.#options.tooltipOf?.(item)) ?? this.tooltip;
  }

  override resized(): void {
    this.refresh();
  }

  override restyled(): void {
    this.refresh();
  }

  override draw(painter: Painter): void {
    const look = this.look();
    const layout = this.#layout;
    painter.surface(look, 0, 0, this.w, this.h, stateOf(this));
    painter.within(0, 1, this.w, this.h - 2, () => {
      const { clip } = painter;
      const { left } = look.padding;
      const shift = look.padding.top - 1 - this.bar.value;
      for (const { title, top } of layout.sections) {
        if (title !== undefined) painter.text(title, left, top + shift - 1, this.look("grid.title"), { x: 0, y: 1 });
      }
      for (const index of layout.indexesBetween(clip.y - shift, clip.y + clip.h - shift)) {
        const { x, y, w, h } = layout.boxOf(index);
        painter.within(left + x, y + shift, w, h, () =>
          this.tree.contain(this, "cell", () => this.#drawCell(painter, index)),
        );
      }
    });
  }

  #drawCell(painter: Painter, index: number): void {
    const { w, h } = this.#cellSize;
    const item = this.#layout.at(index) as T;
    painter.surface(
      this.look("grid.cell"),
      0,
      0,
      w,
      h,
      this.#selection.holds(this.#layout, item, index) ? "checked" : undefined,
    );
    const needed = this.#options.needs?.(item);
    if (!needed || needed.state === "ready") {
      this.#options.drawCell(painter, item, this.#cellSize);
      return;
    }
    painter.text(needed.state === "waiting" ? "…" : "?", w >> 1, h >> 1, this.look("placeholder"), { x: 0.5, y: 0.5 });
    if (needed.state === "failed" || this.#waits.has(needed)) return;
    const arrived = (): void => {
      this.#waits.delete(needed);
      this.invalidate();
    };
    this.#waits.set(needed, needed.whenSettled(arrived));
  }

  #choose(index: number): void {
    const item = this.#layout.at(index);
    this.userChange(item);
    if (item === this.value) this.#selection.set(item, index);
    this.invalidate();
  }

  #indexAt({ x, y }: Point): number {
    const { left, top } = this.look().padding;
    return this.#layout.indexAt({ x: x - left, y: y - top + this.bar.value });
  }

  #layOut(): GridLayout<T> {
    const { left, right } = this.look().padding;
    const { gap = 2, spread = false } = this.#options;
    const cellSize = { w: Math.max(1, this.#cellSize.w), h: Math.max(1, this.#cellSize.h) };
    const titleHeight = lineHeightOf(this.look("grid.title").font) + 2;
    return new GridLayout(this.#groups, {
      width: this.w - left - right - this.bar.w,
      cellSize,
      gap,
      spread,
      titleHeight,
    });
  }
}
