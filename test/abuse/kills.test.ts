import { setTimeout as pause } from "node:timers/promises";
import fc from "fast-check";
import { expect, onTestFinished } from "vitest";
import { browserTest, launchBrowser } from "../support/browser.ts";
import { startCommand } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";
import { followWrites, holdingsIn, ledgerOn } from "./ledger.ts";

const KILLS = Number(process.env.KILLS ?? 2);
/** A kill may lose one second. The rest allows for a machine that is busy with other tests. */
const LOST_MILLISECONDS = 3000;

browserTest(
  "options, stores, the cache and the map open whole after the host or the page is killed during writes",
  async () => {
    const ledger = await ledgerOn(scratchFolder());
    const browser = await launchBrowser(["--disable-3d-apis"]);
    onTestFinished(() => browser.close());
    let [safe, before, worst] = [0, [], 0];
    const expectKept = ({ torn = 0, ...held }, killed) => {
      expect(torn).toBe(0);
      for (const [kind, n] of Object.entries(held)) expect(n, kind).toBeGreaterThanOrEqual(safe);
      const firstLost = before.find(({ n }) => n > Math.min(...Object.values(held)));
      worst = Math.max(worst, firstLost ? killed - firstLost.at : 0);
    };

    let killed = 0;
    for (const [round, lifetime] of fc.sample(fc.noBias(fc.nat(2000)), { seed: 2, numRuns: KILLS }).entries()) {
      const [args, env] = ledger.login();
      const host = startCommand(["--no-open", ...args], env);
      const writes = followWrites(host);
      const page = await browser.newPage();
      page.setDefaultTimeout(120_000);
      await page.goto(await host.says(/is at (\S+)\n/));
      await page.waitForFunction(
        () => globalThis.stenness?.session().current()?.ui().matchAll("@Charbox button").length > 0,
      );
      await page.keyboard.press("Enter");
      await host.says(/(wrote \d+)/);
      expectKept(holdingsIn(host.stdout), killed);
      await pause(lifetime + (round === KILLS - 1 ? LOST_MILLISECONDS : 0));

      killed = performance.now();
      if (round % 2 === 0) host.child.kill("SIGKILL");
      else void (await page.context().newCDPSession(page)).send("Page.crash").catch(() => {});
      await host.finished;
      await page.close();
      if (round % 2 === 0) await ledger.replaceServer();
      before = writes;
      safe = writes.findLast(({ at }) => at < killed - LOST_MILLISECONDS)?.n ?? safe;
    }
    expect(safe).toBeGreaterThan(0);
    expectKept(await ledger.reopen(), killed);
    console.log(`After ${KILLS} kills, the oldest write that was lost was ${Math.round(worst)} ms old.`);
  },
  (KILLS + 3) * 60_000,
);
