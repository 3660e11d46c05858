import { type Args, isList } from "../../../protocol/values/index.ts";
import type { Facts, GildingChance } from "../facts.ts";
import type { Thing } from "../thing.ts";
import { type Line, line, type Reading } from "./line.ts";

/** `least most attribute*`, up to a nil or a list. */
function readChance(args: Args, reading: Reading): [chance: GildingChance, next: number] {
  const attributes: Thing[] = [];
  let index = 2;
  while (args.has(index) && !isList(args.values[index])) attributes.push(reading.thing(args, index++)[0]);
  return [{ least: args.real(0), most: args.real(1), attributes }, index];
}

/** After the chance and a nil come `slots used`, or in 2020 only the slots left, and then `(res sdt? [tooltip])*`. */
function readSlots(args: Args, reading: Reading): Facts {
  const [chance, nil] = readChance(args, reading);
  const third = args.values[nil + 3];
  const hasUsed = args.has(nil + 2) && !isList(third) && !(third instanceof Uint8Array);
  const slotsLeft = args.integer(nil + 1, 0) - (hasUsed ? args.integer(nil + 2) : 0);
  const gildings: { thing: Thing; facts: Facts }[] = [];
  for (let index = nil + (hasUsed ? 3 : 2); index < args.length; ) {
    const [thing, next] = reading.thing(args, index);
    gildings.push({ thing, facts: reading.facts(args.list(next).values) });
    index = next + 1;
  }
  return { gilding: { ...chance, slotsLeft, gildings } };
}

export const GILDING: readonly Line[] = [
  line(["slots", "slots-alt"], readSlots),
  line("slot", (args, reading) => {
    const [chance, next] = readChance(args, reading);
    return { asGilding: { ...chance, facts: args.has(next) ? reading.facts(args.list(next).values) : {} } };
  }),
];
