import type { GameScreenModel } from "../../game/models/game-screen.ts";
import type { ServerModel } from "../../game/server/model.ts";
import type { Widget } from "../../ui/index.ts";
import type { HudContext, WidgetType } from "../server/view.ts";
import type { GameScreen } from "./game-screen.ts";

/** Takes a child that the server has put in one of the game screen's named slots. */
export type Slot = (child: Widget, model: ServerModel) => void;

/** One part of the HUD, such as the items or the chat. */
export interface Subject {
  /** By widget type. A type that is a resource goes by its name, without a version. */
  readonly types: Readonly<Record<string, WidgetType>>;
  /** Adds its panels, windows and buttons to a new game screen, and gives the slots that it fills. */
  furnish?(screen: GameScreen, context: HudContext, model: GameScreenModel): Readonly<Record<string, Slot>>;
}
