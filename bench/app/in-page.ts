import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { findBrowser } from "../../src/host/find-browser.ts";
import { serveHarness } from "../../test/ui/browser/harness.ts";

/** Calls one of the functions that the module at `entry` puts on `window.harness`, in a fresh browser. */
export async function inPage(entry, name, ...args) {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error("The workloads in a page need Chrome, Edge or Chromium.");
  const harness = await serveHarness(fileURLToPath(entry));
  const browser = await chromium.launch({ executablePath });
  try {
    return await (await harness.open(browser)).evaluate(`harness.${name}(...${JSON.stringify(args)})`);
  } finally {
    await browser.close();
    harness.close();
  }
}
