import { clamp, type Point, type Rect, type Size } from "../../base/geometry.ts";
import type { Items } from "./rows.ts";

export interface GridGroup<T> {
  readonly title?: string;
  readonly items: Items<T>;
}

export interface GridMetrics {
  readonly width: number;
  readonly cellSize: Size;
  readonly gap: number;
  readonly spread: boolean;
  readonly titleHeight: number;
}

interface Section<T> extends GridGroup<T> {
  /** The index of its first item, counted through all the groups. */
  readonly first: number;
  /** Of its first line of cells. Any title stands above. */
  readonly top: number;
}

/** Where a grid's cells lie, worked out and never stored. It is also the groups' items as one model. */
export class GridLayout<T> implements Items<T> {
  readonly sections: Section<T>[] = [];
  readonly columns: number;
  readonly length: number = 0;
  readonly height: number = 0;
  readonly linePitch: number;

  constructor(
    groups: readonly GridGroup<T>[],
    private readonly metrics: GridMetrics,
  ) {
    const { width, cellSize, gap, titleHeight } = metrics;
    this.columns = Math.max(1, Math.floor((width + gap) / (cellSize.w + gap)));
    this.linePitch = cellSize.h + gap;
    for (const { title, items } of groups) {
      const top = this.height + (title === undefined ? 0 : titleHeight);
      this.sections.push({ title, items, first: this.length, top });
      this.length += items.length;
      this.height = top + Math.ceil(items.length / this.columns) * this.linePitch;
    }
  }

  at(index: number): T | undefined {
    const section = this.#sectionOf(index);
    return section?.items.at(index - section.first);
  }

  boxOf(index: number): Rect {
    const { width, cellSize, gap, spread } = this.metrics;
    const { first = 0, top = 0 } = this.#sectionOf(index) ?? {};
    const column = (index - first) % this.columns;
    const pitch = spread && this.columns > 1 ? (width - cellSize.w) / (this.columns - 1) : cellSize.w + gap;
    const y = top + Math.floor((index - first) / this.columns) * this.linePitch;
    return { x: Math.round(column * pitch), y, w: cellSize.w, h: cellSize.h };
  }

  /** The cells on the lines that reach between two heights. */
  *indexesBetween(from: number, to: number): Generator<number> {
    for (const { items, first, top } of this.sections) {
      const bound = (line: number): number => first + clamp(line * this.columns, 0, items.length);
      const end = bound(Math.ceil((to - top) / this.linePitch));
      for (let index = bound(Math.floor((from - top) / this.linePitch)); index < end; index++) yield index;
    }
  }

  /** -1 between cells. */
  indexAt({ x, y }: Point): number {
    for (const index of this.indexesBetween(y, y + 1)) {
      const box = this.boxOf(index);
      if (x >= box.x && x < box.x + box.w && y < box.y + box.h) return index;
    }
    return -1;
  }

  #sectionOf(index: number): Section<T> | undefined {
    return this.sections.findLast(({ first }) => first <= index);
  }
}
