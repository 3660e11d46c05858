import { Emitter } from "../../../base/emitter.ts";
import {
  type ButtonInput,
  isPlainKey,
  type KeyInput,
  type Painter,
  Palette,
  type RowContext,
  Table,
  type TableColumn,
  type Tree,
} from "../../../ui/index.ts";
import { Cell, type CellStyle, ROW_HEIGHT, sameItems } from "./cells.ts";

const INDENT = 12;
const ARROWS = { closed: "M3 1L8 5L3 9Z", open: "M1 3L9 3L5 8Z" };

export interface OutlineModel<T> {
  roots(): readonly T[];
  childrenOf(node: T): readonly T[];
  /** Where nodes are made afresh for each update, the choice follows this. */
  keyOf?(node: T): string;
  textOf(node: T): string;
  styleOf(node: T): CellStyle;
  isOpen(node: T): boolean;
  setOpen(node: T, open: boolean): void;
}

export interface OutlineRow<T> {
  readonly node: T;
  readonly depth: number;
  readonly text: string;
  readonly style: CellStyle;
  readonly state: "leaf" | "open" | "closed";
}

class Branch<T> extends Cell {
  constructor(
    context: RowContext,
    private readonly row: OutlineRow<T>,
    private readonly toggle: () => void,
  ) {
    super(context, row.text, { ...row.style, indent: (row.depth + 1) * INDENT });
  }

  override pointerDown({ x }: ButtonInput): boolean {
    const onArrow = this.row.state !== "leaf" && x < (this.row.depth + 1) * INDENT + 6;
    if (onArrow) this.toggle();
    return onArrow;
  }

  override draw(painter: Painter): void {
    const { state, depth } = this.row;
    const box = { x: depth * INDENT + 5, y: (this.h - 10) >> 1, w: 10, h: 10 };
    if (state !== "leaf") painter.path(ARROWS[state], box, { fill: Palette.gold });
    super.draw(painter);
  }
}

/** A table whose first column is a tree. A click on an arrow, a double click, and the side arrows open and close. */
export class Outline<T> extends Table<OutlineRow<T>> {
  readonly #chosen = this.own(new Emitter<T | undefined>());
  /** By the user. */
  readonly onChoose = this.#chosen.event;
  #rows: readonly OutlineRow<T>[] = [];

  constructor(
    tree: Tree,
    private readonly model: OutlineModel<T>,
    title: string,
    more: readonly TableColumn<OutlineRow<T>>[] = [],
  ) {
    super(tree, { size: { w: 100, h: 100 }, rowHeight: ROW_HEIGHT });
    const cell = (row: OutlineRow<T>, context: RowContext) =>
      new Branch(context, row, () => this.#setOpen(row, row.state === "closed"));
    this.columns = [{ title, stretch: 1, cell }, ...more];
    this.onActivate(({ item }) => this.#setOpen(item, item.state === "closed"));
    this.onChange((row) => this.#chosen.emit(row?.node));
  }

  /** Follows the model. A row that reads the same is kept, and if all do, nothing is redrawn. */
  update(): void {
    const { model } = this;
    const known = new Map(this.#rows.map((row) => [row.node, row]));
    const rows: OutlineRow<T>[] = [];
    const visit = (node: T, depth: number): void => {
      const children = model.childrenOf(node);
      const state = children.length === 0 ? "leaf" : model.isOpen(node) ? "open" : "closed";
      const row = { node, depth, state, text: model.textOf(node), style: model.styleOf(node) } as const;
      const old = known.get(node);
      rows.push(old && readsTheSame(old, row) ? old : row);
      if (state === "open") for (const child of children) visit(child, depth + 1);
    };
    for (const root of model.roots()) visit(root, 0);
    if (sameItems(rows, this.#rows)) return;
    const keyOf = ({ node }: OutlineRow<T>): unknown => model.keyOf?.(node) ?? node;
    const chosen = this.value && keyOf(this.value);
    this.#rows = rows;
    this.value = rows.find((row) => keyOf(row) === chosen);
    this.items = rows;
  }

  /** Its ancestors must be open. */
  choose(node: T | undefined): void {
    this.update();
    this.value = this.#rows.find((row) => row.node === node);
    this.reveal();
  }

  override keyDown(input: KeyInput): boolean {
    const opens = isPlainKey(input, "ArrowRight");
    if (!this.value || !this.hasFocus || !(opens || isPlainKey(input, "ArrowLeft"))) return super.keyDown(input);
    this.#setOpen(this.value, opens);
    return true;
  }

  #setOpen({ node }: OutlineRow<T>, open: boolean): void {
    this.model.setOpen(node, open);
    this.update();
  }
}

function readsTheSame<T>(a: OutlineRow<T>, b: OutlineRow<T>): boolean {
  return a.depth === b.depth && a.state === b.state && a.text === b.text && a.style.color === b.style.color;
}
