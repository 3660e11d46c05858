import type { Rgba } from "../../../base/color.ts";
import { printable } from "../../../base/faults.ts";
import { type Painter, type RowBuilder, type RowContext, Widget } from "../../../ui/index.ts";

export const ROW_HEIGHT = 18;
export const MONO = { family: "mono", size: 11 } as const;

/** More than the widest window shows. The tooltip has as much. */
const MAX_CHARACTERS = 400;

export interface CellStyle {
  readonly color?: Rgba;
  readonly mono?: boolean;
  readonly right?: boolean;
  /** Room on the left. */
  readonly indent?: number;
}

/** One line of a table. Text that does not fit shows in a tooltip. */
export class Cell extends Widget {
  override readonly type: string = "TextItem";
  readonly #text: string;

  constructor(
    { tree, size }: RowContext,
    text: string,
    private readonly style: CellStyle = {},
  ) {
    super(tree, size);
    this.#text = printable(text.slice(0, MAX_CHARACTERS));
  }

  override get text(): string {
    return this.#text;
  }

  override tooltipAt(): string | undefined {
    const { font, padding } = this.#look;
    const room = this.w - padding.left - (this.style.indent ?? 0);
    return this.tree.toolkit.text.width(this.#text, font) > room ? this.#text : undefined;
  }

  override draw(painter: Painter): void {
    const look = this.#look;
    const { right, indent = 0 } = this.style;
    const x = right ? this.w - look.padding.right : look.padding.left + indent;
    painter.text(this.#text, x, this.h >> 1, look, { x: right ? 1 : 0, y: 0.5 });
  }

  get #look() {
    const look = this.look("list.row");
    return { ...look, color: this.style.color ?? look.color, font: this.style.mono ? MONO : look.font };
  }
}

export function cells<T>(textOf: (item: T) => string, style?: CellStyle | ((item: T) => CellStyle)): RowBuilder<T> {
  return (item, context) => new Cell(context, textOf(item), typeof style === "function" ? style(item) : style);
}

export function sameItems<T>(a: readonly T[], b: readonly T[], same: (a: T, b: T) => boolean = Object.is): boolean {
  return a.length === b.length && a.every((item, index) => same(item, b[index] as T));
}
