import { ItemModel } from "../game/models/item.ts";
import { MapViewModel } from "../game/models/map-view.ts";
import { NoticeModel } from "../game/models/notices.ts";
import { ROOT_TYPE } from "../game/server/model-table.ts";
import type { Args } from "../protocol/values/index.ts";
import { CHANNEL } from "./chat/channel-view.ts";
import { CHARACTER_LIST } from "./entry/character-list.ts";
import { PORTRAIT } from "./entry/portrait.ts";
import { BOX, CENTRED_BOX, WINDOW } from "./general/containers.ts";
import { BUTTON, CHECKBOX, LABEL, TEXT_ENTRY } from "./general/controls.ts";
import { IMAGE, IMAGE_BUTTON } from "./general/pictures.ts";
import { INVENTORY } from "./items/inventory.ts";
import { ItemIcon } from "./items/item-icon.ts";
import { RADIAL_MENU } from "./menus/radial-menu.ts";
import { GAME_SCREEN } from "./screen/game-screen.ts";
import { StandIn } from "./server/stand-in.ts";
import { viewOf, type WidgetType } from "./server/view.ts";
import { MapView } from "./world/map-view.ts";

const ROOT = viewOf(NoticeModel, ({ tree, game, notices, sounds }, model) => {
  model.onNotice((notice) => notices.post(notice));
  const sfx = (args: Args): void => {
    const clip = args.resource(0);
    sounds.play(() => game.resources.load(clip), "eventVolume", args.real(1, 1), args.real(2, 1));
  };
  return { widget: tree.root, messages: { sfx } };
});

/** A type whose model is all there is to it. */
const UNSEEN: WidgetType = { create: ({ tree }) => ({ widget: new StandIn(tree) }) };

/** How each of the server's widget types is shown. Any other gets a stand-in, and is reported. */
export const WIDGET_TYPES: ReadonlyMap<string, WidgetType> = new Map([
  [ROOT_TYPE, ROOT],
  ["av", PORTRAIT],
  ["btn", BUTTON],
  ["buddy", UNSEEN],
  ["ccnt", CENTRED_BOX],
  ["charlist", CHARACTER_LIST],
  ["chk", CHECKBOX],
  ["cnt", BOX],
  ["gameui", GAME_SCREEN],
  ["ibtn", IMAGE_BUTTON],
  ["img", IMAGE],
  ["inv", INVENTORY],
  ["item", viewOf(ItemModel, (context, model) => ({ widget: new ItemIcon(context, model) }))],
  ["lbl", LABEL],
  ["mapview", viewOf(MapViewModel, (context, model) => ({ widget: new MapView(context, model) }))],
  ["mchat", CHANNEL],
  ["pchat", CHANNEL],
  ["pmchat", CHANNEL],
  ["schan", CHANNEL],
  ["sess", UNSEEN],
  ["sm", RADIAL_MENU],
  ["text", TEXT_ENTRY],
  ["wnd", WINDOW],
]);
