import { counted } from "../../../base/format.ts";
import { faint, type Painter, Palette, Pressable, type Tree } from "../../../ui/index.ts";

const HEIGHT = 20;
const SIGN = "M7 1L13 12H1Z";
const FONT = { family: "sans", size: 11, bold: true } as const;

/** A warning sign with the number of problems. */
export class ProblemsBadge extends Pressable {
  override readonly type = "ProblemsBadge";
  override name = "problems/badge";
  #count = 0;

  constructor(tree: Tree) {
    super(tree, { w: HEIGHT, h: HEIGHT });
  }

  override get text(): string {
    return `${this.#count}`;
  }

  set count(count: number) {
    this.#count = count;
    this.tooltip = `${counted(count, "problem")}. Click to see the list.`;
    this.resize({ w: 32 + this.tree.toolkit.text.width(this.text, FONT), h: HEIGHT });
    this.invalidate();
  }

  override draw(painter: Painter): void {
    const stroke = this.hovered ? Palette.gold : Palette.bronze;
    painter.box(0, 0, this.w, this.h, { fill: faint(Palette.soot, 0.85), stroke, radius: HEIGHT / 2 });
    painter.path(SIGN, { x: 6, y: 3, w: 14, h: 14 }, { fill: Palette.ember });
    painter.fill(12.5, 7, 1, 4, Palette.pitch);
    painter.fill(12.5, 12, 1, 1.5, Palette.pitch);
    painter.text(this.text, 24, this.h >> 1, { font: FONT, color: Palette.parchment }, { x: 0, y: 0.5 });
  }
}
