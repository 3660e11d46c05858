import { type Line, line, readMeasures } from "./line.ts";

export const GEAR: readonly Line[] = [
  line("wear", (args) => ({ wear: { cur: args.integer(0), max: args.integer(1) } })),
  line("armor", (args) => ({ armor: { hard: args.integer(0), soft: args.integer(1, 0) } })),
  line("attrmod", (args, reading) => ({ modifiers: readMeasures(args, reading) })),
  line("equed", (args) => ({ fitsSlots: args.integer(0) })),
  line("wpn/dmg", (args) => ({ damage: args.real(0) })),
  line("wpn/armpen", (args) => ({ penetration: args.real(0) / 100 })),
  line("wpn/grievous", (args) => ({ grievous: args.real(0) / 100 })),
  line("wpn/atkw", (args, reading) => ({ attackWeights: [reading.thing(args, 0)[0]] })),
];
