import type { ModelClass } from "../server/model.ts";
import { ROOT_TYPE } from "../server/model-table.ts";
import { CharacterListModel } from "./character-list.ts";
import { ChannelModel } from "./chat.ts";
import { GameScreenModel } from "./game-screen.ts";
import { HandoverModel } from "./handover.ts";
import { InventoryModel } from "./inventory.ts";
import { ItemModel } from "./item.ts";
import { KinModel } from "./kin.ts";
import { MapViewModel } from "./map-view.ts";
import { NoticeModel } from "./notices.ts";
import { RadialMenuModel } from "./radial-menu.ts";

/** The model of each widget type that has one. */
export const MODEL_CLASSES: ReadonlyMap<string, ModelClass> = new Map<string, ModelClass>([
  [ROOT_TYPE, NoticeModel],
  ["buddy", KinModel],
  ["charlist", CharacterListModel],
  ["gameui", GameScreenModel],
  ["inv", InventoryModel],
  ["item", ItemModel],
  ["mapview", MapViewModel],
  ["mchat", ChannelModel],
  ["pchat", ChannelModel],
  ["pmchat", ChannelModel],
  ["schan", ChannelModel],
  ["sess", HandoverModel],
  ["sm", RadialMenuModel],
]);
