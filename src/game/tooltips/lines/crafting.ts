import { type Args, isList } from "../../../protocol/values/index.ts";
import type { Facts, Ingredient, Measure, Source } from "../facts.ts";
import { type Line, line, type Reading } from "./line.ts";

const InputFlag = { hasState: 1, optional: 2 } as const;

/** `(flags res count sdt?)*` */
function readInputs(args: Args, reading: Reading): Facts {
  const inputs: (Measure & { optional: boolean })[] = [];
  for (let index = 0; index < args.length; ) {
    const flags = args.integer(index);
    const hasState = (flags & InputFlag.hasState) !== 0;
    const [thing] = reading.thing(args, index + 1, hasState ? args.bytes(index + 3) : undefined);
    inputs.push({ thing, amount: args.integer(index + 2), optional: (flags & InputFlag.optional) !== 0 });
    index += hasState ? 4 : 3;
  }
  return { inputs };
}

/** `name share?` or `res sdt? share?` */
function readIngredient(args: Args, reading: Reading): Ingredient {
  const [first] = args.values;
  const [what, next] = typeof first === "string" ? [first, 1] : reading.thing(args, 0);
  return { what, share: args.has(next) ? args.real(next) : undefined };
}

/** `(res sdt? [the same]?)*` */
function readSources(args: Args, reading: Reading): Source[] {
  const sources: Source[] = [];
  for (let index = 0; index < args.length; ) {
    const [thing, next] = reading.thing(args, index);
    const isMade = isList(args.values[next]);
    sources.push({ thing, sources: isMade ? readSources(args.list(next), reading) : [] });
    index = next + Number(isMade);
  }
  return sources;
}

export const CRAFTING: readonly Line[] = [
  line("inputs", readInputs),
  line("craftprep", (args) => ({ reservedBy: args.flag(0, true) ? "me" : "another" })),
  line("ingred", (args, reading) => ({ ingredients: [readIngredient(args, reading)] })),
  line("smoked", (args, reading) => ({ smokedWith: [readIngredient(args, reading)] })),
  line("alch/recipe", (args, reading) => ({ madeFrom: readSources(args, reading) })),
  line("alch/ingr-buff", (args, reading) => ({
    elixirEffects: [{ kind: "raises", thing: reading.thing(args, 0)[0] }],
  })),
  line("alch/ingr-heal", (args, reading) => {
    const into = args.optionalResource(1) === undefined ? undefined : reading.thing(args, 1)[0];
    return { elixirEffects: [{ kind: "heals", thing: reading.thing(args, 0)[0], into }] };
  }),
  line("alch/ingr-time-less", () => ({ elixirEffects: [{ kind: "shortens" }] })),
  line("alch/ingr-time-more", () => ({ elixirEffects: [{ kind: "lengthens" }] })),
];
