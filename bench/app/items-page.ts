// The median script time, in milliseconds, of a frame that redraws a whole screen of items.
import { LuaRunner } from "../../src/addons/lua/runner.ts";
import { Widget } from "../../src/api/ui/index.ts";
import { Game } from "../../src/game/game.ts";
import { Hud } from "../../src/hud/hud.ts";
import { Macros } from "../../src/hud/menus/macros.ts";
import { defineSettings } from "../../src/hud/options/settings.ts";
import { PictureCache } from "../../src/hud/pictures.ts";
import { ResourcePool } from "../../src/resources/pool.ts";
import { startScreen } from "../../test/ui/browser/page-screen.ts";
import { median } from "../measure.ts";
import { iconFile, itemFlood } from "./item-flood.ts";

function report(where, error) {
  throw new Error(where, { cause: error });
}

const { graphics, screen, tree } = await startScreen(report);
const { clock, preferences, profiler } = screen.toolkit;
const frame = () => new Promise(requestAnimationFrame);

async function fetch(name) {
  const canvas = graphics.createCanvas(128, 128);
  Object.assign(canvas.getContext("2d"), { fillStyle: `hsl(${name.slice(16) * 47} 60% 50%)` }).fillRect(9, 9, 110, 110);
  return iconFile(name, new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer()));
}

/** Each icon has an addon's two labels, as `item-marks` gives worn gear. `changed` of them change in each frame. */
async function redraw(count, changed) {
  const pool = new ResourcePool({ fetch }, report);
  const pictures = new PictureCache(graphics);
  const game = new Game({ link: { send() {} }, pool, report, clock, wake() {} });
  new Hud({ game, tree, pictures, settings: defineSettings(preferences), macros: new Macros(preferences), menu: [] });
  for (const message of itemFlood(count)) game.accept(message);
  game.commands.drain();
  for (const backdrop of tree.root.children.filter(({ band }) => band < 0)) backdrop.visible = false;
  const host = { clock, profiler, screen, sessions: [], onStep: () => () => {}, log: report, notify: report };
  const { scope } = new LuaRunner(host, {}).openConsole();
  const icons = tree.locate("item").all();
  for (const icon of icons) {
    const { quality, wear } = icon.info.facts;
    const overlays = Widget.of(scope, icon).overlay();
    overlays.add("quality").anchor(1, 0).text(`$b{${quality}}$i{ }`);
    overlays.add("wear").anchor(0, 1).text(`$b{${wear.cur}}%`);
  }
  do await frame();
  while (pool.counters.loading > 0 || pictures.busy);
  const run = () => {
    for (const icon of icons.slice(0, changed)) icon.invalidate();
    tree.root.invalidate();
    screen.draw();
  };
  return median(run, { warmUp: 40, repeats: 41, prepare: frame });
}

window.harness = { redraw };
