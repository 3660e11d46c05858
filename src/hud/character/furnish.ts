import person from "@iconify-icons/game-icons/skills.js";
import { OpenQuestModel, QuestLogModel } from "../../game/models/character/quests.ts";
import type { Widget, Window } from "../../ui/index.ts";
import type { GameScreen } from "../screen/game-screen.ts";
import { IconButton } from "../screen/icon-button.ts";
import type { ScreenWindow } from "../screen/screen-window.ts";
import type { Slot } from "../screen/subject.ts";
import type { HudContext } from "../server/view.ts";
import { refuseChild } from "./parts/page.ts";
import { QuestBanner } from "./quests/banner.ts";
import { QuestSummary } from "./quests/summary.ts";
import { SheetWindow } from "./sheet-window.ts";

/** The sheet's button, and what the quests put on the screen. */
export function furnishSheet(screen: GameScreen, context: HudContext): Record<string, Slot> {
  /** The button and its key work the newest. */
  const sheets = new Map<SheetWindow, ScreenWindow>();
  const newest = () => [...sheets].at(-1);
  const button = screen.addButton({
    text: "Character",
    tooltip: "Attributes, study, skills, combat schools, wounds and quests",
    key: "chr",
    icon: person,
    action: () => newest()?.[1].toggle(),
  });
  const showLog = (): void => {
    const [sheet, toggle] = newest() ?? [];
    sheet?.showTab("Quests");
    if (toggle) toggle.visible = true;
  };

  let summary: Widget | undefined;
  const placeSummary = (widget: Widget): void => {
    if (summary) summary.visible = false;
    summary = screen.dock("quest", widget);
  };
  let banner: Widget | undefined;
  screen.own(
    context.game.models.onAttach((model) => {
      if (model instanceof OpenQuestModel && model.parent instanceof QuestLogModel) {
        placeSummary(model.own(new QuestSummary(context.tree, model, showLog)));
      }
      if (!(model instanceof QuestLogModel)) return;
      const stopAnnouncing = model.onEnd((quest) => {
        banner?.dispose();
        banner = screen.pin(new QuestBanner(context, quest), { x: 0.5, y: 0.2 });
      });
      screen.own(stopAnnouncing);
    }),
  );

  return {
    qq: placeSummary,
    chr(child, model) {
      if (!(child instanceof SheetWindow)) refuseChild(screen, child, model);
      const toggle = screen.addWindow<Window>({ id: "chr", at: { x: 0.35, y: 0.2 }, create: () => child });
      sheets.set(child, toggle);
      toggle.window.listen("change", (change) => {
        if (change === "disposed") sheets.delete(child);
        if (button instanceof IconButton) button.lit = newest()?.[0].visible ?? false;
      });
    },
  };
}
