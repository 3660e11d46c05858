import { type ItemKind, rowsOf, SKILLS } from "../art/catalogue/index.ts";
import { Item } from "../items/item.ts";
import { flatLand } from "../land/flat.ts";
import { HOMESTEAD } from "../land/plan.ts";
import type { Scenario } from "./scenario.ts";
import { settle } from "./settlement.ts";

/** Each with its quality, and its wear. */
const GOODS: readonly (readonly [ItemKind, number, number?])[] = [
  ["board", 14],
  ["stone", 31.5],
  ["blueberries", 22],
  ["knife", 18, 19],
  ["branch", 12],
  ["harebell", 16],
  ["block", 11],
  ["stone", 9],
  ["roast", 27],
  ["branch", 17],
  ["wreath", 13],
];
const LEARNING_POINTS = 5000;

/** The homestead's yard on level grass, with seasoned characters: everything can be tried at once. */
export const village: Scenario = {
  name: "village",
  land: () => flatLand({ things: HOMESTEAD.filter(({ kind }) => kind !== "jetty" && kind !== "boat") }),
  start: settle,
  prepare({ sheet, pack }) {
    for (const [skill] of rowsOf(SKILLS)) sheet.skills.add(skill);
    sheet.learning = LEARNING_POINTS;
    for (const [kind, quality, wear = 0] of GOODS) pack.add(Object.assign(new Item(kind, quality), { wear }));
  },
};
