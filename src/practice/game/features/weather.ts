import { Color, type Value } from "../../../protocol/values/index.ts";
import { SKY_EFFECTS } from "../../art/catalogue/tiles.ts";

/** Each effect is a resource and its arguments. */
type Spell = readonly (readonly [name: string, ...args: Value[]])[];

const { Clouds, Rain, Snow, Damp } = SKY_EFFECTS;
const WET = [Damp, new Color(70, 74, 84, 255), 6] as const;
const OVERCAST = [Clouds, 1500, 45, 90, 20, 60] as const;

export const SPELLS = {
  clear: [],
  cloudy: [[Clouds, 1500, 30, 55, 35, 100]],
  rain: [OVERCAST, [Rain, 40_000], WET, ["sfx/ambient/weather/wsound", 80]],
  clearing: [[Clouds, 1500, 20, 50, 45, 100], WET],
  snow: [OVERCAST, [Snow, 4000]],
} satisfies Record<string, Spell>;

export type SpellName = keyof typeof SPELLS;

/** It is summer, so snow comes only when asked for. */
const ROUND: readonly SpellName[] = ["clear", "cloudy", "cloudy", "rain", "clearing", "clear", "cloudy", "clear"];
export const SPELL_SECONDS = 180;

/** The weather so many seconds after the server has started. */
export function spellAt(seconds: number): SpellName {
  return ROUND[Math.floor(seconds / SPELL_SECONDS) % ROUND.length]!;
}
