import { chromium } from "playwright-core";
import { test } from "vitest";
import { findBrowser } from "../../src/host/find-browser.ts";

const executablePath = findBrowser();

/** A test that needs a browser. Without one it is skipped, except in CI, where it fails. */
export const browserTest = test.skipIf(!executablePath && !process.env.CI);

export function launchBrowser(extraArgs = []) {
  if (!executablePath) throw new Error("No Chrome, Edge or Chromium was found. Install one, or set STENNESS_BROWSER.");
  return chromium.launch({
    executablePath,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", ...extraArgs],
  });
}
