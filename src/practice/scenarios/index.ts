import { crowd } from "./crowd.ts";
import { homestead, newcomer } from "./homestead.ts";
import { meadow } from "./meadow.ts";
import type { Scenario } from "./scenario.ts";
import { village } from "./village.ts";

export const SCENARIOS: readonly Scenario[] = [homestead, meadow, crowd, village, newcomer];

export function findScenario(name = homestead.name): Scenario {
  const scenario = SCENARIOS.find((each) => each.name === name);
  if (scenario) return scenario;
  const known = SCENARIOS.map((each) => each.name).join(", ");
  throw new Error(`There is no scenario named "${name}". The scenarios are: ${known}.`);
}
