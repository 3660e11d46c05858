import { Args, isList } from "../../../protocol/values/index.ts";
import type { Food } from "../facts.ts";
import { type Line, line, type Reading, readMeasures } from "./line.ts";

/** Of 32 food types each. The game has under a hundred. */
const MAX_TYPE_MASKS = 64;

/** `energy hunger (total? satiation)?`, then lists of events, of effects and of type masks. */
function readFood(args: Args, reading: Reading): Food {
  const firstList = args.values.findIndex(isList);
  const numbers = firstList < 0 ? args.length : firstList;
  const list = (place: number): Args => (args.has(numbers + place) ? args.list(numbers + place) : new Args([]));
  const [effects, masks] = [list(1), list(2)];
  const bits = Array.from({ length: 32 * Math.min(masks.length, MAX_TYPE_MASKS) }, (_, bit) => bit);
  return {
    energy: args.real(0),
    hunger: args.real(1),
    satiation: numbers > 2 ? args.real(Math.min(numbers - 1, 3)) : 0,
    events: readMeasures(list(0), reading),
    effects: Array.from({ length: effects.length >> 1 }, (_, pair) => ({
      facts: reading.facts([effects.values[2 * pair]!]),
      chance: effects.real(2 * pair + 1),
    })),
    types: bits.filter((bit) => masks.integer(bit >> 5) & (1 << (bit & 31))),
  };
}

export const FOOD: readonly Line[] = [
  line("food", (args, reading) => ({ food: readFood(args, reading) })),
  line("ft-de", (args, reading) => ({ satiates: readMeasures(args, reading) })),
  line("gast", (args) => ({ feast: { hungerReduction: args.real(0), eventBonus: args.real(1, 0) } })),
  line("drink", (args, reading) => ({ drinks: readMeasures(args, reading) })),
  line("drinkbuff", (args, reading) => {
    const [drink, ...bonuses] = readMeasures(args, reading);
    return { drunk: drink ? [{ ...drink, bonuses }] : [] };
  }),
];
