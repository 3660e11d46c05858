import magnifyingGlass from "@iconify-icons/game-icons/magnifying-glass.js";
import type { GameScreenModel } from "../../game/models/game-screen.ts";
import { bindClientKey } from "../options/keys.ts";
import type { Subject } from "../screen/subject.ts";
import type { HudContext } from "../server/view.ts";
import { ActionBar } from "./action-bar.ts";
import { ACTION_GRID } from "./action-grid.ts";
import { ActionSearch } from "./action-search.ts";
import { RADIAL_MENU } from "./radial-menu.ts";

/** A character's holds are one preference, with a line for each: the slot, a space and the button's name. */
function rememberHolds({ tree, macros }: HudContext, { bar, worldId, character }: GameScreenModel): void {
  const { preferences } = tree.toolkit;
  const key = `holds/${worldId}/${character}`;
  const lines = [...(preferences.get(key) ?? "").matchAll(/^(\d+) (.+)$/gm)];
  bar.restore(
    lines.map(([, slot, name]) => [Number(slot), name!]),
    macros,
  );
  bar.onHoldsChange(() => preferences.set(key, [...bar.holds].map((hold) => hold.join(" ")).join("\n") || undefined));
}

export const MENUS: Subject = {
  types: { scm: ACTION_GRID, sm: RADIAL_MENU },
  furnish(screen, context, model) {
    const { barKeys } = context.settings;
    rememberHolds(context, model);
    const makeBar = () => screen.dock("actionBar", new ActionBar(context, model, barKeys.value, screen.barButtons));
    let bar = makeBar();
    screen.own(
      barKeys.onChange(() => {
        const earlier = bar;
        bar = makeBar();
        earlier.dispose();
      }),
    );
    screen.addWindow({
      id: "search",
      at: { x: 0.8, y: 0.35 },
      create: () => new ActionSearch(context, model),
      button: { text: "Search", tooltip: "Find an action by its name", key: "scm-srch", icon: magnifyingGlass },
    });
    bindClientKey(screen, "scm-itemcraft", () => model.menu?.searchByIngredient());
    return { menu: (grid) => void screen.dock("actionMenu", grid) };
  },
};
