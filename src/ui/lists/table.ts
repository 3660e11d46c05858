import { Label } from "../controls/label.ts";
import { Panel } from "../controls/plain.ts";
import { lineHeightOf } from "../text/font.ts";
import type { Tree } from "../tree/tree.ts";
import { Widget } from "../tree/widget.ts";
import { ListBox, type ListOptions } from "./list-box.ts";
import type { RowBuilder, RowContext } from "./rows.ts";

export interface TableColumn<T> {
  readonly title: string;
  readonly width?: number;
  /** This column's share of the room that the widths leave. */
  readonly stretch?: number;
  readonly cell: RowBuilder<T>;
}

/** A list with a cell for each column, under a row of titles. */
export class Table<T> extends ListBox<T> {
  override readonly type: string = "TableBox";
  readonly #header: Panel;
  #columns: readonly TableColumn<T>[] = [];

  constructor(tree: Tree, options: Omit<ListOptions<T>, "row">) {
    super(tree, options);
    this.#header = new Panel(tree, { w: this.w, h: this.headerHeight }, "table.header");
    // Rows scroll under it.
    this.#header.band = 1;
    this.addPart(this.#header);
  }

  get columns(): readonly TableColumn<T>[] {
    return this.#columns;
  }

  set columns(columns: readonly TableColumn<T>[]) {
    this.#columns = columns;
    this.rebuild();
  }

  /** Where each column starts, and then where the last one ends. */
  get columnEdges(): number[] {
    const fixed = this.#columns.reduce((sum, { width = 0 }) => sum + width, 0);
    const shares = this.#columns.reduce((sum, { stretch = 0 }) => sum + stretch, 0);
    const perShare = shares > 0 ? Math.max(0, this.w - this.bar.room - fixed) / shares : 0;
    const edges = [0];
    for (const { width = 0, stretch = 0 } of this.#columns) edges.push(edges.at(-1)! + width + stretch * perShare);
    return edges.map(Math.round);
  }

  override refresh(): void {
    super.refresh();
    const header = this.#header;
    header.resize({ w: this.w, h: this.headerHeight });
    for (const title of header.children) title.dispose();
    const edges = this.columnEdges;
    for (const [index, { title }] of this.#columns.entries()) {
      const x = edges[index]!;
      header
        .add(new Label(this.tree, title, { site: "table.header" }), { x, y: 0 })
        .resize({ w: edges[index + 1]! - x, h: header.h });
    }
  }

  override restyled(): void {
    this.refresh();
  }

  protected override get headerHeight(): number {
    const { font, padding } = this.look("table.header");
    return padding.top + lineHeightOf(font) + padding.bottom;
  }

  protected override buildRow(item: T, context: RowContext): Widget {
    const row = new Widget(context.tree, context.size);
    const edges = this.columnEdges;
    for (const [index, { cell }] of this.#columns.entries()) {
      const x = edges[index]!;
      const size = { w: edges[index + 1]! - x, h: row.h };
      this.tree.contain(this, "cell", () => row.add(cell(item, { ...context, size }), { x, y: 0 }));
    }
    return row;
  }
}
