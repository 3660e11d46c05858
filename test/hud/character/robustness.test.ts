import fc from "fast-check";
import { expect, test } from "vitest";
import { costOfRaising } from "../../../src/game/models/character/study.ts";
import { loadNodeGraphics } from "../../../src/host/canvas.ts";
import { Color, float32 } from "../../../src/protocol/values/index.ts";
import { FIGHT, FOOD, QUESTS, ROW, SCHOOLS, SHEET, SKILLS, WOUNDS } from "../../support/sheet.ts";
import { withSheet } from "./support.ts";

test("raising an ability costs a hundred times each level gained", () => {
  const check = (base, levels) => {
    const each = Array.from({ length: levels }, (_, index) => 100 * (base + index + 1));
    expect(costOfRaising(base, levels)).toBe(each.reduce((sum, price) => sum + price, 0));
  };
  fc.assert(fc.property(fc.nat(5000), fc.nat(200), check), { seed: 1 });
});

test("absurd numbers in well-formed messages are drawn on every page without a fault", async () => {
  const { server, res, open, tell, problems } = await withSheet({ graphics: await loadNodeGraphics() });
  const [thing, color] = [res("fev/thing"), new Color(1, 2, 3, 4)];
  server.create(ROW, "fsess", 1, ["fsess"], 2 ** 30);
  server.create(30, "fmg", SHEET, ["fmg"], 2 ** 30, -5, -1);
  server.destroy(30);
  for (const tab of ["Attributes", "Abilities", "Skills", "Combat", "Wounds", "Quests"]) {
    await open(tab);
    for (const value of [0, -1, 2 ** 31 - 1, Number.NaN, Number.POSITIVE_INFINITY]) {
      const [whole, real] = [value | 0, float32(value)];
      server.tell(SHEET, "attr", "str", whole, -whole, "lore", whole, whole);
      server.tell(FOOD, "food", real, thing, real);
      server.tell(FOOD, "glut", real, real, real, "", color, color);
      server.tell(FOOD, "const", thing, real);
      server.tell(SKILLS, "nsk", "", thing, whole);
      server.tell(WOUNDS, "wounds", [whole, thing, whole, whole]);
      server.tell(QUESTS, "quests", whole, thing, whole, whole);
      server.tell(SCHOOLS, "avail", thing, whole);
      server.tell(SCHOOLS, "use", whole);
      server.tell(FIGHT, "new", whole, whole, whole, whole);
      server.tell(FIGHT, "atkc", real);
      server.tell(ROW, "act", 0, thing);
      await tell(ROW, "acool", 0, real);
    }
  }
  expect(problems()).toEqual([]);
});
