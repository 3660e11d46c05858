import { CHARACTER } from "./character/index.ts";
import { GENERAL } from "./general/index.ts";
import { ITEMS } from "./items/index.ts";
import { MAP } from "./map/index.ts";
import { MENUS } from "./menus/index.ts";
import { gameScreenType } from "./screen/game-screen.ts";
import { SERVED } from "./served/index.ts";
import type { WidgetType } from "./server/view.ts";
import { SOCIAL } from "./social/index.ts";
import { STATUS } from "./status/index.ts";
import { WORLD } from "./world/index.ts";

/** Their buttons come in this order. */
const SUBJECTS = [GENERAL, WORLD, ITEMS, CHARACTER, SOCIAL, MAP, MENUS, STATUS, SERVED];

/** How each of the server's widget types is shown. Any other gets a stand-in, and is reported. */
export const WIDGET_TYPES: ReadonlyMap<string, WidgetType> = new Map([
  ["gameui", gameScreenType(SUBJECTS)],
  ...SUBJECTS.flatMap(({ types }) => Object.entries(types)),
]);
