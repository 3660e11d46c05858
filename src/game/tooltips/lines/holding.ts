import { type Line, line } from "./line.ts";

export const HOLDING: readonly Line[] = [
  line("amount", (args) => ({ amount: args.integer(0) })),
  line("cont", (args, reading) => ({ contents: [{ facts: reading.facts(args.list(0).values) }] })),
  line("ncont", (args, reading) => ({
    contents: [{ label: args.string(0), facts: reading.facts(args.list(1).values) }],
  })),
  line("level", (args) => ({
    level: { max: args.real(0), cur: args.real(1), color: args.has(2) ? args.color(2) : undefined },
  })),
  line("invsz", (args) => ({ inventorySize: { w: args.coord(0).x, h: args.coord(0).y } })),
];
