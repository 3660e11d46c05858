import { homesteadLand } from "../land/homestead.ts";
import type { Scenario } from "./scenario.ts";
import { settle } from "./settlement.ts";

/** A farm among hills, water and forest. */
export const homestead: Scenario = { name: "homestead", land: homesteadLand, start: settle };

/** The same, for accounts that have no character yet. */
export const newcomer: Scenario = { ...homestead, name: "newcomer", newcomers: true };
