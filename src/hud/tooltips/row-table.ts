import { faint, type Painter, Palette, type Site, type TextBlock, Widget } from "../../ui/index.ts";
import { RichText } from "../../ui/text/rich-text.ts";
import type { HudContext } from "../server/view.ts";
import type { TipRow } from "./rows.ts";
import { ThingPainter } from "./thing-painter.ts";

export type TipContext = Pick<HudContext, "tree" | "pictures">;

export interface RowTableOptions {
  /** Default: as wide as the rows need, up to that of a tooltip. */
  readonly width?: number;
  /** Gives the lettering. Default: `"label"`. */
  readonly site?: Site;
}

interface Line {
  readonly row: TipRow;
  readonly x: number;
  readonly y: number;
  readonly text: TextBlock;
  readonly value: TextBlock | undefined;
}

const WIDEST = 280;
const INDENT = 10;
/** Rows nested deeper than this stand no further in, so that they keep room for their text. */
const DEEPEST = 6;
const ICON = 15;
const ICON_ROOM = ICON + 4;
const VALUE_GAP = 14;
const RULE_ROOM = 9;

/** The rows of a tooltip, with icons at the left and values at the right. It sizes itself to them. */
export class RowTable extends Widget {
  readonly #things: ThingPainter;
  readonly #richText = this.own(new RichText(() => this.restyled()));
  #rows: readonly TipRow[] = [];
  #lines: readonly Line[] = [];

  constructor(
    { tree, pictures }: TipContext,
    private readonly options: RowTableOptions = {},
  ) {
    super(tree);
    this.#things = new ThingPainter(this, pictures);
  }

  /** A line for each row, with its value after a colon. */
  override get text(): string {
    const plain = ({ pieces }: TextBlock): string => pieces.map(({ text }) => text).join("");
    return this.#lines.map(({ text, value }) => (value ? `${plain(text)}: ${plain(value)}` : plain(text))).join("\n");
  }

  show(rows: readonly TipRow[]): void {
    this.#rows = rows;
    for (const { icon } of rows) this.#things.prepare(icon);
    this.restyled();
  }

  override restyled(): void {
    const { width, site = "label" } = this.options;
    const look = this.look(site);
    const layout = (markup: string, room?: number) =>
      this.#richText.layout(this.tree, markup, look, { markup: true, width: room });
    let [w, y] = [0, 0];
    this.#lines = this.#rows.map((row) => {
      const x = Math.min(row.depth ?? 0, DEEPEST) * INDENT + (row.icon ? ICON_ROOM : 0);
      const value = row.value === undefined ? undefined : layout(row.value);
      const right = value ? value.w + VALUE_GAP : 0;
      const text = layout(row.text, Math.max(ICON_ROOM, (width ?? WIDEST) - x - right));
      const top = y + (row.ruled && y > 0 ? RULE_ROOM : 0);
      y = top + Math.max(text.h, row.icon ? ICON + 1 : 0);
      w = Math.max(w, x + text.w + right);
      return { row, x, y: top, text, value };
    });
    this.resize({ w: width ?? w, h: y });
    this.invalidate();
  }

  override draw(painter: Painter): void {
    for (const { row, x, y, text, value } of this.#lines) {
      if (row.ruled && y > 0) painter.fill(0, y - (RULE_ROOM >> 1) - 1, this.w, 1, faint(Palette.bronze, 0.6));
      if (row.icon) this.#things.paint(painter, row.icon, { x: x - ICON_ROOM, y, w: ICON, h: ICON }, { fit: true });
      painter.block(text, x, y);
      if (value) painter.block(value, this.w - value.w, y);
    }
  }
}
