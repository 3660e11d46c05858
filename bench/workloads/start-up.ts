import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright-core";
import { Deferred } from "../../src/base/pending.ts";
import { findBrowser } from "../../src/host/find-browser.ts";
import { meadow } from "../../src/practice/scenarios/meadow.ts";
import { startPractice } from "../../src/practice/server.ts";
import { encodeMessage } from "../../src/protocol/session/index.ts";
import { medianOf, scoped, startCommand } from "../app/processes.ts";
import { middleOf, openPage, SOFTWARE_GL, visit, worldDrawn } from "../app/window.ts";

// These need a POSIX shell, and S4 needs Linux's /proc.

const CHARACTER_LIST = 2;
const IDLE_SECONDS = 10;

/**
 * Lets the command launch the browser as it does for a player, but with no display. Nothing attaches to the browser
 * until `settled` has ended, and the times are then read from the page.
 */
async function launch(scope, settled, args = [], env = {}) {
  const wrapper = join(scope.home, "browser.sh");
  const portFile = join(scope.home, "browser", "DevToolsActivePort");
  writeFileSync(
    wrapper,
    `#!/bin/sh\nexec "$REAL" --headless --remote-debugging-port=0 ${SOFTWARE_GL.join(" ")} "$@" --window-size=1024,768\n`,
  );
  chmodSync(wrapper, 0o700);
  const started = Date.now();
  const host = startCommand(scope, args, { ...env, REAL: findBrowser(), STENNESS_BROWSER: wrapper });
  await settled();
  while (!existsSync(portFile)) await pause(50);
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${readFileSync(portFile, "utf8").split("\n")[0]}`);
  const devtools = await browser.newBrowserCDPSession();
  const close = () =>
    devtools
      .send("Browser.close")
      .catch(() => {})
      .then(() => pause(500));
  return {
    started,
    host,
    devtools,
    close,
    page: browser
      .contexts()[0]
      .pages()
      .find((page) => page.url().startsWith("http")),
  };
}

/** The first launch makes the browser's profile, and is not counted. */
function overLaunches(count, measure) {
  return scoped(async (scope) => {
    await measure(scope);
    return medianOf(count, () => measure(scope));
  });
}

async function firstPaint(page) {
  const painted = () =>
    performance.timeOrigin + performance.getEntriesByName("first-contentful-paint")[0]?.startTime || undefined;
  return (await page.waitForFunction(painted, undefined, { polling: 100 })).jsonValue();
}

/** Logs in by cookie to a server that skips the character list. `arrived` is when it heard `initload`. */
async function enterByCookie(scope, measure) {
  const arrival = new Deferred();
  const scenario = { ...meadow, arrive: ({ mapView }) => mapView.on("initload", () => arrival.resolve(Date.now())) };
  const server = await startPractice({ certificateFolder: scope.home, scenario });
  const welcome = server.game.welcome.bind(server.game);
  server.game.welcome = (peer) => {
    const connection = welcome(peer);
    connection.message(
      encodeMessage({ kind: "widgetMessage", id: CHARACTER_LIST, name: "play", args: [peer.account] }),
    );
    return connection;
  };
  const { name } = server.accounts[0];
  const args = ["--server", `127.0.0.1:${server.gamePort}`, "--user", name, "--resources", server.resourceUrl];
  const window = await launch(scope, () => arrival.promise, args, {
    STENNESS_COOKIE: Buffer.from(server.issueCookie(name)).toString("hex"),
  });
  try {
    return (await measure(window.page, arrival.promise)) - window.started;
  } finally {
    await window.close();
    await server.close();
  }
}

async function idleShare(scope) {
  const { host, devtools, close } = await launch(scope, () => pause(IDLE_SECONDS * 1000));
  const cpuSeconds = async () => {
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    const [user, system] = readFileSync(`/proc/${host.child.pid}/stat`, "utf8").split(" ").slice(13, 15);
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, (Number(user) + Number(system)) / 100);
  };
  await pause(IDLE_SECONDS * 1000);
  const before = await cpuSeconds();
  await pause(IDLE_SECONDS * 1000);
  const used = (await cpuSeconds()) - before;
  await close();
  return (100 * used) / IDLE_SECONDS;
}

const workload = (id, title, baseline, run, unit = "ms") => ({ id, title, unit, baseline, run });

export const workloads = [
  workload("S1", "start a headless client, tick it and exit", 366, () =>
    scoped((scope) =>
      medianOf(15, async () => {
        const started = performance.now();
        await startCommand(scope, ["headless", "--for", "0.02"]).exited;
        return performance.now() - started;
      }),
    ),
  ),
  workload("S2", "from the command to the login screen, with the browser's launch", 1370, () =>
    overLaunches(5, async (scope) => {
      const { started, page, close } = await launch(scope, () => pause(4000));
      return (await firstPaint(page).finally(close)) - started;
    }),
  ),
  workload("S2-browser-open", "from the command to the login screen, in a browser that is running", 1370, () =>
    overLaunches(5, (outer) =>
      scoped(async ({ later }) => {
        const scope = { ...outer, later };
        const { page } = await openPage(scope);
        await pause(1500);
        const started = Date.now();
        await visit(scope, page);
        await middleOf(page, "@LoginScreen");
        return (await firstPaint(page)) - started;
      }),
    ),
  ),
  workload("S3", "from the command to initload, with the browser's launch", 3900, () =>
    overLaunches(5, (scope) => enterByCookie(scope, (_, arrived) => arrived)),
  ),
  workload("S3-drawn", "S3, on to the first frame with the ground drawn", 3900, () =>
    overLaunches(5, (scope) => enterByCookie(scope, worldDrawn)),
  ),
  workload("S4", "the idle login screen: host and browser together, in % of a core", 6, () => scoped(idleShare), "%"),
];
