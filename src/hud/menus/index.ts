import type { Subject } from "../screen/subject.ts";
import { RADIAL_MENU } from "./radial-menu.ts";

export const MENUS: Subject = { types: { sm: RADIAL_MENU } };
