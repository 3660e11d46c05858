import { homesteadLand } from "../land/homestead.ts";
import type { Scenario } from "./scenario.ts";

/** A farm among hills, water and forest. */
export const homestead: Scenario = { name: "homestead", land: homesteadLand };
