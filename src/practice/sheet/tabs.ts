import { ATTRIBUTES, type AttributeKey, rowsOf } from "../art/catalogue/index.ts";
import { openSchools } from "../combat/schools.ts";
import type { Player } from "../players/player.ts";
import { openFood } from "./eating.ts";
import { QuestLog } from "./quests.ts";
import { openSkills } from "./skills.ts";
import { openStudy } from "./study.ts";
import { openWounds } from "./wounds.ts";

/** Sends the character sheet with all its tabs, and keeps it up to date. */
export function openSheet(player: Player): void {
  const { sheet } = player.character;
  const window = player.screen.add("chr", ["chr"]);
  const told = new Map<AttributeKey, string>();

  function tellAttributes(): void {
    const changes = rowsOf(ATTRIBUTES).flatMap(([key]) => {
      const values = [sheet.base(key), sheet.effective(key)];
      if (told.get(key) === String(values)) return [];
      told.set(key, String(values));
      return [key, ...values];
    });
    if (changes.length > 0) window.tell("attr", ...changes);
  }

  function tellPoints(): void {
    window.tell("exp", sheet.learning);
    window.tell("enc", sheet.experience);
  }

  tellAttributes();
  tellPoints();
  player.own(sheet.on(["attributes"], tellAttributes));
  player.own(sheet.on(["points"], tellPoints));

  const tab = (type: string, ...args: number[]) => window.add(type, ["tab"], ...args);
  openFood(player, tab("battr"));
  openStudy(player, tab("sattr"));
  openSkills(player, { skills: tab("skill"), credos: tab("credo"), experiences: tab("expls") });
  openWounds(player, tab("wounds"));
  player.own(new QuestLog(player, tab("quests")));
  openSchools(player, tab);
}
