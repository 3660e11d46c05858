import { type Line, line } from "./line.ts";

export const NAMING: readonly Line[] = [
  { ...line("defn", () => ({})), classes: ["defn", "haven.res.ui.tt.defn.DefName"] },
  line("cn", (args) => ({ name: args.string(0) })),
  line("stackn", () => ({ isStack: true })),
  line("keypag", (args, reading) => ({
    descriptions: [typeof args.values[0] === "string" ? args.string(0) : reading.thing(args, 0)[0]],
  })),
  line("q/quality", (args) => ({ quality: args.real(0) })),
  line("q/starred", () => ({ starred: true })),
  line("carrytag", (args) => ({ tagged: args.objectId(0) })),
  line("leashed", () => ({ leashed: true })),
  line("onbelt", () => ({ onBelt: true })),
];
