import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { loadNodeGraphics } from "../../src/host/canvas.ts";
import { ITEMS } from "../../src/practice/art/catalogue/index.ts";
import { Item } from "../../src/practice/items/item.ts";
import { Grid } from "../../src/practice/items/store.ts";
import { Coord } from "../../src/protocol/values/index.ts";
import { Label } from "../../src/ui/index.ts";
import { stage } from "../../test/support/stage.ts";
import { scoped } from "../app/processes.ts";
import { command, enterOwnServer, takeFrameTimes } from "../app/window.ts";
import { median, middle } from "../measure.ts";

/** Through the software GL driver, a large canvas shows a frame or two a second. */
const PLAIN_CANVAS = ["--disable-accelerated-2d-canvas", "--disable-gpu-compositing"];
const CHESTS = 10;
const CHEST = { w: 10, h: 5 };
const WINDOW_KEYS = ["Control+e", "Alt+c", "Control+b", "Control+a", "Control+o", "Control+z"];
const WINDOW_ACTIONS = ["craft spear", "help"];

function openChests(player) {
  const kinds = Object.keys(ITEMS).filter((kind) => new Grid({ w: 1, h: 1 }).add(new Item(kind)));
  for (let chest = 0; chest < CHESTS; chest++) {
    const grid = new Grid(CHEST);
    for (let cell = 0; cell < CHEST.w * CHEST.h; cell++)
      grid.add(new Item(kinds[(chest + cell) % kinds.length], 10 + cell));
    const window = player.screen.add("wnd", ["misc", new Coord(0, 0)], new Coord(340, 170), `Chest ${chest + 1}`);
    player.inventory.showGrid(grid, window, [new Coord(0, 0)]);
  }
}

/** Every window is open on a large screen, with the bundled addons. The 3D view is hidden: `crowd` measures that. */
async function withEveryWindow(scope, start) {
  const { server, page } = await enterOwnServer(scope, { scenario: "village", switches: PLAIN_CANVAS });
  const [player] = server.game.players;
  await page.evaluate(() => stenness.session().current().ui().match("@MapView").visible(false));
  await page.setViewportSize({ width: 2560, height: 1440 });
  for (const action of WINDOW_ACTIONS) await command(page, `act ${action}`);
  for (const key of WINDOW_KEYS) await page.keyboard.press(key);
  openChests(player);
  await page.waitForFunction(() => stenness.session().current().ui().matchAll("item").length > 500, null, {
    polling: 500,
  });
  const shown = await page.evaluate(() => {
    const ui = stenness.session().current().ui();
    const windows = ui.matchAll("window").filter((window) => window.visible());
    let [x, y, rowHeight] = [0, 130, 0];
    for (const window of windows.sort((a, b) => a.size().h - b.size().h)) {
      const [w, h] = [window.size().w + 40, window.size().h + 60];
      if (x + w > innerWidth) [x, y] = [0, y + rowHeight];
      window.position(x, y);
      [x, rowHeight] = [x + w, h];
    }
    return windows.length;
  });
  assert(shown >= CHESTS + WINDOW_KEYS.length + WINDOW_ACTIONS.length, `${shown} windows are open`);
  await start({ page, player, later: scope.later });
  await pause(6000);
  await takeFrameTimes(page);
  await pause(5000);
  return middle(await takeFrameTimes(page));
}

function moveMeter({ player, later }) {
  let step = 0;
  const { sheet } = player.character;
  const timer = setInterval(() => Object.assign(sheet, { stamina: 0.3 + (step++ % 70) / 100 }), 5);
  later(() => clearInterval(timer));
}

/** A veil over the whole screen, which changes in every frame. */
const redrawAll = ({ page }) =>
  page.evaluate(() => {
    let step = 0;
    const veil = stenness.ui().widget().position(0, 0).size(innerWidth, innerHeight);
    veil.on("Draw", (event) => {
      event.g().color(0, 0, step++ % 2, 1);
      event.g().frect(0, 0, innerWidth, innerHeight);
    });
  });

async function richText(sentences) {
  const { screen } = stage({ graphics: await loadNodeGraphics() });
  let round = 0;
  const sentence = (_, index) =>
    `The $b{${round}th} stone of $col[200,${index % 256},40]{row $i{${index}}} leans a little. `;
  const prepare = () => ++round && Array.from({ length: sentences }, sentence).join("");
  const layOut = (markup) => {
    const label = new Label(screen.layer, markup, { markup: true, width: 400 });
    assert(label.h > sentences);
    label.dispose();
  };
  return median(layOut, { prepare });
}

const workload = (id, title, run) => ({ id, title, unit: "ms", run });

export const workloads = [
  workload("hud-meter", "a frame in which a meter moves, with every window open and 500 items", () =>
    scoped((scope) => withEveryWindow(scope, moveMeter)),
  ),
  workload("hud-redraw", "a full redraw of the same", () => scoped((scope) => withEveryWindow(scope, redrawAll))),
  ...[30, 300].map((count) =>
    workload(`rich-text-${count}`, `parse and lay out ${count} sentences of markup`, () => richText(count)),
  ),
];
