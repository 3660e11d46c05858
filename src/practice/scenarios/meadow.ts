import { centreOfTile } from "../../protocol/units.ts";
import { flatLand } from "../land/flat.ts";
import type { Scenario } from "./scenario.ts";

/** Level grass with a bush and a tree, a few steps from the spawn. Nothing moves. */
export const meadow: Scenario = {
  name: "meadow",
  land: () =>
    flatLand({
      things: [
        { kind: "lingonberryBush", position: centreOfTile({ x: 3, y: -1 }), angle: 0, shape: 0 },
        { kind: "birch", position: centreOfTile({ x: -4, y: -2 }), angle: 0, shape: 0 },
      ],
    }),
};
