import type { Args } from "../../protocol/values/index.ts";
import { ABILITIES, type AttributeKey, keyIn } from "../art/catalogue/index.ts";
import type { Item } from "../items/item.ts";
import type { Character } from "../players/character.ts";
import type { Player } from "../players/player.ts";
import type { RemoteWidget } from "../players/widget.ts";
import { afford, award } from "./skills.ts";

export function studyRefusal({ study, sheet }: Character, item: Item): string | undefined {
  const { curiosity } = item.type;
  if (!curiosity) return "There is nothing to learn from that.";
  if (study.items.some(({ kind }) => kind === item.kind)) return "You are studying one of those already.";
  const weight = study.items.reduce((sum, { type }) => sum + (type.curiosity?.weight ?? 0), curiosity.weight);
  if (weight > sheet.effective("int")) return "You do not have the attention for that as well.";
  return curiosity.cost > sheet.experience ? "You lack the experience to make sense of that." : undefined;
}

/** The learning points that all levels of an ability up to this one cost. Clients work it out too. */
const costUpTo = (level: number): number => (100 * level * (level + 1)) / 2;

/** The tab of abilities, with the curiosities that pay for them. */
export function openStudy(player: Player, tab: RemoteWidget): void {
  const { study, sheet } = player.character;
  player.inventory.showGrid(study, tab, ["study"]);

  player.onSecond(() => {
    for (const item of study.items) {
      const { points, cost, seconds } = item.type.curiosity!;
      if (++item.studied < seconds) {
        player.inventory.widgets.get(item)?.tell("meter", Math.round((100 * item.studied) / seconds));
        continue;
      }
      const gained = Math.round(points * item.potency);
      item.remove();
      sheet.experience -= cost;
      award(player, gained);
      player.notify(`You have finished studying the ${item.type.title.toLowerCase()}: ${gained} learning points.`);
      player.did("study");
    }
  });

  tab.on("sattr", (args) => {
    const raises = [...wantedLevels(args)].filter(([key, level]) => level > sheet.base(key));
    const cost = raises.reduce((sum, [key, level]) => sum + costUpTo(level) - costUpTo(sheet.base(key)), 0);
    if (raises.length === 0 || !afford(player, cost)) return;
    for (const [key, level] of raises) sheet.raise(key, level - sheet.base(key));
    player.did("train");
  });
}

function wantedLevels(args: Args): Map<AttributeKey, number> {
  const levels = new Map<AttributeKey, number>();
  for (let index = 0; index < args.length; index += 2) {
    const key = keyIn(ABILITIES, args.string(index));
    if (key) levels.set(key, args.integer(index + 1));
  }
  return levels;
}
