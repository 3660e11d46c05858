import { execFile } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { scoped, startCommand } from "../app/processes.ts";
import { widgetFlood } from "../app/widget-flood.ts";
import {
  command,
  enterOwnServer,
  glanceAt,
  longestTask,
  middleOf,
  openPage,
  pageMemory,
  takeFrameTimes,
  visit,
  worldDrawn,
} from "../app/window.ts";
import { middle } from "../measure.ts";

const BACKGROUND_SESSIONS = 20;
const ROUNDS = 200;

const inWorld = (page, count) =>
  page.waitForFunction(
    (wanted) => stenness.session().count((session) => session.player().gob()?.exists()) === wanted,
    count,
    { polling: 50 },
  );

async function enterPractice(scope, ...args) {
  const { page } = await openPage(scope);
  await visit(scope, page, args);
  await middleOf(page, "@LoginScreen");
  await command(page, "session add practice");
  await worldDrawn(page);
  return page;
}

async function addBackgroundSessions(page, added = BACKGROUND_SESSIONS) {
  for (let count = 2; count <= added + 1; count++) {
    await command(page, "session add practice");
    await inWorld(page, count);
  }
  await pause(3000);
}

async function enterTask(scope) {
  const window = await openPage(scope);
  const { page } = window;
  await visit(scope, page);
  await page.mouse.click(...(await glanceAt(page, "button[text=Enter the practice world]")));
  const play = await glanceAt(page, "button[text=Play]");
  return longestTask(window, () => page.mouse.click(...play).then(() => worldDrawn(page)));
}

async function floodTask(scope) {
  const { server, ...window } = await enterOwnServer(scope);
  const { page } = window;
  await pause(8000);
  const messages = widgetFlood(true, 1000);
  return longestTask(window, async () => {
    for (const message of messages) server.game.players[0].connection.send(message);
    const made = (id) => stenness.session().current().ui().node(id) !== undefined;
    await page.waitForFunction(made, messages.at(-1).id, { polling: 250 });
    // They are painted a strip or so in each frame.
    for (let frame = 0; frame < 120; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
  });
}

async function backgroundMemory(scope) {
  const page = await enterPractice(scope);
  await pause(5000);
  const before = await pageMemory(page);
  await addBackgroundSessions(page);
  return ((await pageMemory(page)) - before) / BACKGROUND_SESSIONS;
}

/** The login screen is drawn meanwhile, so that frames come at the display's rate without a GPU. */
async function backgroundFrame(scope) {
  const page = await enterPractice(scope);
  await addBackgroundSessions(page);
  await command(page, "session drop");
  await inWorld(page, BACKGROUND_SESSIONS);
  await command(page, "profile on");
  await command(page, "session add");
  await pause(6000);
  const frames = await page.evaluate(() =>
    stenness
      .client()
      .profiling()
      .history(240)
      .map(({ phases }) => phases.sessions),
  );
  return frames.reduce((sum, time) => sum + time) / frames.length / BACKGROUND_SESSIONS;
}

/** The first quarter of the rounds fills the caches and compiles the code. */
async function growthPerRound(scope) {
  const page = await enterPractice(scope, "--scenario", "meadow");
  await command(page, "option video.renderScale 0.25");
  let before = 0;
  for (let round = -ROUNDS / 4; round < ROUNDS; round++) {
    if (round === 0) before = await pageMemory(page);
    await command(page, "session add practice");
    await inWorld(page, 2);
    await command(page, "session anchor 2");
    await worldDrawn(page);
    await command(page, "session drop");
    await inWorld(page, 1);
  }
  return (((await pageMemory(page)) - before) * 1024) / ROUNDS;
}

/** The page's script time from asking for another character until its world is drawn. */
async function switchTime(scope, count) {
  const page = await enterPractice(scope);
  await command(page, "option video.renderScale 0.25");
  await addBackgroundSessions(page, count - 1);
  const times = [];
  for (let round = 1; round <= 9; round++) {
    await takeFrameTimes(page);
    const asking = await page.evaluate((index) => {
      const start = performance.now();
      stenness.session().current(stenness.session().list()[index]);
      return performance.now() - start;
    }, round % count);
    await worldDrawn(page);
    times.push((await takeFrameTimes(page)).reduce((sum, time) => sum + time, asking));
  }
  return middle(times);
}

async function manySessions(scope) {
  const facts = await startCommand(scope, ["practice", "--json", "--accounts", "200"]).firstLine;
  const program = fileURLToPath(new URL("../app/many-sessions.mjs", import.meta.url));
  return Number((await promisify(execFile)(process.execPath, [program, scope.home, facts])).stdout);
}

const workload = (id, title, unit, measure) => ({ id, title, unit, run: () => scoped(measure) });

export const workloads = [
  workload("enter-longest-task", "longest main-thread task from Play to the first frame in the world", "ms", enterTask),
  workload("flood-longest-task", "longest main-thread task in the world while 2,000 controls arrive", "ms", floodTask),
  ...[2, 20].map((count) =>
    workload(`switch-${count}`, `script time of a switch among ${count} characters`, "ms", (scope) =>
      switchTime(scope, count),
    ),
  ),
  workload("background-memory", "each of 20 background sessions in a window", "MiB", backgroundMemory),
  workload("background-frame", "each of 20 background sessions in a window, per frame", "ms", backgroundFrame),
  workload(
    "session-rounds",
    "growth over 200 rounds of adding, showing and dropping a session, per round",
    "KiB",
    growthPerRound,
  ),
  workload(
    "sessions-200",
    "200 headless sessions walking in sight of each other: peak resident size",
    "MiB",
    manySessions,
  ),
];
