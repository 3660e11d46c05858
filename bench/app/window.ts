import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright-core";
import { findBrowser } from "../../src/host/find-browser.ts";
import { announceLocalServer } from "../../src/host/local-servers.ts";
import { startPractice } from "../../src/practice/server.ts";
import { startCommand } from "./processes.ts";

export const SOFTWARE_GL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

/** A quick player's time on the login screen, and on the character list. */
const GLANCE_MILLISECONDS = 1500;

/** Sums the callbacks of each frame. It keeps the last thousand, so that memory stays flat. */
const TIME_FRAMES = `{
  const request = requestAnimationFrame;
  let latest;
  globalThis.frameTimes = [];
  requestAnimationFrame = (callback) => request((time) => {
    if (time !== latest && frameTimes.push(0) > 1000) frameTimes.shift();
    latest = time;
    const start = performance.now();
    callback(time);
    frameTimes[frameTimes.length - 1] += performance.now() - start;
  });
}`;

/** A browser with an empty page, ready for `visit`. */
export async function openPage({ later }, switches = []) {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: [...SOFTWARE_GL, ...switches] });
  later(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1024, height: 768 } });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(TIME_FRAMES);
  return { browser, page };
}

/** The script time of each frame since the last call. */
export const takeFrameTimes = (page) => page.evaluate(() => frameTimes.splice(0));

export const command = (page, line) => page.keyboard.type(`:${line}\n`);

export async function glanceAt(page, selector) {
  const middle = await middleOf(page, selector);
  await pause(GLANCE_MILLISECONDS);
  return middle;
}

/** A window in the world of a practice server that runs in this process. */
export async function enterOwnServer(scope, { switches, ...options } = {}) {
  const server = await startPractice({ certificateFolder: scope.home, ...options });
  scope.later(() => server.close());
  await announceLocalServer(scope.home, server);
  const [{ name, token }] = server.accounts;
  const { browser, page } = await openPage(scope, switches);
  await visit(scope, page, ["--server", `127.0.0.1:${server.authPort}`, "--user", name], { STENNESS_TOKEN: token });
  await page.mouse.click(...(await glanceAt(page, "button[text=Play]")));
  await worldDrawn(page);
  return { server, browser, page };
}

/** Starts the command and shows its page. */
export async function visit(scope, page, args = [], env = {}) {
  const host = startCommand(scope, ["--no-open", ...args], env);
  await page.goto(/is at (\S+)/.exec(await host.firstLine)[1]);
  return host;
}

/** The middle of a widget of either tree, once there is one. */
export async function middleOf(page, selector) {
  const locate = (query) => {
    const ui = globalThis.stenness?.ui();
    const [found] = [ui?.root(), ui?.shown()].flatMap((root) => root?.matchAll(query) ?? []);
    return found && { ...found.rootPos(), ...found.size() };
  };
  const { x, y, w, h } = await (await page.waitForFunction(locate, selector, { polling: 100 })).jsonValue();
  return [x + w / 2, y + h / 2];
}

/** Gives the time, since the epoch, at which the world was first seen drawn. */
export async function worldDrawn(page) {
  const drawn = () =>
    globalThis.stenness?.session().current()?.ui().locate("@MapView").find()?.loading === false && Date.now();
  return (await page.waitForFunction(drawn)).jsonValue();
}

/** The longest task of the page's main thread during `work`, in its own CPU time, which leaves out the GL driver's process. */
export async function longestTask({ browser, page }, work) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "devtools.timeline"] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const mains = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === "RunTask" && mains.some((main) => main.pid === pid && main.tid === tid),
  );
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur), 0) / 1000;
}

/** MiB of the page's JavaScript heap and buffers, after a full collection. */
export async function pageMemory(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
  return (usedSize + backingStorageSize) / 2 ** 20;
}
