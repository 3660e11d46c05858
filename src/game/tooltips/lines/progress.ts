import { type Line, line } from "./line.ts";

export const PROGRESS: readonly Line[] = [
  line("drying", (args) => ({ progress: args.real(0) / 100 })),
  line("ameter", (args) => ({ meter: args.amount(0) })),
  line("expire", (args) => ({ expiry: { start: args.real(0), end: args.real(1) } })),
  line("substprog", (args) => ({ stages: [{ done: args.real(0), label: args.string(1, "Progress") }] })),
  line("curio", (args) => ({
    curiosity: {
      lp: args.integer(0),
      attention: args.integer(1, 0),
      cost: args.integer(2, 0),
      time: args.integer(3, 0),
    },
  })),
];
