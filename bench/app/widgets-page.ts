// W1 and W2 in the page: from decoded messages, through the command queue and the models, to widgets in a tree.
import { systemClock } from "../../src/base/clock.ts";
import { Game } from "../../src/game/game.ts";
import { Hud } from "../../src/hud/hud.ts";
import { Macros } from "../../src/hud/menus/macros.ts";
import { defineSettings } from "../../src/hud/options/settings.ts";
import { PictureCache } from "../../src/hud/pictures.ts";
import { Tree } from "../../src/ui/index.ts";
import { startScreen } from "../../test/ui/browser/page-screen.ts";
import { median } from "../measure.ts";
import { widgetFlood } from "./widget-flood.ts";

const report = (where, error) => {
  throw new Error(where, { cause: error });
};
const { graphics, screen } = await startScreen(report);
const { toolkit } = screen;
let rounds = 0;

async function freshSession(controls) {
  const link = { send() {} };
  const tree = new Tree({ toolkit, report });
  const game = new Game({ link, report, clock: systemClock(globalThis), wake() {} });
  new Hud({
    game,
    tree,
    pictures: new PictureCache(graphics),
    settings: defineSettings(toolkit.preferences),
    macros: new Macros(toolkit.preferences),
    menu: [],
  });
  screen.shown?.dispose();
  screen.show(tree);
  screen.draw();
  await new Promise(requestAnimationFrame);
  // New ids make new captions, so that no round is helped by text that an earlier one measured.
  return { game, messages: widgetFlood(controls, 1 + 2000 * rounds++) };
}

function flood(controls) {
  const run = ({ game, messages }) => {
    for (const message of messages) game.accept(message);
    game.commands.run();
    if (controls) screen.draw();
  };
  return median(run, { warmUp: 10, prepare: () => freshSession(controls) });
}

window.harness = { flood };
