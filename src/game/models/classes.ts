import type { ModelClass } from "../server/model.ts";
import { ROOT_TYPE } from "../server/model-table.ts";
import { CHARACTER_MODELS } from "./character/index.ts";
import { CharacterListModel } from "./character-list.ts";
import { GameScreenModel } from "./game-screen.ts";
import { HandoverModel } from "./handover.ts";
import { ITEM_MODELS } from "./items/index.ts";
import { MapViewModel } from "./map-view.ts";
import { MENU_MODELS } from "./menus/index.ts";
import { NoticeModel } from "./notices.ts";
import { SERVED_MODELS } from "./served/index.ts";
import { SOCIAL_MODELS } from "./social/index.ts";

/** The model of each widget type that has one. */
export const MODEL_CLASSES: ReadonlyMap<string, ModelClass> = new Map(
  Object.entries({
    [ROOT_TYPE]: NoticeModel,
    charlist: CharacterListModel,
    gameui: GameScreenModel,
    mapview: MapViewModel,
    sess: HandoverModel,
    ...ITEM_MODELS,
    ...MENU_MODELS,
    ...CHARACTER_MODELS,
    ...SOCIAL_MODELS,
    ...SERVED_MODELS,
  }),
);
