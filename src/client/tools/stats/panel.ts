import { every } from "../../../base/clock.ts";
import { faint, type Painter, Palette, type Tree, Widget } from "../../../ui/index.ts";
import { MONO, sameItems } from "../common/cells.ts";
import { type Field, listFields } from "../common/format.ts";

/** It is redrawn no more often than this, so an idle screen stays nearly idle. */
const UPDATE_MILLISECONDS = 1000;
const LINE_HEIGHT = 15;
const PADDING = 8;
const NAME_WIDTH = 72;

/** The figures of `:stats`. Clicks go through it. */
export class StatsPanel extends Widget {
  override readonly type = "Stats";
  override name = "stats/panel";
  override passThrough = true;
  #fields: readonly Field[] = [];

  constructor(tree: Tree, read: () => readonly Field[]) {
    super(tree);
    const update = (): void => tree.contain(this, "update", () => this.#show(read()));
    this.own(every(tree.toolkit.clock, UPDATE_MILLISECONDS, update));
    update();
  }

  override get text(): string {
    return listFields(this.#fields);
  }

  override draw(painter: Painter): void {
    painter.box(0, 0, this.w, this.h, { fill: faint(Palette.soot, 0.85), stroke: Palette.bronze, radius: 4 });
    for (const [index, [name, value]] of this.#fields.entries()) {
      const y = PADDING + index * LINE_HEIGHT;
      painter.text(name, PADDING, y, { font: MONO, color: Palette.gold });
      painter.text(value, PADDING + NAME_WIDTH, y, { font: MONO, color: Palette.parchment });
    }
  }

  /** It grows but does not shrink, or its edge would twitch. */
  #show(fields: readonly Field[]): void {
    if (sameItems(fields, this.#fields, sameItems)) return;
    this.#fields = fields;
    const widest = Math.max(...fields.map(([, value]) => this.tree.toolkit.text.width(value, MONO)));
    const w = Math.max(this.w, NAME_WIDTH + widest + 2 * PADDING);
    this.resize({ w, h: fields.length * LINE_HEIGHT + 2 * PADDING });
    this.invalidate();
  }
}
