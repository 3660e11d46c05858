import { expect, onTestFinished } from "vitest";
import { FakeClock } from "../../src/base/fake-clock.ts";
import { directLink } from "../../src/cli/addon/testing/direct-link.ts";
import { createArt } from "../../src/practice/art/index.ts";
import { Game } from "../../src/practice/game/game.ts";
import { TICK_MILLISECONDS } from "../../src/practice/game/objects/realm.ts";
import { findScenario } from "../../src/practice/scenarios/index.ts";
import { BareClient } from "./support.ts";

/** In the game's own seconds. */
const PATIENCE = 200;

export const art = createArt();

/** As `startGame`, but with no sockets, so that minutes of play take moments. A fault or a missing file fails the test. */
export function simulate(scenario = "village", { faults = [] } = {}) {
  const clock = new FakeClock();
  const clients = [];
  const missing = [];
  const game = new Game({
    ...{ seed: 1, accounts: 3, clock },
    scenario: typeof scenario === "string" ? findScenario(scenario) : scenario,
    report: (_where, error) => faults.push(error),
    versionOf: (name) => (art.names.includes(name) ? 1 : missing.push(name)),
  });
  onTestFinished(() => {
    game.dispose();
    expect([faults, missing, clients.flatMap((client) => client.faults)]).toEqual([[], [], []]);
  });

  async function until(check) {
    for (const deadline = clock.now() + 1000 * PATIENCE; clock.now() < deadline; clock.advance(TICK_MILLISECONDS)) {
      const found = check();
      if (found) return found;
      for (const client of clients) client.world.tick(TICK_MILLISECONDS / 1000);
    }
    const errors = clients.flatMap((client) => (client.find("gameui") ? client.errors : []));
    throw new Error(`It never came about that ${check}. The errors: ${errors}`);
  }

  function run(seconds = 0.2) {
    const end = clock.now() + 1000 * seconds;
    return until(() => clock.now() >= end);
  }

  async function connect(account = 0, clientName = undefined) {
    const link = directLink((peer) => game.welcome({ ...peer, clientName }), game.roster.accounts[account], clock);
    const client = new BareClient(link, until);
    clients.push(client);
    await until(() => client.find("charlist"));
    return client;
  }

  async function enter(account, clientName) {
    const client = await connect(account, clientName);
    await client.play();
    await run();
    return client;
  }

  return { game, until, run, connect, enter };
}

/** One player in the world: `client` is what they see, and `player` what the server has of them. */
export async function alone(scenario) {
  const simulation = simulate(scenario);
  const client = await simulation.enter();
  const [player] = simulation.game.players;
  return { ...simulation, client, player, sheet: player.character.sheet };
}

/** The villager who gives the quests, as a client sees her. */
export function guideOf({ game }, client) {
  return client.world.objects.get(game.village.guide.body.id);
}

/** Punches, and chops whenever there is the initiative for it, until the fight is over. */
export async function fightOn({ run }, client) {
  for (let turns = 0; client.find("fsess"); turns++) {
    expect(turns, String(client.errors)).toBeLessThan(2 * PATIENCE);
    const slot = client.find("frv").last("upd")?.[2] >= 2 ? 2 : 0;
    client.find("fsess").send("use", slot, 1, 0);
    client.find("fsess").send("rel", slot);
    await run(0.5);
  }
}
