import { createArt } from "../../src/practice/art/index.ts";
import { parseResource } from "../../src/resources/resource.ts";
import { median } from "../measure.ts";

export const workloads = [
  {
    id: "res-parse",
    title: "parse every resource of the practice world",
    unit: "ms",
    async run() {
      const art = createArt();
      const files = art.names.map((name) => [name, art.get(name).bytes]);
      return median(() => files.map(([name, bytes]) => parseResource(name, bytes)));
    },
  },
];
