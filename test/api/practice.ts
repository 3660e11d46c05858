import { onTestFinished } from "vitest";
import { directLink } from "../../src/cli/addon/testing/direct-link.ts";
import { enterWorld } from "../../src/client/sessions/enter-world.ts";
import { createArt } from "../../src/practice/art/index.ts";
import { Game } from "../../src/practice/game/game.ts";
import { findScenario } from "../../src/practice/scenarios/index.ts";
import { withAddon } from "../support/addon.ts";

const art = createArt();

/** `withAddon`, beside a meadow that runs on the stage's clock. `enter()` brings the next character into it. */
export async function withMeadow(addon, options) {
  const set = await withAddon(addon, { fetch: async (name) => art.get(name).bytes, ...options });
  const { application, clock, run } = set;
  const versionOf = (name) => art.get(name)?.version ?? 1;
  const game = new Game({ scenario: findScenario("meadow"), seed: 1, accounts: 2, clock, report() {}, versionOf });
  onTestFinished(() => game.dispose());

  async function enter(account = game.roster.accounts[application.sessions.length]) {
    const session = await application.adopt({
      link: directLink((peer) => game.welcome(peer), account, clock),
      resourceSet: "art",
    });
    application.show(session);
    const entering = enterWorld(application, session);
    while (!session.game.inWorld) await run();
    await run(500);
    await entering;
    return session;
  }

  return { ...set, game, enter };
}
