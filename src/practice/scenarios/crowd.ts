import { FULL_TURN, GOLDEN_ANGLE, ORIGIN } from "../../base/geometry.ts";
import { Random } from "../../base/random.ts";
import { TILE_SIZE } from "../../protocol/units.ts";
import { THINGS, type ThingKind } from "../art/catalogue/index.ts";
import { flatLand } from "../land/flat.ts";
import type { Placement } from "../land/land.ts";
import type { Scenario } from "./scenario.ts";

const THING_COUNT = 3000;
const WALKER_COUNT = 100;
/** Radii of the green that the walkers roam and of the wood round it. All of it is in sight from the spawn. */
const GREEN = 14 * TILE_SIZE;
const WOOD = 58 * TILE_SIZE;

const MODEL_COUNT = 50;
/** Houses would bury their neighbours. */
const LARGEST_RADIUS = 10;

/** Each shape of a kind is a model of its own. */
const MODELS = (Object.keys(THINGS) as ThingKind[])
  .filter((kind) => THINGS[kind].radius <= LARGEST_RADIUS && kind !== "bundle")
  .flatMap((kind) => Array.from({ length: THINGS[kind].shapes ?? 1 }, (_, shape) => ({ kind, shape })))
  .slice(0, MODEL_COUNT);

function things(seed: number): Placement[] {
  const random = new Random(seed);
  return Array.from({ length: THING_COUNT }, (_, index) => {
    const away = Math.sqrt(GREEN ** 2 + ((WOOD ** 2 - GREEN ** 2) * index) / THING_COUNT);
    const position = { x: away * Math.cos(index * GOLDEN_ANGLE), y: away * Math.sin(index * GOLDEN_ANGLE) };
    return { ...random.pick(MODELS), position, angle: random.between(0, FULL_TURN) };
  });
}

/** What the scenario is made of. */
export const CROWD = { things, walkers: WALKER_COUNT, green: GREEN } as const;

/** A load for benchmarks: a dense, cluttered wood round a green full of people. */
export const crowd: Scenario = {
  name: "crowd",
  land: (seed) =>
    flatLand({
      things: things(seed),
      haunts: [{ who: "villager", count: WALKER_COUNT, center: ORIGIN, radius: GREEN }],
    }),
};
