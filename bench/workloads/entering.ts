import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { findBrowser } from "../../src/host/find-browser.ts";

const COMMAND = fileURLToPath(new URL("../../dist/stenness.js", import.meta.url));
/** A quick player's time on the login screen, and on the character list. */
const GLANCE_MILLISECONDS = 1500;

/** The middle of a widget, once the player has had a look. */
async function aimAt(page, selector) {
  const locate = (query) => {
    const ui = globalThis.stenness?.ui();
    return [ui?.root(), ui?.shown()].flatMap((root) => root?.matchAll(query) ?? [])[0]?.info.rootBox;
  };
  const { x, y, w, h } = await (await page.waitForFunction(locate, selector, { polling: 100 })).jsonValue();
  await pause(GLANCE_MILLISECONDS);
  return [x + w / 2, y + h / 2];
}

/** The thread's own CPU time, which leaves out waiting for the GL driver's process. */
function longestTask(trace) {
  const { traceEvents } = JSON.parse(trace);
  const mains = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === "RunTask" && mains.some((main) => main.pid === pid && main.tid === tid),
  );
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur), 0) / 1000;
}

export const workloads = [
  {
    id: "enter-longest-task",
    title: "longest main-thread task from Play to the first frame in the world",
    unit: "ms",
    async run() {
      const home = mkdtempSync(join(tmpdir(), "stenness-"));
      const browser = await chromium.launch({
        executablePath: findBrowser(),
        args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
      });
      const host = spawn(process.execPath, [COMMAND, "--no-open", "--home", home]);
      try {
        const page = await browser.newPage({ viewport: { width: 1024, height: 768 } });
        const [said] = await once(host.stdout, "data");
        await page.goto(/is at (\S+)/.exec(said)[1]);
        await page.mouse.click(...(await aimAt(page, "button[text=Enter the practice world]")));
        const play = await aimAt(page, "button[text=Play]");
        await browser.startTracing(page, {
          categories: ["disabled-by-default-devtools.timeline", "devtools.timeline"],
        });
        await page.mouse.click(...play);
        const drawn = () => stenness.session().current()?.ui().locate("@MapView").find()?.loading === false;
        await page.waitForFunction(drawn, undefined, { polling: 100, timeout: 90_000 });
        return longestTask(await browser.stopTracing());
      } finally {
        await browser.close();
        host.kill();
        rmSync(home, { recursive: true, force: true, maxRetries: 5 });
      }
    },
  },
];
