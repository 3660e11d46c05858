import type { ModelClasses } from "../../server/model.ts";
import { ActionMenuModel } from "./action-menu.ts";
import { BuffModel } from "./buff.ts";
import { MeterModel, StatusMeterModel } from "./meter.ts";
import { RadialMenuModel } from "./radial-menu.ts";
import { SpeedModel } from "./speed.ts";

/** The types that are buffs. The openings are known by name, and any other by its library. */
export const BUFF_TYPES = [
  "buff",
  "ui/rbuff",
  "ui/vulnbuff",
  ...["offbalance", "dizzy", "reeling", "cornered"].map((opening) => `paginae/atk/${opening}`),
];

export const MENU_MODELS: ModelClasses = {
  ...Object.fromEntries(BUFF_TYPES.map((type) => [type, BuffModel])),
  im: StatusMeterModel,
  scm: ActionMenuModel,
  sm: RadialMenuModel,
  speedget: SpeedModel,
  vm: MeterModel,
};
