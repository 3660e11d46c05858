import { ServedRegistry } from "../../../resources/served.ts";
import { GEMSTONE } from "./gemstone.ts";
import { LAYERED } from "./layered.ts";

export const ICONS = new ServedRegistry("ispr", [LAYERED, GEMSTONE]);
