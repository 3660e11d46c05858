import { ActionRowModel } from "../../game/models/combat/action-row.ts";
import { OpponentsModel, PeaceModel } from "../../game/models/combat/opponents.ts";
import { SchoolsModel } from "../../game/models/combat/schools.ts";
import { placeChild, Window } from "../../ui/index.ts";
import type { GameScreen } from "../screen/game-screen.ts";
import type { Slot } from "../screen/subject.ts";
import { viewOf, type WidgetType } from "../server/view.ts";
import { FightDisplay } from "./fight-display.ts";
import { OpponentList } from "./opponent-list.ts";
import { PeaceButton } from "./peace-button.ts";
import { SchoolsPage } from "./schools/page.ts";

export const COMBAT_TYPES: Readonly<Record<string, WidgetType>> = {
  fmg: viewOf(SchoolsModel, (context, model) => ({ widget: new SchoolsPage(context, model) })),
  frv: viewOf(OpponentsModel, (context, model) => {
    const widget = new OpponentList(context, model);
    return {
      widget,
      place(child, { placement }) {
        const [slot] = placement.values;
        const isBuff = slot === "buff" || slot === "relbuff";
        if (isBuff) widget.keep(child);
        else placeChild(widget, child, placement.values);
        if (isBuff && placement.has(1) && !model.get(placement.objectId(1)))
          throw new Error("there is no such opponent");
      },
    };
  }),
  fsess: viewOf(ActionRowModel, (context, model) => ({ widget: new FightDisplay(context, model) })),
  give: viewOf(PeaceModel, ({ tree }, model) => {
    const widget = new PeaceButton(tree, (button) => model.click(button));
    widget.show(model.peace);
    widget.own(model.onChange(() => widget.show(model.peace)));
    return { widget };
  }),
};

export function combatSlots(screen: GameScreen): Record<string, Slot> {
  return {
    fight: (child) => screen.dock("opponents", child),
    /** In front of the action bar, whose keys it takes, and behind the windows. */
    fsess(child) {
      const firstWindow = screen.children.findIndex((sibling) => sibling instanceof Window);
      screen.add(child);
      if (firstWindow >= 0) child.restackAt(firstWindow);
    },
  };
}
