import { type Clock, systemClock } from "../base/clock.ts";
import type { Report } from "../base/errors.ts";
import { createArt } from "./art/index.ts";
import { Game } from "./game/game.ts";
import { type Network, type NetworkOptions, startNetwork } from "./net/index.ts";
import { findScenario } from "./scenarios/index.ts";
import type { Scenario } from "./scenarios/scenario.ts";

export type { Scenario };

export interface PracticeOptions extends Pick<NetworkOptions, "certificateFolder" | "ports" | "hosts"> {
  /** By default `homestead`. */
  readonly scenario?: string | Scenario | undefined;
  readonly seed?: number | undefined;
  /** How many: by default 4. */
  readonly accounts?: number | undefined;
  /** Times the game alone. The network always runs on real time. */
  readonly clock?: Clock | undefined;
  /** Is told of malformed messages and other contained failures. */
  readonly report?: Report | undefined;
}

export interface Practice extends Network {
  readonly game: Game;
}

/** Starts the practice server on loopback. */
export async function startPractice(options: PracticeOptions): Promise<Practice> {
  const { certificateFolder, ports, hosts, scenario } = options;
  const { seed = 1, accounts = 4, clock = systemClock(globalThis), report = () => {} } = options;
  if (!Number.isSafeInteger(seed)) throw new RangeError(`A seed must be a whole number, not ${seed}.`);
  const art = createArt();
  const game = new Game({
    scenario: typeof scenario === "object" ? scenario : findScenario(scenario),
    seed,
    accounts,
    clock,
    report,
    versionOf: (name) => art.get(name)?.version ?? 1,
  });
  const network = await startNetwork({
    certificateFolder,
    ports,
    hosts,
    accounts: game.roster.accounts.map((name) => ({ name })),
    welcome: (peer) => game.welcome(peer),
    resources: (name) => art.get(name)?.bytes,
    report,
  }).catch((error) => {
    game.dispose();
    throw error;
  });
  return {
    ...network,
    game,
    close() {
      game.dispose();
      return network.close();
    },
  };
}
