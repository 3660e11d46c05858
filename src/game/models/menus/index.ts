import type { ModelClasses } from "../../server/model.ts";
import { RadialMenuModel } from "./radial-menu.ts";

export const MENU_MODELS: ModelClasses = { sm: RadialMenuModel };
