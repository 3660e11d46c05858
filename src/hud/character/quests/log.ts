import {
  isOpen,
  type OpenQuestModel,
  type QuestEntry,
  type QuestLogModel,
  titleOf,
} from "../../../game/models/character/quests.ts";
import { Button, ListBox, Palette, type RowContext, Tabs } from "../../../ui/index.ts";
import type { HudContext } from "../../server/view.ts";
import { ThingIcon } from "../../tooltips/index.ts";
import { keepUpToDate } from "../../updates.ts";
import { Details } from "../parts/details.ts";
import { COLUMN, FULL_COLUMN, LazyPane, PAGE, RIGHT, ROW_HEIGHT, TAB_ROOM, Tone } from "../parts/page.ts";
import { ReadingPage } from "../parts/reading-page.ts";
import { ThingRow } from "../parts/thing-row.ts";
import { ConditionLine } from "./conditions.ts";

/** `quests`. A click on the quest that is open closes it. */
export class QuestsPage extends ReadingPage {
  override readonly type = "QuestWnd";

  constructor(
    private readonly context: HudContext,
    readonly model: QuestLogModel,
  ) {
    super(context.tree);
  }

  protected fill(): void {
    const { tree, model } = this;
    this.addHeading("Quest Log", { x: 0, y: 0 }, "The quest that is open here also shows on the screen.");
    const tabs = this.add(new Tabs(tree), { x: RIGHT, y: 0 });
    tabs.addPage("Current", this.#list(true));
    tabs.addPage("Completed", this.#list(false));
    keepUpToDate(this, [model.onChange], () =>
      this.showHint(model.quests.length > 0 ? "Choose a quest to read it and follow it." : "You have no quests."),
    );
  }

  #list(open: boolean): ListBox<QuestEntry> {
    const { tree, model } = this;
    const list = new ListBox<QuestEntry>(tree, {
      size: { w: COLUMN, h: PAGE.h - TAB_ROOM },
      rowHeight: ROW_HEIGHT,
      toggle: true,
      row: (quest, row) => this.#row(quest, row),
    });
    list.onChange((quest) => model.select(quest?.id));
    keepUpToDate(list, [model.onChange], () => {
      list.items = model.quests.filter((quest) => isOpen(quest) === open);
      list.rebuild();
      list.value = model.selected && model.get(model.selected.questId);
    });
    return list;
  }

  #row(quest: QuestEntry, { tree, size }: RowContext): ThingRow {
    return new ThingRow(tree, size, {
      icon: (iconSize) => new ThingIcon(this.context, iconSize, quest.thing),
      text: titleOf(quest),
      color: quest.status === "disabled" ? Palette.ember : undefined,
      value: quest.status === "failed" ? "failed" : undefined,
      valueColor: Tone.worse,
    });
  }
}

/** `quest`: the story of the quest that is open, its conditions and its choices. */
export class QuestPane extends LazyPane {
  override readonly type = "DefaultBox";

  constructor(
    private readonly context: HudContext,
    private readonly model: OpenQuestModel,
  ) {
    super(context.tree, FULL_COLUMN);
  }

  protected fill(): void {
    const { context, tree, model } = this;
    const details = this.add(new Details(context, this));
    keepUpToDate(this, [model.onChange], () => {
      const { subject, title, conditions, options } = model;
      const buttons = options.map((option) => {
        const button = new Button(tree, option.label, { width: details.room, wrap: true });
        button.onPress(() => model.choose(option));
        return button;
      });
      const lines = conditions.map((condition) => new ConditionLine(tree, condition, details.room));
      details.show(subject, title, [...lines, ...details.description(subject), ...buttons]);
    });
  }
}
