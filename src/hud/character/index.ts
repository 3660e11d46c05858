import { CharacterModel } from "../../game/models/character/character.ts";
import { FoodModel } from "../../game/models/character/food.ts";
import { QuestPointerModel } from "../../game/models/character/quest-pointer.ts";
import { OpenQuestModel, QuestLogModel } from "../../game/models/character/quests.ts";
import { StudyModel } from "../../game/models/character/study.ts";
import { OpenWoundModel, WoundsModel } from "../../game/models/character/wounds.ts";
import { placeChild, Widget } from "../../ui/index.ts";
import { COMBAT_TYPES, combatSlots } from "../combat/index.ts";
import type { Subject } from "../screen/subject.ts";
import { type ServerView, viewOf, type WidgetType } from "../server/view.ts";
import { EXPERIENCE_WINDOW } from "./experience-window.ts";
import { furnishSheet } from "./furnish.ts";
import { AbilitiesPage } from "./pages/abilities.ts";
import { AttributesPage } from "./pages/attributes.ts";
import { WoundPane, WoundsPage } from "./pages/wounds.ts";
import { QuestPane, QuestsPage } from "./quests/log.ts";
import { QuestPointer } from "./quests/pointer.ts";
import { SheetWindow } from "./sheet-window.ts";

/** The sheet shows what these three are told, on one page. */
class TabProxy extends Widget {
  override readonly type = "TabProxy";
}

const TAB_PROXY: WidgetType = { create: ({ tree }) => ({ widget: new TabProxy(tree) }) };

/** A page with one named place, beside the default placements. */
function withSlot(widget: Widget, slot: string, take: (child: Widget) => void): ServerView {
  return {
    widget,
    place: (child, { placement: { values } }) => (values[0] === slot ? take(child) : placeChild(widget, child, values)),
  };
}

export const CHARACTER: Subject = {
  types: {
    chr: viewOf(CharacterModel, (context, model) => {
      const widget = new SheetWindow(context, model);
      return { widget, place: (child, childModel) => widget.place(child, childModel) };
    }),
    battr: viewOf(FoodModel, (context, model) => ({ widget: new AttributesPage(context, model) })),
    sattr: viewOf(StudyModel, (context, model) => {
      const page = new AbilitiesPage(context, model);
      return withSlot(page, "study", (child) => page.placeStudy(child));
    }),
    skill: TAB_PROXY,
    credo: TAB_PROXY,
    expls: TAB_PROXY,
    wounds: viewOf(WoundsModel, (context, model) => {
      const page = new WoundsPage(context, model);
      return withSlot(page, "wound", (child) => page.placeReading(child));
    }),
    wound: viewOf(OpenWoundModel, (context, model) => ({ widget: new WoundPane(context, model) })),
    quests: viewOf(QuestLogModel, (context, model) => {
      const page = new QuestsPage(context, model);
      return withSlot(page, "quest", (child) => page.placeReading(child));
    }),
    quest: viewOf(OpenQuestModel, (context, model) => ({ widget: new QuestPane(context, model) })),
    "ui/locptr": viewOf(QuestPointerModel, (context, model) => ({ widget: new QuestPointer(context, model) })),
    "ui/expwnd": EXPERIENCE_WINDOW,
    ...COMBAT_TYPES,
  },
  furnish: (screen, context) => ({ ...furnishSheet(screen, context), ...combatSlots(screen) }),
};
