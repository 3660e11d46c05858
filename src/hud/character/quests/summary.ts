import { type OpenQuestModel, type QuestCondition, QuestLogModel } from "../../../game/models/character/quests.ts";
import { Column, faint, Label, MouseButton, type Painter, Palette, type Tree } from "../../../ui/index.ts";
import { keepUpToDate } from "../../updates.ts";
import { ConditionLine } from "./conditions.ts";

const WIDTH = 270;
/** The log has them all. */
const MAX_LINES = 12;
const OVER_THE_WORLD = { site: "world.nick", font: { bold: false } } as const;

/** The open quest at the edge of the screen. A condition glows when it has changed. */
export class QuestSummary extends Column {
  override readonly type = "QView";
  #shown: readonly QuestCondition[] = [];

  /** A click on the title runs `showLog`. */
  constructor(
    tree: Tree,
    private readonly model: OpenQuestModel,
    showLog: () => void,
  ) {
    super(tree, { gap: 1, padding: { left: 7, right: 9, top: 3, bottom: 5 } });
    const title = this.add(
      new Label(tree, "", { site: "world.nick", font: { family: "serif", size: 16 }, width: WIDTH }),
    );
    title.cursor = "pointer";
    title.tooltip = "Open the quest log";
    title.listen("down", ({ button }) => {
      if (button === MouseButton.left) showLog();
      return true;
    });
    const log = model.parent instanceof QuestLogModel ? model.parent : undefined;
    keepUpToDate(this, [model.onChange, ...(log ? [log.onChange] : [])], () => {
      title.text = model.title;
      title.color = log?.get(model.questId)?.status === "disabled" ? Palette.ember : Palette.gold;
      if (model.conditions !== this.#shown) this.#showConditions();
    });
  }

  override draw(painter: Painter): void {
    painter.box(0, 0, this.w, this.h, { fill: faint(Palette.pitch, 0.45), radius: 5 });
  }

  #showConditions(): void {
    const { conditions } = this.model;
    for (const line of this.children) if (line instanceof ConditionLine) line.dispose();
    for (const condition of conditions.slice(0, MAX_LINES)) {
      const line = this.add(new ConditionLine(this.tree, condition, WIDTH, OVER_THE_WORLD));
      const before = this.#shown.find(({ text }) => text === condition.text);
      if (before && (before.status !== condition.status || before.note !== condition.note)) line.flash.start();
    }
    this.#shown = conditions;
  }
}
