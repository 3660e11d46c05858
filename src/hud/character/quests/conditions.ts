import type { QuestCondition } from "../../../game/models/character/quests.ts";
import { faint, Label, type LabelOptions, type Painter, Palette, type Tree, Widget } from "../../../ui/index.ts";
import { Flash } from "../../updates.ts";
import { Tone } from "../parts/page.ts";

const MARK_ROOM = 16;
const FLASH_SECONDS = 2;
const MAX_CHARACTERS = 400;

const MARKS = {
  done: { color: Tone.better, path: "M2 7L5 10.5L11 3" },
  failed: { color: Tone.worse, path: "M3 3.5L10 10.5M10 3.5L3 10.5" },
  open: { color: Palette.paleGold, path: "M6.5 4.5L9 7L6.5 9.5L4 7Z" },
} as const;

function wordsOf({ text, note }: QuestCondition): string {
  return (note === undefined ? text : `${text} ${note}`).slice(0, MAX_CHARACTERS);
}

/** One condition of a quest, after a mark that says how it stands. */
export class ConditionLine extends Widget {
  override readonly type = "DefaultCond";
  readonly flash = new Flash(this, FLASH_SECONDS);
  readonly #mark: (typeof MARKS)[keyof typeof MARKS];

  constructor(tree: Tree, condition: QuestCondition, width: number, style: LabelOptions = {}) {
    super(tree);
    const { status } = condition;
    this.#mark = MARKS[status === "done" || status === "failed" ? status : "open"];
    const label = new Label(tree, wordsOf(condition), { ...style, width: width - MARK_ROOM, color: this.#mark.color });
    this.addPart(label, { x: MARK_ROOM, y: 0 });
    this.setSize({ w: MARK_ROOM + label.w, h: label.h });
  }

  override draw(painter: Painter): void {
    const { color, path } = this.#mark;
    const box = { x: 0, y: 1, w: MARK_ROOM, h: MARK_ROOM };
    if (this.flash.level > 0) painter.fill(0, 0, this.w, this.h, faint(color, 0.45 * this.flash.level));
    painter.path(path, box, { stroke: faint(Palette.pitch, 0.7), width: 4 });
    painter.path(path, box, { stroke: color, width: 2 });
  }
}
