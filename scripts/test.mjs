// Sets a checkout up, runs every test that can run here, and says which could not. Arguments go to Vitest.
import { existsSync } from "node:fs";
import { installAndBuild, runNode } from "./checkout.mjs";
import { FIXTURES } from "./fixtures.mjs";

const DOWNLOAD_MILLISECONDS = 180_000;

installAndBuild();

const browser = await findOrFetchBrowser();
if (!browser && process.env.CI) {
  console.error("No Chrome, Edge or Chromium was found, and CI may not skip the browser tests.");
  process.exit(1);
}

const hasFixtures = existsSync(FIXTURES);
const exclusions = hasFixtures ? [] : ["--exclude", "test/conformance/**"];
process.exitCode = runNode(["node_modules/vitest/vitest.mjs", "run", ...exclusions, ...process.argv.slice(2)], {
  env: { ...process.env, STENNESS_FIXTURES: FIXTURES, STENNESS_BROWSER: browser ?? "" },
});

if (!browser) {
  console.log("Skipped: the browser tests (play in a window, the 3D view, typing and the mouse in the toolkit).");
  console.log("No Chrome, Edge or Chromium was found or could be fetched. Install one, or set STENNESS_BROWSER.");
}
if (!hasFixtures) {
  console.log(`Skipped: the conformance tests. Their data is not in ${FIXTURES}; STENNESS_FIXTURES names its folder.`);
}

async function findOrFetchBrowser() {
  const { tsImport } = await import("tsx/esm/api");
  const { findBrowser } = await tsImport("../src/host/find-browser.ts", import.meta.url);
  const installed = findBrowser();
  if (installed || process.env.CI) return installed;
  const { chromium } = await import("playwright-core");
  if (!existsSync(chromium.executablePath())) {
    console.error("No Chrome, Edge or Chromium is installed. Trying to fetch Playwright's Chromium for the tests...");
    const fetching = ["node_modules/playwright-core/cli.js", "install", "--no-shell", "chromium"];
    runNode(fetching, { stdio: "ignore", timeout: DOWNLOAD_MILLISECONDS });
  }
  try {
    // A fetched browser is of no use if the system lacks its libraries.
    await (await chromium.launch({ executablePath: chromium.executablePath() })).close();
    return chromium.executablePath();
  } catch {
    return undefined;
  }
}
